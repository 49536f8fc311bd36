/**
 * The account key under a passkey's PRF output. The wrapping key also needs a random share, which the server holds, and
 * the device too only while it may unlock offline. So a passkey alone opens nothing.
 */
import { type Bytes, concat } from './bytes.ts';
import { open, seal } from './envelope.ts';
import { CryptoError } from './errors.ts';
import { deriveBytes, importSealingKey, KEY_BYTES } from './keys.ts';

export interface BiometricSecrets {
  prfOutput: Bytes;
  share: Bytes;
}

export interface BiometricOwner {
  userId: string;
  credentialId: string;
}

/** HKDF would make a key of no bytes at all. */
function whole(secret: Bytes): Bytes {
  if (secret.length !== KEY_BYTES) throw new CryptoError('damaged');
  return secret;
}

const wrappingKey = async ({ prfOutput, share }: BiometricSecrets) =>
  importSealingKey(await deriveBytes(concat([whole(prfOutput), whole(share)]), 'biometric-wrapping'));

const boundTo = ({ userId, credentialId }: BiometricOwner) =>
  ['account-key', 'biometric', userId, credentialId] as const;

export async function wrapForBiometrics(secrets: BiometricSecrets, owner: BiometricOwner, accountKey: Bytes) {
  return seal(await wrappingKey(secrets), boundTo(owner), accountKey);
}

export async function unwrapWithBiometrics(secrets: BiometricSecrets, owner: BiometricOwner, wrapped: Bytes) {
  return open([await wrappingKey(secrets)], boundTo(owner), wrapped);
}

/** Shows the server that the passkey has answered, and says nothing about the wrapping key. */
export const deriveBiometricProof = async (prfOutput: Bytes): Promise<Bytes> =>
  deriveBytes(whole(prfOutput), 'biometric-proof');
