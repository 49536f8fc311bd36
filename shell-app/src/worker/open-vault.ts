import {
  accountRoutes,
  type Config,
  createApi,
  type Feature,
  planAllows,
  registryRoutes,
  type User,
} from '@holdfast/contracts';
import {
  emptyOldTrash,
  fetchPinnedKeyring,
  HealthMonitor,
  hostsOf,
  type KeyAccess,
  type KeyGuards,
  keyGuards,
  openExposure,
  type SealedKeyring,
  SyncEngine,
  type SyncStatus,
  type Unlocked,
  type VaultExposure,
  type VaultItems,
  vaultItems,
  withOwnKnowledge,
} from '@holdfast/vault-core';
import { inBackground } from './background.ts';
import { openIdbPins } from './idb-pins.ts';
import { openIdbStore } from './idb-store.ts';
import { startLiveSync } from './live-sync.ts';

export type VaultChange = 'status' | 'records' | 'health' | 'alerts' | 'account' | 'scans';

/** What the worker needs of its page. */
export interface PageLink {
  onChange: (status: SyncStatus, change: VaultChange) => void;
  /** The page makes this call, since the worker may reach no other origin. */
  fetchRange: (origin: string, prefix: string) => Promise<string>;
}

export interface OpenVault {
  access: KeyAccess;
  engine: SyncEngine;
  health: HealthMonitor;
  exposure: VaultExposure;
  items: VaultItems;
  config: Config;
  firstSync: Promise<unknown>;
  latestUser: () => User;
  latestKeyring: () => SealedKeyring;
  /** Whether the keys are being replaced, so that nothing more may go to the server under them. */
  holdsSaves: () => Promise<boolean>;
  /** Rejects with `keys-damaged` once the keys have been replaced, and with `keys-behind` after a restore. */
  refreshUser: () => Promise<User>;
}

/** With `keptConfig`, it opens without the server. */
export async function openVault(unlocked: Unlocked, page: PageLink, keptConfig?: Config): Promise<OpenVault> {
  const { user, keys, accountKey } = unlocked;
  const api = createApi({ userId: user.id });
  const access = { api, accountKey, pins: openIdbPins(user.username) };
  let [latest, keyring] = [user, unlocked.keyring];
  const pinned = keyGuards(access);
  // Whenever the screen says that changes wait, they do.
  const holdsSaves: KeyGuards['holdsSaves'] = async (held) => latest.securing !== null || pinned.holdsSaves(held);
  const tabs = new BroadcastChannel(`holdfast-vault-${keys.vaultId}`);
  let onChange: ((records: boolean) => void) | undefined = undefined;
  const [engine, config] = await Promise.all([
    SyncEngine.open({
      api,
      keys,
      guards: { ...pinned, holdsSaves },
      store: openIdbStore(keys.vaultId, () => {
        tabs.postMessage('records');
      }),
      onChange: (records) => onChange?.(records),
    }),
    keptConfig ?? api(registryRoutes.getConfig, {}),
  ]);
  const { time, pwnedPasswordsUrl } = config;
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
  const health = new HealthMonitor({
    engine,
    api,
    source,
    onProgress,
    onCatalogue() {
      onProgress();
      tidyUp();
      reportLogins();
    },
  });
  const { exposure, logins } = openExposure(api, engine, health, onProgress);
  const can = (feature: Feature) => !latest.eraseAt && planAllows(latest.subscriptionPlan, feature);
  const serverTime = Date.parse(time);
  const isSettled = () => engine.status.syncedAt !== null && !engine.status.syncing;
  const tidyUp = inBackground(async () => {
    if (isSettled() && !engine.status.blocked) await emptyOldTrash(engine, serverTime);
    // Rating needs no server, so an import made offline gets it too.
    if (!engine.status.syncing && !engine.status.blocked && can('health')) await health.rateUnrated();
    if (isSettled() && can('health')) await health.report();
  });
  // On its own, since it can take minutes and must not hold up alerts.
  const checkLeaks = inBackground(async () => {
    if (!isSettled() || !can('health')) return;
    if (health.assessed().some(({ item }) => hostsOf(item).length > 0)) void health.loadCatalogue();
    await health.checkLeaks();
    reportLogins();
  });
  const reportLogins = inBackground(async () => {
    const owners = (['social', 'email-health'] as const).filter((owner) => isSettled() && can(owner));
    await Promise.allSettled(owners.map((owner) => logins.keepUp(owner)));
  });
  onChange = (records) => {
    tell(records ? 'records' : 'status');
    tidyUp();
    checkLeaks();
    reportLogins();
  };

  function passOn(change: VaultChange): void {
    if (change === 'scans') logins.forget();
    tell(change);
  }

  tabs.onmessage = async ({ data }: MessageEvent<VaultChange>) => {
    if (data !== 'records') {
      passOn(data);
      return;
    }
    await engine.refresh();
    const { unsent, error, blocked } = engine.status;
    // Another tab may have repaired the vault, or may be closed before it has sent what it queued.
    if (blocked || (unsent > 0 && !error)) await engine.sync('send');
  };
  const firstSync = engine.sync();
  startLiveSync(engine, (change) => {
    tabs.postMessage(change);
    passOn(change);
  });

  // In turn, so that a slow answer cannot replace a later one.
  let lastRefresh: Promise<unknown> = Promise.resolve();
  function refreshUser(): Promise<User> {
    const refreshed = lastRefresh.then(async () => {
      const before = latest;
      // The keyring too, so that no copy on this device keeps a recovery key that has been saved.
      const [given, { sealed }] = await Promise.all([api(accountRoutes.getUser, {}), fetchPinnedKeyring(access)]);
      [latest, keyring] = [await withOwnKnowledge({ ...given, username: user.username }, access.pins), sealed];
      if (latest.subscriptionPlan !== before.subscriptionPlan || latest.eraseAt !== before.eraseAt) void engine.sync();
      return latest;
    });
    lastRefresh = refreshed.catch(() => undefined);
    return refreshed;
  }
  return {
    access,
    engine,
    health,
    exposure,
    items: vaultItems(engine, serverTime),
    config,
    firstSync,
    latestUser: () => latest,
    latestKeyring: () => keyring,
    holdsSaves: () => holdsSaves(engine.keys),
    refreshUser,
  };
}
