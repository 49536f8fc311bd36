import { createApi, planAllows, registryRoutes } from '@holdfast/contracts';
import {
  emptyOldTrash,
  HealthMonitor,
  SyncEngine,
  type SyncStatus,
  type Unlocked,
  type VaultItems,
  vaultItems,
} from '@holdfast/vault-core';
import { inBackground } from './background.ts';
import { openIdbStore } from './idb-store.ts';
import { startLiveSync } from './live-sync.ts';

export type VaultChange = 'status' | 'records' | 'health' | 'alerts';

/** What the worker needs of its page. */
export interface PageLink {
  onChange: (status: SyncStatus, change: VaultChange) => void;
  /** The page makes this call, since the worker may reach no other origin. */
  fetchRange: (origin: string, prefix: string) => Promise<string>;
}

export interface OpenVault {
  engine: SyncEngine;
  health: HealthMonitor;
  items: VaultItems;
}

export async function openVault({ user, keys }: Unlocked, page: PageLink): Promise<OpenVault> {
  const api = createApi({ userId: user.id });
  const tabs = new BroadcastChannel(`holdfast-vault-${keys.vaultId}`);
  let onChange: ((records: boolean) => void) | undefined = undefined;
  const [engine, { time, pwnedPasswordsUrl }] = await Promise.all([
    SyncEngine.open({
      api,
      keys,
      store: openIdbStore(keys.vaultId, () => {
        tabs.postMessage('records');
      }),
      onChange: (records) => onChange?.(records),
    }),
    api(registryRoutes.getConfig, {}),
  ]);
  const tell = (change: VaultChange) => {
    page.onChange(engine.status, change);
  };

  const source =
    pwnedPasswordsUrl === null
      ? null
      : {
          host: new URL(pwnedPasswordsUrl).host,
          fetchRange: (prefix: string) => page.fetchRange(pwnedPasswordsUrl, prefix),
        };
  const onProgress = inBackground(async () => {
    tell('health');
  });
  const health = new HealthMonitor({ engine, api, source, onProgress });
  const hasHealth = planAllows(user.subscriptionPlan, 'health');
  const serverTime = Date.parse(time);
  const isSettled = () => engine.status.syncedAt !== null && !engine.status.syncing;
  const tidyUp = inBackground(async () => {
    if (isSettled() && !engine.status.blocked) await emptyOldTrash(engine, serverTime);
    if (isSettled() && hasHealth) await health.report();
  });
  // On its own, since it can take minutes and must not hold up alerts.
  const checkLeaks = inBackground(async () => {
    if (isSettled() && hasHealth) await health.checkLeaks();
  });
  onChange = (records) => {
    tell(records ? 'records' : 'status');
    tidyUp();
    checkLeaks();
  };

  tabs.onmessage = async ({ data }: MessageEvent<VaultChange>) => {
    if (data === 'alerts') {
      tell(data);
      return;
    }
    await engine.refresh();
    const { unsent, error, blocked } = engine.status;
    // Another tab may have repaired the vault, or may be closed before it has sent what it queued.
    if (blocked || (unsent > 0 && !error)) await engine.sync('send');
  };
  void engine.sync();
  startLiveSync(engine, () => {
    tabs.postMessage('alerts');
    tell('alerts');
  });
  return { engine, health, items: vaultItems(engine, serverTime) };
}
