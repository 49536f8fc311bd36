import { type Bytes, randomBytes } from './bytes.ts';
import { open, seal } from './envelope.ts';
import { deriveBytes, importSealingKey, KEY_BYTES, type SealingKey } from './keys.ts';

/** What can hold the account key: OPAQUE's export key, the recovery key, a session's resume key, or a stretched password.
 * `interim` is the export key too, while it holds an account key that is about to be replaced. */
export type KeyHolder = 'password' | 'interim' | 'recovery' | 'session' | 'offline';

export function createAccountKey(): Bytes {
  return randomBytes(KEY_BYTES);
}

async function wrappingKey(holder: KeyHolder, secret: Bytes): Promise<SealingKey> {
  return importSealingKey(await deriveBytes(secret, `${holder}-wrapping`));
}

export async function wrapAccountKey(holder: KeyHolder, secret: Bytes, accountKey: Bytes): Promise<Bytes> {
  return seal(await wrappingKey(holder, secret), ['account-key', holder], accountKey);
}

export async function unwrapAccountKey(holder: KeyHolder, secret: Bytes, wrapped: Bytes): Promise<Bytes> {
  return open([await wrappingKey(holder, secret)], ['account-key', holder], wrapped);
}
