/** The only place where keys and decrypted records live. Locking ends the worker, and they go with it. */
import { createApi, type Device, HoldfastError } from '@holdfast/contracts';
import { generatePassphrase } from '@holdfast/passwords/passphrase';
import { ratePassword } from '@holdfast/passwords/strength';
import {
  type Credentials,
  register,
  type Registration,
  resume,
  signIn,
  type SyncMode,
  type Unlocked,
  type VaultHealth,
  type VaultItems,
  wrapForResume,
} from '@holdfast/vault-core';
import { expose } from 'comlink';
import { keepErrorCodes } from './coded-errors.ts';
import { openVault, type OpenVault, type PageLink } from './open-vault.ts';

const api = createApi();
let vault: OpenVault | undefined;

function requireVault(): OpenVault {
  if (!vault) throw new HoldfastError('locked', 'Your vault is locked. Unlock it to continue.');
  return vault;
}

async function open(unlocked: Unlocked, page: PageLink, resumeKey?: string) {
  const wrapped = resumeKey ?? (await wrapForResume(createApi({ userId: unlocked.user.id }), unlocked.accountKey));
  vault = await openVault(unlocked, page).catch((error: unknown) => {
    if (error instanceof HoldfastError) throw error;
    throw new HoldfastError(
      'storage-failed',
      'This browser will not let Holdfast store data. Allow site data and try again.',
    );
  });
  return { user: unlocked.user, vaultId: unlocked.keys.vaultId, status: vault.engine.status, wrapped };
}

const operations = {
  register: async (device: Device, registration: Registration, page: PageLink) =>
    open(await register(api, device, registration), page),
  signIn: async (device: Device, credentials: Credentials, page: PageLink) =>
    open(await signIn(api, device, credentials), page),
  resume: async (wrapped: string, page: PageLink) => open(await resume(api, wrapped), page, wrapped),
  get items(): VaultItems {
    return requireVault().items;
  },
  get health(): VaultHealth {
    return requireVault().health;
  },
  sync: (mode: SyncMode) => requireVault().engine.sync(mode),
  dismissNotices: () => requireVault().engine.dismissNotices(),
  ratePassword,
  generatePassphrase,
};

export type WorkerOperations = typeof operations;

keepErrorCodes();
expose(operations);
