import type { User } from '@holdfast/contracts';
import type { SyncStatus } from '@holdfast/vault-core';
import { atom, getDefaultStore } from 'jotai';
import { atomWithReset } from 'jotai/utils';
import type { VaultWorker } from './worker-client.ts';

export interface UnlockedSession {
  phase: 'unlocked';
  user: User;
  worker: VaultWorker;
}

export type ClosedSession = { phase: 'signed-out' } | { phase: 'locked'; userId: string; username: string };
export type Session = { phase: 'starting' } | { phase: 'failed'; message: string } | ClosedSession | UnlockedSession;

export const store = getDefaultStore();

export const sessionAtom = atom<Session>({ phase: 'starting' });
export const searchAtom = atomWithReset('');
export const syncStatusAtom = atomWithReset<SyncStatus>({
  loaded: false,
  syncing: false,
  revision: 0,
  unsent: 0,
  syncedAt: null,
  error: null,
  blocked: false,
  problems: [],
  notices: [],
});

export function unlockedSession(): UnlockedSession | undefined {
  const session = store.get(sessionAtom);
  return session.phase === 'unlocked' ? session : undefined;
}
