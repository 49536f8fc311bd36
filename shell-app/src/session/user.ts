import { ApiError, hasCode } from '@holdfast/contracts';
import { useAtomValue } from 'jotai';
import { refreshOfflineKey } from '../offline/key-upkeep.ts';
import { refetch } from '../query-client.ts';
import { applyIdleMinutes } from './auto-lock.ts';
import { outdatedWorkerAtom, sessionAtom, store, unlockedSession } from './state.ts';
import type { VaultWorker } from './worker-client.ts';

/** Queries whose keys start with this run again whenever the account changes, on any device. */
export const ACCOUNT_QUERY_KEY = 'account';

/** For public pages. Undefined unless the vault is unlocked. */
export function useUser() {
  const session = useAtomValue(sessionAtom);
  return session.phase === 'unlocked' ? session.user : undefined;
}

export function accountKeys(): VaultWorker['account'] {
  const session = unlockedSession();
  if (!session) throw new ApiError('locked');
  return session.worker.account;
}

/** Call it after changing the account. If it fails, the server's own announcement of the change tries again. */
export async function refreshAccount(): Promise<void> {
  const worker = unlockedSession()?.worker;
  const refreshed = worker?.refreshUser().catch((error: unknown) => {
    if (hasCode(error, 'keys-damaged', 'keys-behind')) store.set(outdatedWorkerAtom, { worker });
    return undefined;
  });
  const [user] = await Promise.all([refreshed, refetch([ACCOUNT_QUERY_KEY])]);
  const session = unlockedSession();
  if (user && session && session.worker === worker && JSON.stringify(user) !== JSON.stringify(session.user)) {
    applyIdleMinutes(user);
    store.set(sessionAtom, { ...session, user });
    await refreshOfflineKey({ ...session, user }).catch(() => undefined);
  }
}
