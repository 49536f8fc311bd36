import { forgetCache } from '@holdfast/vault-core';
import { toast } from '../toasts/toast.ts';
import { openIdbStore } from '../worker/idb-store.ts';
import { endSession } from './session.ts';
import { sessionAtom, store } from './state.ts';

function currentUserId(): string | undefined {
  const session = store.get(sessionAtom);
  if (session.phase === 'unlocked') return session.user.id;
  return session.phase === 'locked' ? session.userId : undefined;
}

/** Needs no key, so it works on the lock screen too. */
export async function countUnsent(): Promise<number> {
  const userId = currentUserId();
  return userId ? (await openIdbStore(userId).readQueue()).length : 0;
}

export async function signOut(): Promise<void> {
  const userId = currentUserId();
  await endSession().catch(() => {
    const description = 'The server could not be reached, so it still has this session. Your vault is closed here.';
    toast({ title: 'Signed out on this device', description });
  });
  if (userId) await forgetCache(openIdbStore(userId));
}
