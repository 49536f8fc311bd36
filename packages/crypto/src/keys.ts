import { type Bytes, utf8 } from './bytes.ts';
import { SUITE } from './suite.ts';

export const KEY_BYTES = 32;

/** `CryptoKey`, under a name that Node's types have too. */
export type WebKey = Awaited<ReturnType<typeof crypto.subtle.importKey>>;

/** A key that wraps the keys of envelopes. An envelope names it by `id`. */
export interface SealingKey {
  id: number;
  key: WebKey;
}

/** A key that is alone in its role has the id 0. */
export async function importSealingKey(bytes: Bytes, id = 0): Promise<SealingKey> {
  return { id, key: await crypto.subtle.importKey('raw', bytes, 'AES-GCM', false, ['wrapKey', 'unwrapKey']) };
}

export async function deriveBytes(secret: Bytes, label: string): Promise<Bytes> {
  const key = await crypto.subtle.importKey('raw', secret, 'HKDF', false, ['deriveBits']);
  const hkdf = { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info: utf8(`holdfast/${SUITE}/${label}`) };
  return new Uint8Array(await crypto.subtle.deriveBits(hkdf, key, KEY_BYTES * 8));
}
