import { ApiError, type KeyringChange, type KeySet } from '@holdfast/contracts';
import { bytes, hashSecret } from '../credentials/bytes.ts';
import { NO_NEXT_KEY, readCredentials, updateCredentials } from '../credentials/credentials.ts';
import type { Change } from '../users/change.ts';

/** The ceiling rises by one a second, so an intruder cannot leave the owner with no higher version to go to. */
const highestVersion = ({ user }: Change) => 100 + (Date.now() - user.created_at.getTime()) / 1000;

export const hasHash = (stored: Buffer, hash: string) => hashSecret(stored.toString('base64url')).equals(bytes(hash));

/** The keyring holds the only copy of the vault's key, so it is replaced only by a client that has seen it as it is. */
export async function replaceKeyring(change: Change, keyring: KeyringChange | undefined): Promise<void> {
  const current = await readCredentials(change.trx, change.user.id);
  const isNext = keyring && keyring.version > current.keyring_version && keyring.version <= highestVersion(change);
  if (!isNext || !hasHash(current.keyring, keyring.base)) {
    throw new ApiError('conflict', 'Your keys were changed on another device just now. Please try again.');
  }
  await updateCredentials(change, {
    keyring: bytes(keyring.envelope),
    keyring_version: keyring.version,
    recovery_bundle: bytes(keyring.recoveryBundle),
  });
}

export async function replaceAllKeys(change: Change, keys: KeySet): Promise<void> {
  await replaceKeyring(change, keys.keyring);
  await updateCredentials(change, {
    ...NO_NEXT_KEY,
    key_id: keys.keyId,
    recovery_wrapped_key: bytes(keys.recoveryWrappedKey),
    recovery_proof_hash: bytes(keys.recoveryProofHash),
    kit_saved_at: keys.isKitSaved ? new Date() : null,
  });
}
