/** The only place where keys and decrypted records live. Locking ends the worker, and they go with it. */
import {
  type Account,
  type Client,
  type ClientChange,
  createClient,
  type SessionStore,
  type Vault,
} from '@holdfast/client';
import { browserEvents, browserStorage, openIdbPins, openWorkerSession, warmUpPins } from '@holdfast/client/browser';
import {
  ApiError,
  createApi,
  type Device,
  hasCode,
  HoldfastError,
  type LoginService,
  type SignInReply,
} from '@holdfast/contracts';
import { generatePassphrase } from '@holdfast/passwords/passphrase';
import { ratePassword } from '@holdfast/passwords/strength';
import type {
  BiometricKey,
  Credentials,
  NewerKeys,
  Recovery,
  Registration,
  SyncMode,
  SyncStatus,
  VaultItems,
} from '@holdfast/vault-core';
import { warmUpLogin } from '@holdfast/vault-core/app';
import { expose } from 'comlink';
import { overallStatus } from '../sync/statuses.ts';
import { keepErrorCodes } from './coded-errors.ts';
import { itemFiles } from './item-files.ts';
import { forgetOfflineSecret, offlineSecretOf, startOfflineSecret, warmUpOfflineSecret } from './offline-secret.ts';
import { loadQrReader } from './qr-reader.ts';

/** What the worker needs of its page. */
export interface PageLink {
  onChange: (change: ClientChange) => void;
  /** The page makes this call, since the worker may reach no other origin. */
  fetchRange: (origin: string, prefix: string) => Promise<string>;
  /** Those that the remotes list. */
  loginServices: () => Promise<LoginService[]>;
}

type PrfOutput = Uint8Array<ArrayBuffer>;

/** For a device that can do without the server, and so should not wait a minute for it. */
const SHORT_TIMEOUT_MS = 10_000;

let session: SessionStore = openWorkerSession();
let opened: { account: Account; vault: Vault } | undefined;
/** Kept while a sign-in waits for a further step, and then until the page has made the offline key. */
let typed: Credentials | undefined;

function requireOpen() {
  if (!opened) throw new HoldfastError('locked', 'Your vault is locked. Unlock it to continue.');
  return opened;
}

function requireTyped(): Credentials {
  if (!typed) throw new ApiError('sign-in-expired');
  return typed;
}

function forgetTyped(): void {
  typed = undefined;
  forgetOfflineSecret();
}

async function open(page: PageLink, enter: (client: Client) => Promise<Account>) {
  const account = await enter(
    createClient({
      ...browserStorage,
      api: createApi,
      events: browserEvents,
      openPins: openIdbPins,
      session,
      loadQrReader,
      onChange(change) {
        page.onChange(change);
      },
      fetchRange: (origin, prefix) => page.fetchRange(origin, prefix),
      loginServices: () => page.loginServices(),
    }),
  );
  const vault = await account.vault();
  opened?.account.close();
  opened = { account, vault };
  // Sorted while the page draws its frame, and before it asks.
  setTimeout(() => void vault.items.list({}, 0, 0));
  void account.preloadExports();
  return { user: account.user, vaultIds: account.vaultIds, status: vault.engine.status };
}

const readWrappedKey = async () => (await session.read())?.wrappedKey ?? '';

const patience = (canGoOffline: boolean) => ({ timeoutMs: canGoOffline ? SHORT_TIMEOUT_MS : undefined });

async function afterSignIn(result: Awaited<ReturnType<typeof open>>, credentials: Credentials) {
  typed = credentials;
  return { ...result, wrappedKey: await readWrappedKey(), passwordStamp: requireOpen().account.passwordStamp };
}

async function openWithPassword(page: PageLink, credentials: Credentials, enter: (client: Client) => Promise<Account>) {
  const result = await open(page, enter).catch((error: unknown) => {
    if (hasCode(error, 'second-factor-required', 'device-limit', 'keys-behind')) typed = credentials;
    else if (!typed) forgetOfflineSecret();
    throw error;
  });
  return afterSignIn(result, credentials);
}

const offline = {
  wrap: async (password: string) => requireOpen().account.offline.wrap(await offlineSecretOf(password)),
  wrapTyped: async () => typed && offline.wrap(typed.password),
  async forgetTyped() {
    forgetTyped();
  },
  sealDetails: () => requireOpen().account.offline.sealDetails(),
};

