import {
  type Api,
  ApiError,
  type Config,
  type Feature,
  HoldfastError,
  planAllows,
  type User,
} from '@holdfast/contracts';
import type { VaultKeys } from '@holdfast/crypto';
import {
  HealthMonitor,
  type KeyGuards,
  openExposure,
  SyncEngine,
  type VaultExposure,
  type VaultItems,
  vaultItems,
} from '@holdfast/vault-core';
import type { AccountNews, Channel, ClientOptions, PeerMessage } from '../adapters.ts';
import { openAttachments } from '../attachments/open-attachments.ts';
import type { Attachments } from '../attachments/types.ts';
import type { Imports } from '../imports/types.ts';
import { onDemand } from '../on-demand.ts';
import type { VaultInfo } from '../sharing/types.ts';
import { inBackground } from './background.ts';
import { openLockingStore, sharedNameOf, storageFailed } from './stores.ts';
import { startUpkeep } from './upkeep.ts';
import { vaultApi } from './vault-api.ts';

/** What a vault needs of its account. */
export interface VaultContext {
  api: Api;
  keys: VaultKeys;
  isOwn: boolean;
  /** The user's own vault, whose settings count in the others too. */
  own?: () => Promise<Vault>;
  /** Only for a shared vault. */
  info?: () => VaultInfo;
  guards: KeyGuards;
  loadConfig: () => Promise<Config>;
  user: () => User;
  /** Aborted when the account is closed. */
  signal: AbortSignal;
}

export interface Vault {
  id: string;
  /** As it is now. */
  readonly info: VaultInfo;
  /** Its status, and `sync`. */
  engine: SyncEngine;
  items: VaultItems;
  attachments: Attachments;
  health: HealthMonitor;
  exposure: VaultExposure;
  logins: ReturnType<typeof openExposure>['logins'];
  imports: Imports;
  /** The end of the sync that an automatic client starts on opening. Rows can be listed before it. */
  firstSync: Promise<unknown> | undefined;
  /** Whether the keys are being replaced, so that nothing more may go to the server under them. */
  holdsSaves: () => Promise<boolean>;
  /** Syncs, unless this device has that revision already. */
  catchUp: (revision: number) => Promise<void>;
  /** Tells this client's user, and the clients that share its storage. */
  announce: (news: AccountNews) => void;
}

function leakSource(
  { pwnedPasswordsUrl: origin }: Config,
  { fetchRange }: Pick<ClientOptions, 'fetchRange'>,
  signal: AbortSignal,
) {
  if (origin === null || !fetchRange) return null;
  return {
    host: new URL(origin).host,
    // A check can take minutes, and must end with the account.
    fetchRange: (prefix: string) =>
      signal.aborted ? Promise.reject(new ApiError('locked')) : fetchRange(origin, prefix),
  };
}

/** Opens what this device has of one vault. */
export async function openVault(
  options: Omit<ClientOptions, 'api' | 'openPins'>,
  context: VaultContext,
): Promise<Vault> {
  const { automatic = true, events } = options;
  const { keys, isOwn, guards, signal } = context;
  const id = keys.vaultId;
  const info = () => context.info?.() ?? { id, name: null, isOwn, isShared: false, canEdit: true, authors: {} };
  const api = vaultApi(context.api, {
    vaultId: isOwn ? undefined : id,
    isShared: keys.roster !== undefined,
    signal,
    beforeWrite: () => options.beforeWrite?.(engine.status, info()),
  });
  const own = isOwn ? undefined : await context.own?.();
  const canWrite = () => context.info?.().canEdit ?? true;
  let peers: Channel | undefined;
  let onChange: ((records: boolean) => void) | undefined = undefined;
  const store = await openLockingStore(options, id, () => peers?.post('records'));
  const [engine, config]: [SyncEngine, Config] = await Promise.all([
    SyncEngine.open({ api, keys, guards, store, automatic, onChange: (records) => onChange?.(records) }).catch(
      (error: unknown) => {
        throw error instanceof HoldfastError ? error : storageFailed();
      },
    ),
    context.loadConfig(),
  ]);
  if (signal.aborted) throw new ApiError('locked');

  function notify(kind: 'status' | 'records' | 'health'): void {
    if (!signal.aborted) options.onChange?.({ kind, vaultId: id, status: engine.status });
  }

  const notifyHealth = () => {
    notify('health');
  };
  const onProgress = automatic ? inBackground(signal, notifyHealth) : notifyHealth;
  const health = new HealthMonitor({
    engine,
    api,
    own: own?.health,
    canWrite,
    source: leakSource(config, options, signal),
    onProgress,
    onCatalogue() {
      onProgress();
      upkeep?.afterCatalogue();
    },
  });
  const { exposure, logins } = openExposure(api, engine, health, { loginServices: options.loginServices, onProgress });
  const serverTime = Date.parse(config.time);
  const can = (feature: Feature) => !context.user().eraseAt && planAllows(context.user().subscriptionPlan, feature);
  const upkeep =
    automatic && options.upkeep !== false
      ? startUpkeep({ engine, health, logins, isOwn, canWrite, serverTime, can }, signal)
      : undefined;
  onChange = (records) => {
    notify(records ? 'records' : 'status');
    upkeep?.afterChange();
  };

  function onNews(kind: AccountNews): void {
    if (kind === 'scans') logins.forget();
    options.onChange?.({ kind });
  }

  async function onPeerMessage(message: PeerMessage): Promise<void> {
    if (message !== 'records') {
      onNews(message);
      return;
    }
    await engine.refresh();
    const { unsent, error, blocked } = engine.status;
    // The other client may have repaired the vault, or may be closed before it has sent what it queued.
    if (automatic && (blocked || (unsent > 0 && !error))) await engine.sync('send');
  }

  peers = events?.openChannel(sharedNameOf(id), (message) => void onPeerMessage(message));
  signal.addEventListener('abort', () => {
    engine.close();
    peers?.close();
    peers = undefined;
  });

  const items = vaultItems(engine, serverTime);
  const attachments = openAttachments(options, {
    api: context.api,
    vaultId: isOwn ? undefined : id,
    engine,
    items,
    canEdit: () => context.info?.().canEdit ?? true,
    signal,
  });
  return {
    id,
    get info() {
      return info();
    },
    engine,
    items,
    attachments,
    health,
    exposure,
    logins,
    imports: onDemand(async () =>
      (await import('../imports/operations.ts')).importOperations(engine, attachments, options),
    ),
    firstSync: automatic ? engine.sync() : undefined,
    holdsSaves: async () => guards.holdsSaves((await guards.pinnedKeys?.(engine.keys)) ?? engine.keys),
    async catchUp(revision) {
      // It may be this device's own write, heard of before its answer.
      await store.exclusively('sync', () => engine.refresh());
      if (revision !== engine.status.revision) await engine.sync();
    },
    announce(news) {
      peers?.post(news);
      onNews(news);
    },
  };
}
