/** Turns a changed keyring into what the server stores. */
import type { KeyringChange, KeySet } from '@holdfast/contracts';
import {
  type Bytes,
  CryptoError,
  deriveRecoveryProof,
  fromBase64,
  type Keyring,
  sealKeyring,
  sha256,
  toBase64,
  wrapAccountKey,
} from '@holdfast/crypto';
import { bytesOrNone } from '../records/sealing.ts';
import type { SealedKeyring } from './pin.ts';

export type Kit = NonNullable<Keyring['kit']>;
export type KeyringWithKit = Keyring & { kit: Kit };

// Loaded late: only a change of keys needs HPKE.
const loadBundles = () => import('@holdfast/crypto/recovery-bundle');

export const hashOf = async (envelope: string): Promise<string> => toBase64(await sha256(bytesOrNone(envelope)));

export async function describeKit(recoveryKey: Bytes, accountKey: Bytes): Promise<Kit> {
  return {
    publicKey: await (await loadBundles()).deriveRecoveryPublicKey(recoveryKey),
    wrappedKey: toBase64(await wrapAccountKey('recovery', recoveryKey, accountKey)),
    proofHash: toBase64(await sha256(await deriveRecoveryProof(recoveryKey))),
  };
}

/** A keyring that was just made, or comes from release 0.1, has the recovery key and nothing else of the kit. */
export async function withKit(keyring: Keyring, accountKey: Bytes): Promise<KeyringWithKit> {
  if (keyring.kit) return { ...keyring, kit: keyring.kit };
  if (!keyring.recoveryKey) throw new CryptoError('damaged');
  return { ...keyring, kit: await describeKit(fromBase64(keyring.recoveryKey), accountKey) };
}

export async function sealWithBundle(accountKey: Bytes, keyring: KeyringWithKit) {
  const bundle = await (await loadBundles()).sealRecoveryBundle(keyring.kit.publicKey, keyring);
  const envelope = toBase64(await sealKeyring(accountKey, keyring));
  return { version: keyring.version, envelope, recoveryBundle: toBase64(bundle) };
}

/** `base` is the keyring that the server has now. */
export async function changeOf(
  accountKey: Bytes,
  keyring: KeyringWithKit,
  base: SealedKeyring,
): Promise<KeyringChange> {
  return { ...(await sealWithBundle(accountKey, keyring)), base: await hashOf(base.envelope) };
}

export async function allKeysOf(accountKey: Bytes, keyring: KeyringWithKit, base: SealedKeyring): Promise<KeySet> {
  return {
    keyring: await changeOf(accountKey, keyring, base),
    keyId: keyring.backup.current,
    recoveryWrappedKey: keyring.kit.wrappedKey,
    recoveryProofHash: keyring.kit.proofHash,
    isKitSaved: keyring.recoveryKey === undefined,
  };
}
