/**
 * How Holdfast encrypts all but the contents of backups. An envelope opens only under the right key and only with the associated
 * data that it was sealed with. It hides its length within a bucket, but not which bucket. docs/developer/formats.md gives the layout.
 */
import { type Bytes, concat, randomBytes, utf8 } from './bytes.ts';
import { CryptoError } from './errors.ts';
import { KEY_BYTES, type SealingKey } from './keys.ts';
import { pad, paddedLength, unpad } from './padding.ts';
import { requireKnownSuite, SUITE } from './suite.ts';

const FORMAT = 1;
const HEADER_BYTES = 6;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const WRAPPED_KEY_AT = HEADER_BYTES + NONCE_BYTES;
const NONCE_AT = WRAPPED_KEY_AT + KEY_BYTES + TAG_BYTES;
const CIPHERTEXT_AT = NONCE_AT + NONCE_BYTES;
const OVERHEAD_BYTES = CIPHERTEXT_AT + TAG_BYTES;

/** Authenticated but not stored: a purpose, then what the envelope belongs to, such as a vault, a record and a revision. */
export type AssociatedData = readonly [purpose: string, ...parts: (string | number)[]];

export interface SizeRange {
  /** The least that the contents are padded to. */
  smallestBucket?: number;
  /** The most that the whole envelope may take. */
  maxBytes?: number;
}

function gcmFor(header: Bytes, associatedData: AssociatedData) {
  const additionalData = concat([header, utf8(JSON.stringify(['holdfast', ...associatedData]))]);
  return (iv: Bytes) => ({ name: 'AES-GCM', iv, additionalData });
}

export async function seal(
  sealingKey: SealingKey,
  associatedData: AssociatedData,
  contents: Bytes,
  { smallestBucket = 256, maxBytes = Infinity }: SizeRange = {},
): Promise<Bytes> {
  const padded = pad(contents, smallestBucket, maxBytes - OVERHEAD_BYTES);
  const header = Uint8Array.of(FORMAT, SUITE, 0, 0, 0, 0);
  new DataView(header.buffer).setUint32(2, sealingKey.id);
  const [keyNonce, nonce] = [randomBytes(NONCE_BYTES), randomBytes(NONCE_BYTES)];
  const gcm = gcmFor(header, associatedData);
  const key = await crypto.subtle.importKey('raw', randomBytes(KEY_BYTES), 'AES-GCM', true, ['encrypt']);
  const wrappedKey = await crypto.subtle.wrapKey('raw', key, sealingKey.key, gcm(keyNonce));
  const ciphertext = await crypto.subtle.encrypt(gcm(nonce), key, padded);
  return concat([header, keyNonce, new Uint8Array(wrappedKey), nonce, new Uint8Array(ciphertext)]);
}

/** The length of the envelope that `seal` makes of this many bytes. */
export const sealedLength = (length: number, { smallestBucket = 256, maxBytes = Infinity }: SizeRange = {}): number =>
  OVERHEAD_BYTES + paddedLength(length, smallestBucket, maxBytes - OVERHEAD_BYTES);

/** The id of the key that an envelope names. Only its first six bytes are read, and nothing is proved. */
export function keyIdOf(envelope: Bytes): number | undefined {
  return envelope.length < HEADER_BYTES ? undefined : new DataView(envelope.buffer, envelope.byteOffset).getUint32(2);
}

export async function open(
  sealingKeys: readonly SealingKey[],
  associatedData: AssociatedData,
  envelope: Bytes,
): Promise<Bytes> {
  if (envelope.length < HEADER_BYTES) throw new CryptoError('damaged');
  const header = envelope.subarray(0, HEADER_BYTES);
  const view = new DataView(header.buffer, header.byteOffset);
  if (view.getUint8(0) !== FORMAT) throw new CryptoError('unknown-format');
  requireKnownSuite(view.getUint8(1));
  const sealingKey = sealingKeys.find(({ id }) => id === keyIdOf(header));
  if (!sealingKey) throw new CryptoError('unknown-key');
  const gcm = gcmFor(header, associatedData);
  try {
    const key = await crypto.subtle.unwrapKey(
      'raw',
      envelope.subarray(WRAPPED_KEY_AT, NONCE_AT),
      sealingKey.key,
      gcm(envelope.subarray(HEADER_BYTES, WRAPPED_KEY_AT)),
      'AES-GCM',
      false,
      ['decrypt'],
    );
    const cipher = gcm(envelope.subarray(NONCE_AT, CIPHERTEXT_AT));
    return unpad(new Uint8Array(await crypto.subtle.decrypt(cipher, key, envelope.subarray(CIPHERTEXT_AT))));
  } catch {
    throw new CryptoError('damaged');
  }
}
