/** Opens and closes the vault in this tab, and tells the others. */
import type { ClientChange } from '@holdfast/client';
import type { User } from '@holdfast/contracts';
import {
  ALERTS_QUERY_KEY,
  HEALTH_QUERY_KEY,
  SCANS_QUERY_KEY,
  SHARING_QUERY_KEY,
  VAULT_QUERY_KEY,
} from '@holdfast/platform';
import type { SyncStatus } from '@holdfast/vault-core';
import { fetchRange } from '@holdfast/vault-core/app';
import { proxy } from 'comlink';
import { RESET } from 'jotai/utils';
import { passwordUnlockAtAtom } from '../biometrics/renew.ts';
import { cacheApp } from '../offline/app-copy.ts';
import { refreshOfflineKey } from '../offline/key-upkeep.ts';
import { chosenRemotes } from '../previews/user-releases.ts';
import { clearQueryCache, refetch, refetchSoon } from '../query-client.ts';
import { clearToasts } from '../toasts/toast.ts';
import type { PageLink } from '../worker/vault.worker.ts';
import { applyIdleMinutes } from './auto-lock.ts';
import { rememberVaults } from './device.ts';
import { deleteWrappedKey, forgetActivity } from './resume-state.ts';
import {
  type ClosedSession,
  otherStatusesAtom,
  searchAtom,
  sessionAtom,
  store,
  streamRefusalsAtom,
  syncStatusAtom,
  unlockedSession,
} from './state.ts';
import { refreshAccount } from './user.ts';
import { endWorker, startWorker, type VaultWorker, withWorker } from './worker-client.ts';

export type Opener<More> = (
  worker: VaultWorker,
  page: PageLink,
) => Promise<{ user: User; vaultIds: string[]; status: SyncStatus } & More>;

const QUERIES = {
  records: [VAULT_QUERY_KEY],
  health: [VAULT_QUERY_KEY, HEALTH_QUERY_KEY],
  alerts: [ALERTS_QUERY_KEY],
  vaults: [VAULT_QUERY_KEY],
  sharing: [VAULT_QUERY_KEY, SHARING_QUERY_KEY],
};

export const tabs = new BroadcastChannel('holdfast-session');

/** Tabs share one cookie, so one must not judge the session while another is changing it. */
export async function withSessionLock<Result>(work: () => Promise<Result>): Promise<Result> {
  return await navigator.locks.request('holdfast-session', work);
}

/** Forgets everything decrypted. A fresh worker is then ready for the next sign-in. */
export function closeHere(next: ClosedSession): void {
  if (unlockedSession()) {
    endWorker();
    clearToasts();
    store.set(searchAtom, RESET);
    store.set(passwordUnlockAtAtom, undefined);
    store.set(syncStatusAtom, RESET);
    store.set(otherStatusesAtom, RESET);
    clearQueryCache();
  }
  store.set(sessionAtom, next);
  startWorker();
}

export function closeEverywhere(next: ClosedSession): void {
  deleteWrappedKey();
  forgetActivity();
  tabs.postMessage(next);
  closeHere(next);
}

function showStatuses(statuses: ReadonlyMap<string, SyncStatus>, ownVaultId: string | undefined): void {
  const own = statuses.get(ownVaultId ?? '');
  const others = [...statuses].filter(([id]) => id !== ownVaultId);
  if (own) store.set(syncStatusAtom, own);
  if (others.length + store.get(otherStatusesAtom).size > 0) store.set(otherStatusesAtom, new Map(others));
}

function onClientChange(change: ClientChange): void {
  if (change.kind === 'vaults') rememberVaults(change.vaultIds);
  if (change.kind === 'stream-refused') store.set(streamRefusalsAtom, (count) => count + 1);
  else if (change.kind === 'account') void refreshAccount();
  else if (change.kind === 'scans') refetchSoon([SCANS_QUERY_KEY]);
  else if (change.kind !== 'status') void refetch(QUERIES[change.kind]);
}

const loginServices = async () => (await chosenRemotes()).flatMap((remote) => remote.loginServices ?? []);

export function openHere<More>(open: Opener<More>, { isOffline = false } = {}) {
  // Vaults may open, and report their status, before the page knows which is the user's own.
  const latest = new Map<string, SyncStatus>();
  let vaultIds: string[] | undefined;
  let ownVaultId: string | undefined;
  return withWorker(async (worker) => {
    const onChange: PageLink['onChange'] = (change) => {
      if ('status' in change) latest.set(change.vaultId, change.status);
      if (change.kind === 'vaults') {
        vaultIds = change.vaultIds;
        for (const id of latest.keys()) if (!vaultIds.includes(id)) latest.delete(id);
      }
      if (unlockedSession()?.worker !== worker) return;
      showStatuses(latest, ownVaultId);
      onClientChange(change);
    };
    const opened = await open(worker, proxy({ onChange, fetchRange, loginServices }));
    ownVaultId = opened.vaultIds[0];
    const session = { phase: 'unlocked', user: opened.user, worker, isOffline } as const;
    rememberVaults(vaultIds ?? opened.vaultIds);
    applyIdleMinutes(opened.user);
    store.set(sessionAtom, session);
    store.set(syncStatusAtom, opened.status);
    showStatuses(latest, ownVaultId);
    refreshOfflineKey(session).catch(() => undefined);
    cacheApp();
    return { ...opened, session };
  });
}
