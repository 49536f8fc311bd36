import { countDrafts, forgetDrafts } from '@holdfast/client';
import { browserStorage } from '@holdfast/client/browser';
import { lazy, Suspense, useState } from 'react';
import { hasLoadedVarying } from '../previews/user-releases.ts';
import { lastVaultIds } from './device.ts';
import { isSignOutPending } from './pending-sign-out.ts';
import { countUnsent, signOut } from './sign-out.ts';

const UnsentWarning = lazy(() => import('./unsent-warning.tsx'));

/** Drafts go once no tab can write one, and only if the user was warned. One that is left behind stays sealed. */
async function signOutAndForgetDrafts(): Promise<void> {
  const vaultIds = lastVaultIds();
  await signOut().finally(() => forgetDrafts(browserStorage, vaultIds));
}

/**
 * Takes this user's staged releases out of the page before the next one types a password. If the server was not reached,
 * the message that says so must stay, and the page is reloaded after the next sign-in instead.
 */
function reloadForNextUser(): void {
  if (hasLoadedVarying() && !isSignOutPending()) location.reload();
}

/** Signs out at once, or after a warning if saves or drafts are still waiting. Render `warning` beside the control. */
export function useSignOut() {
  const [waiting, setWaiting] = useState<{ unsent: number; drafts: number }>();

  async function start() {
    const [unsent, drafts] = await Promise.all([
      countUnsent().catch(() => 0),
      countDrafts(browserStorage, lastVaultIds()).catch(() => 0),
    ]);
    if (unsent + drafts > 0) setWaiting({ unsent, drafts });
    else await signOut().then(reloadForNextUser);
  }

  const warning = waiting && (
    <Suspense>
      <UnsentWarning
        {...waiting}
        onConfirm={() => void (waiting.drafts > 0 ? signOutAndForgetDrafts() : signOut()).then(reloadForNextUser)}
        onClose={() => {
          setWaiting(undefined);
        }}
      />
    </Suspense>
  );
  return { start: () => void start(), warning };
}
