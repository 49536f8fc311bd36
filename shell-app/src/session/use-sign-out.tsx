import { countDrafts, forgetDrafts } from '@holdfast/client';
import { browserStorage } from '@holdfast/client/browser';
import { lazy, Suspense, useState } from 'react';
import { lastVaultIds } from './device.ts';
import { countUnsent, signOut } from './sign-out.ts';

const UnsentWarning = lazy(() => import('./unsent-warning.tsx'));

/** Drafts go once no tab can write one, and only if the user was warned. One that is left behind stays sealed. */
async function signOutAndForgetDrafts(): Promise<void> {
  const vaultIds = lastVaultIds();
  await signOut().finally(() => forgetDrafts(browserStorage, vaultIds));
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
    else await signOut();
  }

  const warning = waiting && (
    <Suspense>
      <UnsentWarning
        {...waiting}
        onConfirm={() => void (waiting.drafts > 0 ? signOutAndForgetDrafts() : signOut())}
        onClose={() => {
          setWaiting(undefined);
        }}
      />
    </Suspense>
  );
  return { start: () => void start(), warning };
}
