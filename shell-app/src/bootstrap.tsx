import { ThemeProvider } from '@holdfast/ui';
import { BrowserRouter } from '@holdfast/ui/router';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { styleNonce } from './content-policy.ts';
import { queryClient } from './query-client.ts';
import { loadRegistry } from './remotes/registry.ts';
import { restoreSession, watchSession } from './session/session.ts';
import { Toaster } from './toasts/toaster.tsx';

void loadRegistry();
void restoreSession();
watchSession();

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <ThemeProvider nonce={styleNonce}>
      <QueryClientProvider client={queryClient}>
        <BrowserRouter>
          <App />
        </BrowserRouter>
        <Toaster />
      </QueryClientProvider>
    </ThemeProvider>
  </StrictMode>,
);
