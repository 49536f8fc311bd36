import { ToastContext } from '@holdfast/platform';
import { ThemeProvider } from '@holdfast/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { watchInvitations } from './auth/invitation.ts';
import { watchPairingLinks } from './auth/pairing-link.ts';
import { styleNonce } from './content-policy.ts';
import { CookieBanner } from './cookies/cookie-banner.tsx';
import { CookieSettings } from './cookies/cookie-settings.tsx';
import { capturePointerOnPress } from './pointer-capture.ts';
import { preloadUnlocked } from './preload.ts';
import { watchUserReleases } from './previews/user-releases.ts';
import { Footer } from './public/footer.tsx';
import { queryClient } from './query-client.ts';
import { removeForeignWorkers } from './remotes/foreign-workers.ts';
import { loadRegistry } from './remotes/registry.ts';
import { withRouter } from './router.tsx';
import { restoreSession } from './session/follow-server.ts';
import { readWrappedKey } from './session/resume-state.ts';
import { watchSession } from './session/watch-session.ts';
import { toast } from './toasts/toast.ts';
import { Toaster } from './toasts/toaster.tsx';

void loadRegistry();
void restoreSession();
watchSession();
watchUserReleases();
watchPairingLinks();
watchInvitations();
capturePointerOnPress();
removeForeignWorkers().catch(() => undefined);
if (readWrappedKey() !== null) preloadUnlocked();

/** When a second attempt at drawing succeeds, React would raise a numbered error of its own that hides the real one. */
function onRecoverableError(error: unknown): void {
  console.error('A part of the page failed to draw at first.', error instanceof Error ? (error.cause ?? error) : error);
}

createRoot(document.getElementById('root') ?? document.body, { onRecoverableError }).render(
  <StrictMode>
    <ThemeProvider nonce={styleNonce}>
      <ToastContext value={toast}>
        <QueryClientProvider client={queryClient}>
          {withRouter(
            <>
              <CookieBanner />
              <div className="shell-screen">
                <App />
              </div>
              <Footer />
              <CookieSettings />
              <Toaster />
            </>,
          )}
        </QueryClientProvider>
      </ToastContext>
    </ThemeProvider>
  </StrictMode>,
);
