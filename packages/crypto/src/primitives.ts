import { type Bytes, concat } from './bytes.ts';

type Soon<Value> = Value | Promise<Value>;

/** The two operations that a backup runs on every byte. Node's own are several times faster than its WebCrypto. */
export interface Primitives {
  hmacSha256(key: Bytes): Soon<(bytes: Bytes) => Soon<Bytes>>;
  /** Takes the plaintext in parts, and gives the ciphertext and its 16-byte tag in parts. */
  aes256Gcm(key: Bytes): Soon<(nonce: Bytes, associated: Bytes, parts: Bytes[]) => Soon<Bytes[]>>;
}

export const webPrimitives: Primitives = {
  async hmacSha256(secret) {
    const key = await crypto.subtle.importKey('raw', secret, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
    return async (bytes) => new Uint8Array(await crypto.subtle.sign('HMAC', key, bytes));
  },
  async aes256Gcm(secret) {
    const key = await crypto.subtle.importKey('raw', secret, 'AES-GCM', false, ['encrypt']);
    return async (iv, additionalData, parts) => [
      new Uint8Array(await crypto.subtle.encrypt({ name: 'AES-GCM', iv, additionalData }, key, concat(parts))),
    ];
  },
};
