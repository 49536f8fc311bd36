/** The only place where keys and decrypted records live. Locking ends the worker, and they go with it. */
import { ApiError, type Config, createApi, type Device, HoldfastError, type SignInReply } from '@holdfast/contracts';
import { generatePassphrase } from '@holdfast/passwords/passphrase';
import { ratePassword } from '@holdfast/passwords/strength';
import type { Imports } from '@holdfast/platform';
import {
  type Credentials,
  explainLostAnswer,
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
import { type OfflineOperations, offlineOperations } from './offline-operations.ts';
import { onDemand } from './on-demand.ts';
import { openVault, type OpenVault, type PageLink } from './open-vault.ts';

const api = createApi();
/** For a device that can do without the server, and so should not wait a minute for it. */
const hastyApi = createApi({ timeoutMs: 10_000 });

let vault:
  | (OpenVault & { account: AccountOperations; offline: OfflineOperations; backups: WorkerBackups; imports: Imports })
  | undefined;
let paused: { pause: SignInPaused; password: string } | undefined;

function requireVault() {
  if (!vault) throw new HoldfastError('locked', 'Your vault is locked. Unlock it to continue.');
  return vault;
}

async function open(unlocked: Unlocked, page: PageLink, { password, config }: { password?: string; config?: Config }) {
  const opened = await openVault(unlocked, page, config).catch((error: unknown) => {
    if (error instanceof HoldfastError) throw error;
    throw new HoldfastError(
      'storage-failed',
      'This browser will not let Holdfast store data. Allow site data and try again.',
    );
  });
  paused = undefined;
  const backups = onDemand(async () =>
    (await import('./backups/operations.ts')).backupOperations(unlocked, opened.engine),
  );
  const imports = onDemand(async () => (await import('./import-operations.ts')).importOperations(opened.engine));
  const offline = offlineOperations(unlocked, opened, password);
  vault = { ...opened, account: accountOperations(unlocked, opened.engine), offline, backups, imports };
  // Sorted while the page draws its frame, and before it asks.
  setTimeout(() => void opened.items.list({}, 0, 0));
  return { user: unlocked.user, vaultId: unlocked.keys.vaultId, status: vault.engine.status };
}

async function openSignedIn(unlocked: Unlocked, page: PageLink, password: string) {
  const wrapped = await wrapForResume(createApi({ userId: unlocked.user.id }), unlocked.accountKey);
  return { ...(await open(unlocked, page, { password })), wrapped, passwordStamp: unlocked.passwordStamp };
}

async function finishSignIn(attempt: Promise<Unlocked>, page: PageLink, password: string) {
  const unlocked = await attempt.catch((error: unknown) => {
    if (error instanceof SignInPaused) paused = { pause: error, password };
    throw error;
  });
  return openSignedIn(unlocked, page, password);
}

const operations = {
  register: async (device: Device, registration: Registration, page: PageLink) =>
    openSignedIn(await register(api, device, registration), page, registration.password).catch(explainLostAnswer),
  signIn: (device: Device, credentials: Credentials, page: PageLink, isHasty: boolean) =>
    finishSignIn(signIn(isHasty ? hastyApi : api, device, credentials), page, credentials.password),
  async continueSignIn(reply: SignInReply, page: PageLink) {
    if (!paused) throw new ApiError('sign-in-expired');
    return finishSignIn(paused.pause.answer(reply), page, paused.password);
  },
  abandonSignIn() {
    paused = undefined;
  },
  recover: async (device: Device, recovery: Recovery, page: PageLink) =>
    openSignedIn(await recover(api, device, recovery), page, recovery.password).catch(() => {
      throw new HoldfastError(
        'not-opened',
        'Your password has been reset, but the vault did not open. Sign in with the new one.',
      );
    }),
  resume: async (wrapped: string, page: PageLink) => open(await resume(api, wrapped), page, {}),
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
