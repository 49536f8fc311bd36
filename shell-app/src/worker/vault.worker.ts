/** The only place where keys and decrypted records live. Locking ends the worker, and they go with it. */
import {
  ApiError,
  type Config,
  createApi,
  type Device,
  hasCode,
  HoldfastError,
  type SignInReply,
} from '@holdfast/contracts';
import { generatePassphrase } from '@holdfast/passwords/passphrase';
import { ratePassword } from '@holdfast/passwords/strength';
import type { Imports } from '@holdfast/platform';
import {
  admitKeys,
  type Credentials,
  explainLostAnswer,
  type NewerKeys,
  putEditsBack,
  recover,
  type Recovery,
  register,
  type Registration,
  resume,
  signIn,
  SignInPaused,
  type SyncMode,
  type Unlocked,
  unlockOffline,
  type VaultExposure,
  type VaultHealth,
  type VaultItems,
  warmUpLogin,
  wrapForResume,
} from '@holdfast/vault-core';
import { expose } from 'comlink';
import { type AccountOperations, accountOperations } from './account-operations.ts';
import type { WorkerBackups } from './backups/operations.ts';
import { keepErrorCodes } from './coded-errors.ts';
import { isLastSignedIn, noteSignedIn, openIdbPins, storageFailed } from './idb-pins.ts';
import { closeGap, describeGap } from './key-gap.ts';
import { type OfflineOperations, offlineOperations } from './offline-operations.ts';
import { onDemand } from './on-demand.ts';
import { openVault, type OpenVault, type PageLink } from './open-vault.ts';

const api = createApi();
/** For a device that can do without the server, and so should not wait a minute for it. */
const hastyApi = createApi({ timeoutMs: 10_000 });

let vault:
  | (OpenVault & { account: AccountOperations; offline: OfflineOperations; backups: WorkerBackups; imports: Imports })
  | undefined;
/** A sign-in that waits for a further step, or without `pause`, for the user to say whose keys count. */
let paused: { pause?: SignInPaused; credentials: Credentials } | undefined;

function requireVault() {
  if (!vault) throw new HoldfastError('locked', 'Your vault is locked. Unlock it to continue.');
  return vault;
}

async function open(unlocked: Unlocked, page: PageLink, { password, config }: { password?: string; config?: Config }) {
  const opened = await openVault(unlocked, page, config).catch((error: unknown) => {
    throw error instanceof HoldfastError ? error : storageFailed();
  });
  paused = undefined;
  const backups = onDemand(async () => (await import('./backups/operations.ts')).backupOperations(opened));
  const imports = onDemand(async () => (await import('./import-operations.ts')).importOperations(opened.engine));
  const offline = offlineOperations(unlocked, opened, password);
  vault = { ...opened, account: accountOperations(unlocked, opened), offline, backups, imports };
  // Sorted while the page draws its frame, and before it asks.
  setTimeout(() => void opened.items.list({}, 0, 0));
  return { user: unlocked.user, vaultId: unlocked.keys.vaultId, status: vault.engine.status };
}

async function openSignedIn(given: Unlocked, page: PageLink, credentials: Credentials) {
  const usersApi = createApi({ userId: given.user.id });
  const unlocked = await admitKeys(usersApi, given, openIdbPins(credentials.username)).catch(async (error: unknown) => {
    if (!hasCode(error, 'keys-behind')) throw error;
    paused = { credentials };
    throw await describeGap(usersApi, given, credentials);
  });
  await noteSignedIn(credentials.username);
  const wrapped = await wrapForResume(usersApi, unlocked.accountKey);
  const opened = await open(unlocked, page, { password: credentials.password });
  return { ...opened, wrapped, passwordStamp: unlocked.passwordStamp };
}

async function finishSignIn(attempt: Promise<Unlocked>, page: PageLink, credentials: Credentials) {
  const unlocked = await attempt.catch((error: unknown) => {
    if (error instanceof SignInPaused) paused = { pause: error, credentials };
    throw error;
  });
  return openSignedIn(unlocked, page, credentials);
}

function requirePaused() {
  if (!paused) throw new ApiError('sign-in-expired');
  return paused;
}

const operations = {
  async register(device: Device, registration: Registration, page: PageLink) {
    const unlocked = await register(api, device, registration);
    // Any pin under this name is of an account that is gone.
    await openIdbPins(registration.username).write(undefined);
    return openSignedIn(unlocked, page, registration).catch(explainLostAnswer);
  },
  signIn: (device: Device, credentials: Credentials, page: PageLink, isHasty: boolean) =>
    finishSignIn(signIn(isHasty ? hastyApi : api, device, credentials), page, credentials),
  async continueSignIn(reply: SignInReply, page: PageLink) {
    const { pause, credentials } = requirePaused();
    if (!pause) throw new ApiError('sign-in-expired');
    return finishSignIn(pause.answer(reply), page, credentials);
  },
  abandonSignIn() {
    paused = undefined;
  },
  async putKeysBack(device: Device, newer: NewerKeys | undefined, page: PageLink) {
    const credentials = await closeGap(api, device, requirePaused().credentials, newer);
    const opened = await openSignedIn(await signIn(api, device, credentials), page, credentials);
    void putEditsBack(requireVault().engine);
    return opened;
  },
  async acceptServerKeys(device: Device, page: PageLink) {
    const { username, password } = requirePaused().credentials;
    const unlocked = await signIn(api, device, { username, password });
    await openIdbPins(username).write(undefined);
    return openSignedIn(unlocked, page, { username, password });
  },
  async recover(device: Device, recovery: Recovery, page: PageLink) {
    const { username, password } = recovery;
    return openSignedIn(await recover(api, device, recovery), page, { username, password }).catch((error: unknown) => {
      if (hasCode(error, 'keys-behind')) throw error;
      throw new HoldfastError(
        'not-opened',
        'Your password has been reset, but the vault did not open. Sign in with the new one.',
      );
    });
  },
  async resume(wrapped: string, page: PageLink) {
    const resumed = await resume(api, wrapped);
    const { id: userId, username } = resumed.user;
    // Under another name, the pin would not be found.
    if (!(await isLastSignedIn(username))) throw new ApiError('locked');
    return open(await admitKeys(createApi({ userId }), resumed, openIdbPins(username)), page, {});
  },
  async unlockOffline(pass: Parameters<typeof unlockOffline>[0], password: string, page: PageLink) {
    const { config, ...unlocked } = await unlockOffline(pass, password);
    return open(unlocked, page, { config });
  },
  get offline(): OfflineOperations {
    return requireVault().offline;
  },
  get items(): VaultItems {
    return requireVault().items;
  },
  get health(): VaultHealth {
    return requireVault().health;
  },
  get exposure(): VaultExposure {
    return requireVault().exposure;
  },
  get account(): AccountOperations {
    return requireVault().account;
  },
  get backups(): WorkerBackups {
    return requireVault().backups;
  },
  get imports(): Imports {
    return requireVault().imports;
  },
  refreshUser: () => requireVault().refreshUser(),
  sync: (mode: SyncMode) => requireVault().engine.sync(mode),
  dismissNotices: () => requireVault().engine.dismissNotices(),
  warmUpLogin,
  ratePassword,
  generatePassphrase,
};

export type WorkerOperations = typeof operations;

keepErrorCodes();
expose(operations);
