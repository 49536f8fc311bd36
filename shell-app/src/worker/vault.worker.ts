/** The only place where keys and decrypted records live. Locking ends the worker, and they go with it. */
import { createApi, type Device, HoldfastError } from '@holdfast/contracts';
import { ratePassword } from '@holdfast/passwords/strength';
import {
  type Credentials,
  register,
  type Registration,
  resume,
  signIn,
  type SyncEngine,
  type SyncMode,
  type Unlocked,
  type VaultItems,
  vaultItems,
  wrapForResume,
} from '@holdfast/vault-core';
import { expose } from 'comlink';
import { keepErrorCodes } from './coded-errors.ts';
import { openVault, type VaultListener } from './open-vault.ts';

const api = createApi();
let engine: SyncEngine | undefined;

function requireEngine(): SyncEngine {
  if (!engine) throw new HoldfastError('locked', 'Your vault is locked. Unlock it to continue.');
  return engine;
}

async function open(unlocked: Unlocked, listener: VaultListener, resumeKey?: string) {
  const wrapped = resumeKey ?? (await wrapForResume(createApi({ userId: unlocked.user.id }), unlocked.accountKey));
  engine = await openVault(unlocked, listener).catch(() => {
    throw new HoldfastError(
      'storage-failed',
      'This browser will not let Holdfast store data. Allow site data and try again.',
    );
  });
  return { user: unlocked.user, vaultId: unlocked.keys.vaultId, status: engine.status, wrapped };
}

const operations = {
  register: async (device: Device, registration: Registration, listener: VaultListener) =>
    open(await register(api, device, registration), listener),
  signIn: async (device: Device, credentials: Credentials, listener: VaultListener) =>
    open(await signIn(api, device, credentials), listener),
  resume: async (wrapped: string, listener: VaultListener) => open(await resume(api, wrapped), listener, wrapped),
  get items(): VaultItems {
    return vaultItems(requireEngine());
  },
  sync: (mode: SyncMode) => requireEngine().sync(mode),
  dismissNotices: () => requireEngine().dismissNotices(),
  ratePassword,
};

export type WorkerOperations = typeof operations;

keepErrorCodes();
expose(operations);
