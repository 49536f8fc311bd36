import { countUnsent as countUnsentIn, forgetCaches } from '@holdfast/client';
import { browserStorage } from '@holdfast/client/browser';
import { toast } from '../toasts/toast.ts';
import { lastVaultIds } from './device.ts';
import { endSession } from './session.ts';
import { unlockedSession } from './state.ts';

const CHECK_WAIT_MS = 2500;

/** Needs no key, so it works on the lock screen too. */
export const countUnsent = (): Promise<number> => countUnsentIn(browserStorage, lastVaultIds());

/** False unless that can be shown quickly: signing out must not wait on a slow server. */
async function serverHasEverything(vaultId: string): Promise<boolean> {
  const status = await Promise.race([
    unlockedSession()?.worker.sync('check', vaultId),
    new Promise<undefined>((resolve) => setTimeout(resolve, CHECK_WAIT_MS)),
  ]);
  return status?.error === null && status.problems.length === 0;
}

/** The cache is only ciphertext, which the password alone does not open, so when in doubt it stays. */
export async function signOut(): Promise<void> {
  // Leaving the page during the check must not undo the sign-out.
  const endNow = () => void endSession().catch(() => undefined);
  addEventListener('pagehide', endNow);
  const vaultIds = lastVaultIds();
  const isCacheRedundant = await Promise.all(vaultIds.map((id) => serverHasEverything(id).catch(() => false)));
  removeEventListener('pagehide', endNow);
  await endSession().catch(() => {
    const description = 'The server could not be reached, so it still has this session. Your vault is closed here.';
    toast({ title: 'Signed out on this device', description });
  });
  await forgetCaches(
    browserStorage,
    vaultIds.filter((_, index) => isCacheRedundant[index]),
  );
}
