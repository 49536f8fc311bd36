/** Opens and closes the vault in this tab, and tells the others. */
import type { User } from '@holdfast/contracts';
import { ALERTS_QUERY_KEY, HEALTH_QUERY_KEY, SCANS_QUERY_KEY, VAULT_QUERY_KEY } from '@holdfast/platform';
import { fetchRange, type SyncStatus } from '@holdfast/vault-core';
import { proxy } from 'comlink';
import { RESET } from 'jotai/utils';
import { keepApp } from '../offline/app-copy.ts';
import { refreshPass } from '../offline/pass-upkeep.ts';
import { clearQueryCache, refetch, refetchSoon } from '../query-client.ts';
import { clearToasts } from '../toasts/toast.ts';
import type { PageLink, VaultChange } from '../worker/open-vault.ts';
import { rememberVault } from './device.ts';
import { deleteResumeHalf, forgetActivity, keepIdleMinutes } from './resume-half.ts';
import { type ClosedSession, searchAtom, sessionAtom, store, syncStatusAtom, unlockedSession } from './state.ts';
import { refreshAccount } from './user.ts';
import { endWorker, startWorker, type VaultWorker, withWorker } from './worker-client.ts';

export type Opener<More> = (
  worker: VaultWorker,
  page: PageLink,
) => Promise<{ user: User; vaultId: string; status: SyncStatus } & More>;

const QUERIES = { records: [VAULT_QUERY_KEY], health: [VAULT_QUERY_KEY, HEALTH_QUERY_KEY], alerts: [ALERTS_QUERY_KEY] };

export const tabs = new BroadcastChannel('holdfast-session');

/** Tabs share one cookie, so one must not judge the session while another is changing it. */
export async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return await navigator.locks.request('holdfast-session', work);
}

/** Forgets everything decrypted. A fresh worker is then ready for the next sign-in. */
export function closeHere(next: ClosedSession): void {
  if (unlockedSession()) {
    endWorker();
    clearToasts();
    store.set(searchAtom, RESET);
    store.set(syncStatusAtom, RESET);
    clearQueryCache();
  }
  store.set(sessionAtom, next);
  startWorker();
}

export function closeEverywhere(next: ClosedSession): void {
  deleteResumeHalf();
  forgetActivity();
  tabs.postMessage(next);
  closeHere(next);
}

function onVaultChange(status: SyncStatus, change: VaultChange): void {
  store.set(syncStatusAtom, status);
  if (change === 'account') void refreshAccount();
  else if (change === 'scans') refetchSoon([SCANS_QUERY_KEY]);
  else if (change !== 'status') void refetch(QUERIES[change]);
}

export function openHere<More>(open: Opener<More>, { isOffline = false } = {}) {
  let latest: SyncStatus | undefined;
  return withWorker(async (worker) => {
    const onChange: PageLink['onChange'] = (status, change) => {
      latest = status;
      if (unlockedSession()?.worker === worker) onVaultChange(status, change);
    };
    const opened = await open(worker, proxy({ onChange, fetchRange }));
    const session = { phase: 'unlocked', user: opened.user, worker, isOffline } as const;
    rememberVault(opened.vaultId);
    keepIdleMinutes(opened.user.idleMinutes);
    store.set(sessionAtom, session);
    store.set(syncStatusAtom, latest ?? opened.status);
    refreshPass(session).catch(() => undefined);
    keepApp();
    return { ...opened, session };
  });
}
