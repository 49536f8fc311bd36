import type { Bytes } from '../types.ts';

/** `sealed` ends in its tag. Undefined if the key is wrong or the data has changed. */
export async function openAesGcm(key: Bytes, iv: Bytes, sealed: Bytes): Promise<Bytes | undefined> {
  try {
    const imported = await crypto.subtle.importKey('raw', key, 'AES-GCM', false, ['decrypt']);
    return new Uint8Array(await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, imported, sealed));
  } catch {
    return undefined;
  }
}
