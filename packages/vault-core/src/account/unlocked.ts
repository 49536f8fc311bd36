import { foldUsername, HoldfastError, type User } from '@holdfast/contracts';
import { type Bytes, CryptoError, importEveryVault, openKeyring, type VaultKeys } from '@holdfast/crypto';
import { bytesOrNone } from '../records/sealing.ts';

export interface Unlocked {
  user: User;
  accountKey: Bytes;
  /** Of the user's own vault, and of any others. */
  keys: VaultKeys;
  otherVaults?: VaultKeys[];
  keyring: { version: number; envelope: string };
  /** From a sign-in. It changes whenever the password does, and says nothing about it. */
  passwordStamp?: string;
  /** From a password. It was set to secure the account, and what it opened is still the old keys. */
  isInterim?: boolean;
  /** From a fingerprint or face without the server. It starts a session once the server is back. */
  biometricProof?: string;
}

export async function unlockWith(user: User, accountKey: Bytes, { version, envelope }: Unlocked['keyring']) {
  const [keys, ...otherVaults] = await importEveryVault(await openKeyring(accountKey, version, bytesOrNone(envelope)));
  return { user, accountKey, keys, otherVaults, keyring: { version, envelope } } satisfies Unlocked;
}

/** A device files its pin under the username, so the server must not be able to give the account another. */
export function requireSameName(typed: string, user: User): void {
  if (foldUsername(typed) !== foldUsername(user.username))
    throw new HoldfastError('keys-damaged', 'The server answered for another account. Nothing has been changed.');
}

/** Says what a cryptographic failure means to someone who is signing in. */
export async function mapCryptoErrors<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CryptoError)) throw error;
    if (error.code === 'unknown-suite') throw new HoldfastError(error.code, error.message);
    throw new HoldfastError('keys-damaged', 'The keys that the server sent do not open. Nothing has been changed.');
  }
}
