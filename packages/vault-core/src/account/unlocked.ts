import { HoldfastError, type User } from '@holdfast/contracts';
import { type Bytes, CryptoError, importVaultKeys, openKeyring, type VaultKeys } from '@holdfast/crypto';
import { bytesOrNone } from '../records/sealing.ts';

export interface Unlocked {
  user: User;
  accountKey: Bytes;
  keys: VaultKeys;
}

export async function unlockWith(user: User, accountKey: Bytes, keyring: { version: number; envelope: string }) {
  const keys = await importVaultKeys(await openKeyring(accountKey, keyring.version, bytesOrNone(keyring.envelope)));
  return { user, accountKey, keys } satisfies Unlocked;
}

/** Says what a cryptographic failure means to someone who is signing in. */
export async function explainingKeyFailures<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CryptoError)) throw error;
    if (error.code === 'unknown-suite') throw new HoldfastError(error.code, error.message);
    throw new HoldfastError('keys-damaged', 'The keys that the server sent do not open. Nothing has been changed.');
  }
}
