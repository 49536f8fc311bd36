/** Moves this tab, and through a channel every other, between signed out, locked and unlocked. */
import { ApiError, hasCode, sessionRoutes, type SessionState, type User } from '@holdfast/contracts';
import { ALERTS_QUERY_KEY, HEALTH_QUERY_KEY, sentenceFor, VAULT_QUERY_KEY } from '@holdfast/platform';
import { type Credentials, fetchRange, type Registration, type SyncStatus } from '@holdfast/vault-core';
import { proxy } from 'comlink';
import { RESET } from 'jotai/utils';
import { api } from '../api.ts';
import { queryClient, refetch } from '../query-client.ts';
import { clearToasts } from '../toasts/toast.ts';
import type { PageLink, VaultChange } from '../worker/open-vault.ts';
import { rememberVault, thisDevice } from './device.ts';
import { watchIdleTime } from './idle.ts';
import { deleteResumeHalf, keepResumeHalf, readResumeHalf } from './resume-half.ts';
import { type ClosedSession, searchAtom, sessionAtom, store, syncStatusAtom, unlockedSession } from './state.ts';
import { endWorker, startWorker, type VaultWorker, withWorker } from './worker-client.ts';

type Opener = (
  worker: VaultWorker,
  page: PageLink,
) => Promise<{ user: User; vaultId: string; status: SyncStatus; wrapped: string }>;

const QUERIES = { records: [VAULT_QUERY_KEY], health: [VAULT_QUERY_KEY, HEALTH_QUERY_KEY], alerts: [ALERTS_QUERY_KEY] };

const tabs = new BroadcastChannel('holdfast-session');

/** Tabs share one cookie, so one must not judge the session while another is changing it. */
async function inTurn(work: () => Promise<unknown>): Promise<void> {
  await navigator.locks.request('holdfast-session', work);
}

function closedFrom(server: SessionState): ClosedSession {
  return server.state === 'signed-out' ? { phase: 'signed-out' } : { ...server, phase: 'locked' };
}

/** Forgets everything decrypted. A fresh worker is then ready for the next sign-in. */
function closeHere(next: ClosedSession): void {
  if (unlockedSession()) {
    endWorker();
    clearToasts();
    store.set(searchAtom, RESET);
    store.set(syncStatusAtom, RESET);
    queryClient.clear();
  }
  store.set(sessionAtom, next);
  startWorker();
}

function closeEverywhere(next: ClosedSession): void {
  deleteResumeHalf();
  tabs.postMessage(next);
  closeHere(next);
}

async function openHere(open: Opener): Promise<string> {
  let latest: SyncStatus | undefined;
  return withWorker(async (worker) => {
    const onChange: PageLink['onChange'] = (status, change) => {
      latest = status;
      if (unlockedSession()?.worker === worker) onVaultChange(status, change);
    };
    const { user, vaultId, status, wrapped } = await open(worker, proxy({ onChange, fetchRange }));
    rememberVault(vaultId);
    store.set(syncStatusAtom, latest ?? status);
    store.set(sessionAtom, { phase: 'unlocked', user, worker });
    return wrapped;
  });
}

function onVaultChange(status: SyncStatus, change: VaultChange): void {
  store.set(syncStatusAtom, status);
  if (change !== 'status') void refetch(QUERIES[change]);
  if (!status.syncing && ['signed-out', 'locked'].includes(status.error?.code ?? '')) void restoreSession();
}

async function followServer(): Promise<void> {
  const server = await api(sessionRoutes.getSession, {});
  const wrapped = server.state === 'unlocked' ? readResumeHalf() : null;
  if (server.state === 'unlocked' && wrapped) {
    const current = unlockedSession();
    if (current?.user.id === server.userId) return;
    if (current) closeHere(closedFrom(server));
    try {
      await openHere(async (worker, page) => {
        const opened = await worker.resume(wrapped, page);
        // Another tab may have locked while this one was opening.
        if (readResumeHalf() !== wrapped) throw new ApiError('locked');
        return opened;
      });
      return;
    } catch (error) {
      endWorker();
      if (!hasCode(error, 'keys-damaged', 'unknown-suite', 'locked', 'signed-out')) throw error;
    }
  }
  // Not announced: after a sign-out elsewhere, this answer may already be out of date.
  deleteResumeHalf();
  closeHere(closedFrom(server));
  if (server.state === 'unlocked') await api(sessionRoutes.lock, {});
}

/** Brings this tab in line with the server's session. If the server cannot say, an open vault stays open. */
export async function restoreSession(): Promise<void> {
  try {
    startWorker();
    await inTurn(followServer);
  } catch (error) {
    if (!['starting', 'failed'].includes(store.get(sessionAtom).phase)) return;
    endWorker();
    const message = sentenceFor(error, 'Check that this browser allows site data, then try again.');
    store.set(sessionAtom, { phase: 'failed', message });
  }
}

function authenticate(open: Opener): Promise<void> {
  return inTurn(async () => {
    keepResumeHalf(await openHere(open));
    tabs.postMessage('unlocked');
    // Unsent saves live here, so the browser should not evict this site's data when it runs short of space.
    void navigator.storage.persist().catch(() => false);
  });
}

export function register(registration: Registration): Promise<void> {
  return authenticate((worker, page) => worker.register(thisDevice(), registration, page));
}

export function signIn(credentials: Credentials): Promise<void> {
  return authenticate((worker, page) => worker.signIn(thisDevice(), credentials, page));
}

export async function lock(): Promise<void> {
  const user = unlockedSession()?.user;
  if (!user) return;
  closeEverywhere({ phase: 'locked', userId: user.id, username: user.username });
  // If the server is away, its half is of no use alone, and runs out by itself.
  await inTurn(() => api(sessionRoutes.lock, {})).catch(() => undefined);
}

/** Rejects if the server could not be told. This browser is signed out all the same. */
export async function endSession(): Promise<void> {
  closeEverywhere({ phase: 'signed-out' });
  await inTurn(() => api(sessionRoutes.logout, {}));
  // Again, for a tab that was still opening the first time.
  tabs.postMessage({ phase: 'signed-out' } satisfies ClosedSession);
}

export function watchSession(): void {
  tabs.onmessage = ({ data }: MessageEvent<ClosedSession | 'unlocked'>) => {
    if (data === 'unlocked') void restoreSession();
    else closeHere(data);
  };
  watchIdleTime(() => void lock());
  const syncNow = () => void unlockedSession()?.worker.sync('pull');
  addEventListener('online', syncNow);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) syncNow();
  });
}
