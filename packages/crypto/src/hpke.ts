import { Aes256Gcm, CipherSuite, DhkemX25519HkdfSha256, HkdfSha256 } from '@hpke/core';
import { type Bytes, toBase64 } from './bytes.ts';
import { deriveBytes } from './keys.ts';

/** RFC 9180, in its base mode. */
export const hpke = new CipherSuite({ kem: new DhkemX25519HkdfSha256(), kdf: new HkdfSha256(), aead: new Aes256Gcm() });

export async function deriveHpkePair(secret: Bytes, label: string) {
  const pair = await hpke.kem.deriveKeyPair((await deriveBytes(secret, label)).buffer);
  return { pair, publicKey: toBase64(new Uint8Array(await hpke.kem.serializePublicKey(pair.publicKey))) };
}