const operations = {
  register: (device: Device, registration: Registration, page: PageLink) =>
    openWithPassword(page, registration, (client) => client.register(device, registration)),
  signIn: (device: Device, credentials: Credentials, page: PageLink, canGoOffline: boolean) =>
    openWithPassword(page, credentials, (client) => client.signIn(device, credentials, patience(canGoOffline))),
  continueSignIn: (reply: SignInReply, page: PageLink) =>
    openWithPassword(page, requireTyped(), (client) => client.continueSignIn(reply)),
  /** The page calls this after a sign-in that has succeeded too, when it leaves the form of a further step. */
  async abandonSignIn() {
    if (opened) return;
    forgetTyped();
    await session.write(undefined);
  },
  putKeysBack(device: Device, newer: NewerKeys | undefined, page: PageLink) {
    const given = requireTyped();
    const after = { username: given.username, password: newer?.password ?? given.password };
    return open(page, (client) => client.putKeysBack(device, given, newer)).then((result) =>
      afterSignIn(result, after),
    );
  },
  acceptServerKeys: (device: Device, page: PageLink) =>
    openWithPassword(page, requireTyped(), (client) => client.acceptServerKeys(device, requireTyped())),
  recover: (device: Device, recovery: Recovery, page: PageLink) =>
    openWithPassword(page, { username: recovery.username, password: recovery.password }, (client) =>
      client.recover(device, recovery),
    ),
  resume(wrappedKey: string, page: PageLink) {
    forgetTyped();
    session = openWorkerSession(wrappedKey);
    return open(page, (client) => client.resume());
  },
  unlockOffline(offlineKey: Parameters<Client['unlockOffline']>[0], password: string, page: PageLink) {
    forgetTyped();
    return open(page, (client) => client.unlockOffline(offlineKey, password));
  },
  async signInWithBiometrics(
    device: Device,
    key: BiometricKey,
    prfOutput: PrfOutput,
    page: PageLink,
    canGoOffline: boolean,
  ) {
    forgetTyped();
    const result = await open(page, (client) =>
      client.signInWithBiometrics(device, key, prfOutput, patience(canGoOffline)),
    );
    return { ...result, wrappedKey: await readWrappedKey() };
  },
  unlockOfflineWithBiometrics(
    key: BiometricKey,
    prfOutput: PrfOutput,
    parts: { share: string; details: string },
    page: PageLink,
  ) {
    forgetTyped();
    return open(page, (client) => client.unlockOfflineWithBiometrics(key, prfOutput, parts));
  },

  offline,
  /** What Settings needs. None of it hands the page a key that opens a vault. */
  get account() {
    const { account } = requireOpen();
    const { prove, changePassword, saveSession, signInAgain, sealPasswordCheck, kit, securing } = account;
    const { biometrics, exportFile, exportToCloud, exportChoices, countAttachments, exportProgress, cancelExport } =
      account;
    return {
      prove,
      changePassword,
      saveSession,
      signInAgain,
      sealPasswordCheck,
      kit,
      securing,
      biometrics,
      exportFile,
      exportToCloud,
      exportChoices,
      countAttachments,
      exportProgress,
      cancelExport,
    };
  },
  get backups() {
    return requireOpen().account.backups;
  },
  get emergency() {
    return requireOpen().account.emergency;
  },
  get people() {
    return requireOpen().account.people;
  },
  get sharedVaults() {
    return requireOpen().account.sharedVaults;
  },
  get items() {
    return requireOpen().vault.items;
  },
  get allItems() {
    return requireOpen().account.items;
  },
  files: itemFiles(() => requireOpen().account),
  get drafts() {
    return requireOpen().account.drafts;
  },
  get health() {
    return requireOpen().account.health;
  },
  get exposure() {
    return requireOpen().vault.exposure;
  },
  get links() {
    return requireOpen().account.links;
  },
  get imports() {
    return requireOpen().vault.imports;
  },
  vaultIds: () => requireOpen().account.vaultIds,
  /** One of `items`' operations, on the vault with this id. */
  async callItems(vaultId: string, name: keyof VaultItems, args: unknown[]): Promise<unknown> {
    const { items } = await requireOpen().account.vault(vaultId);
    return (items[name] as (...given: unknown[]) => unknown)(...args);
  },
  refreshUser: () => requireOpen().account.refreshUser(),
  /** The user's own vault, unless another is named. */
  sync: async (mode: SyncMode, vaultId?: string) => (await requireOpen().account.vault(vaultId)).engine.sync(mode),
  /** Also asks which vaults the user is in. */
  async syncAll(mode: SyncMode): Promise<SyncStatus> {
    const { account, vault } = requireOpen();
    const own = vault.engine.sync(mode);
    account.followSharing();
    const others = (await account.allVaults()).filter(({ id }) => id !== vault.id);
    const statuses = await Promise.all(others.map(({ engine }) => engine.sync(mode)));
    return overallStatus(await own, statuses);
  },
  dismissNotices: async (vaultId?: string) => (await requireOpen().account.vault(vaultId)).engine.dismissNotices(),

  warmUpLogin(needsOfflineKey: boolean) {
    if (needsOfflineKey && !opened) warmUpOfflineSecret();
    return warmUpLogin();
  },
  startOfflineSecret,
  ratePassword,
  generatePassphrase,
};

export type WorkerOperations = typeof operations;

keepErrorCodes();
expose(operations);
warmUpPins();
