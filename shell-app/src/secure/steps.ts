/** What the page does around each of the worker's steps: the session, the other tabs and the offline key. */
import { ApiError, hasCode, HoldfastError, isOutage, type KeptSettings } from '@holdfast/contracts';
import type { NewerKeys } from '@holdfast/vault-core';
import { deleteOfflineKey } from '../offline/offline-keys.ts';
import { thisDevice } from '../session/device.ts';
import { restoreSession } from '../session/follow-server.ts';
import { changingPasswordTo } from '../session/new-password.ts';
import { authenticate, signInOnline, withNewSession } from '../session/session.ts';
import { currentUser, sessionAtom, store } from '../session/state.ts';
import { closeEverywhere, withSessionLock } from '../session/tab.ts';
import { refreshAccount } from '../session/user.ts';
import { withWorker } from '../session/worker-client.ts';
import { toast } from '../toasts/toast.ts';
import { recoveredUserAtom, securedUserAtom } from './state.ts';

const UNANSWERED =
  'The server did not answer. Your new master password works either way. Keep both kits until you have finished.';

/** Resolves to the new recovery key. */
export async function startSecuring(current: string, next: string, kept: KeptSettings): Promise<string> {
  const recoveryKey = await changingPasswordTo(next, (account) => account.securing.start(current, next, kept));
  store.set(recoveredUserAtom, undefined);
  await refreshAccount();
  return recoveryKey;
}

export async function finishSecuring(password: string, savedKey: string): Promise<void> {
  const who = currentUser();
  if (!who) throw new ApiError('locked');
  await withSessionLock(() => withWorker(({ account }) => account.securing.finish(password, savedKey))).catch(
    async (error: unknown) => {
      if (!isOutage(error)) throw error;
      // If the keys were replaced, this session has ended and the page unmounts.
      await restoreSession();
      if (store.get(sessionAtom).phase !== 'unlocked') toast({ title: 'Sign in to go on', description: UNANSWERED });
      throw new HoldfastError('outcome-unknown', UNANSWERED);
    },
  );
  store.set(securedUserAtom, who.userId);
  // Every tab still holds the old keys.
  closeEverywhere({ phase: 'locked', ...who });
  store.set(sessionAtom, { phase: 'starting' });
  await signInOnline({ username: who.username, password }).catch(() => {
    store.set(sessionAtom, { phase: 'locked', ...who });
    toast({ title: 'Your keys are replaced', description: 'Unlock with your new master password to finish.' });
  });
}

export async function cancelSecuring(password: string): Promise<void> {
  await withNewSession((account) => account.securing.giveUp(password));
  await refreshAccount();
}

export async function putKeysBack(newer?: NewerKeys): Promise<void> {
  await authenticate((worker, page) => worker.putKeysBack(thisDevice(), newer, page)).catch((error: unknown) => {
    if (!hasCode(error, 'second-factor-required')) throw error;
    throw new HoldfastError('sign-in-expired', 'This needs your second factor again. Cancel, and sign in once more.');
  });
}

export function acceptServerKeys(userId: string): Promise<void> {
  return authenticate(async (worker, page) => {
    const opened = await worker.acceptServerKeys(thisDevice(), page);
    // It holds the keys that were just given up.
    deleteOfflineKey(userId);
    return opened;
  });
}
