/**
 * The keys of folder backups. A scheduled run must keep its keys on disk, so they can write backups but not read
 * their contents: each run seals under a key of its own, wrapped by HPKE (RFC 9180) to a public key. They do open
 * listings, which is how a run tells what changed, and they can confirm a guess at a file's contents.
 */
import { Aes256Gcm, CipherSuite, DhkemX25519HkdfSha256, HkdfSha256 } from '@hpke/core';
import * as z from 'zod';
import { type Bytes, concat, fromBase64, randomBytes, toBase64, utf8 } from './bytes.ts';
import { open, type Place, seal } from './envelope.ts';
import { CryptoError } from './errors.ts';
import type { DataKeys } from './keyring.ts';
import { deriveBytes, importSealingKey, KEY_BYTES, type WebKey } from './keys.ts';
import { padParts, unpad } from './padding.ts';
import { type Primitives, webPrimitives } from './primitives.ts';

export type { Primitives };

const FORMAT = 1;
const ENCAPSULATED_AT = 5;
const WRAPPED_AT = ENCAPSULATED_AT + 32;
const NONCE_AT = WRAPPED_AT + KEY_BYTES + 16;
const NONCE_BYTES = 12;
const PADDING_STEPS = 32;
const INFO = utf8('holdfast/1/backup-run').buffer;

const suite = new CipherSuite({ kem: new DhkemX25519HkdfSha256(), kdf: new HkdfSha256(), aead: new Aes256Gcm() });

/** All that it takes to write a backup. */
export const writerSecretsSchema = z.object({ keyId: z.int(), secret: z.string(), publicKey: z.string() });
export type WriterSecrets = z.output<typeof writerSecretsSchema>;

const placeOf = (id: string) => utf8(`holdfast/1/backup-contents/${id}`);

/** Ids of different purposes never meet, so a file cannot pass for a listing. */
export type IdPurpose = 'contents' | 'listing' | 'source';

function damaged(): never {
  throw new CryptoError('damaged');
}

async function expand(id: number, key: Bytes) {
  const pair = await suite.kem.deriveKeyPair((await deriveBytes(key, 'backup-contents')).buffer);
  const publicKey = toBase64(new Uint8Array(await suite.kem.serializePublicKey(pair.publicKey)));
  return { pair, writer: { keyId: id, secret: toBase64(await deriveBytes(key, 'backup-writer')), publicKey } };
}

async function sharedKeys({ keyId, secret }: WriterSecrets, primitives = webPrimitives) {
  const derive = (label: string) => deriveBytes(fromBase64(secret), `backup-${label}`);
  const idKey = async (purpose: IdPurpose) => primitives.hmacSha256(await derive(`${purpose}-ids`));
  const idKeys = { contents: await idKey('contents'), listing: await idKey('listing'), source: await idKey('source') };
  return {
    derive,
    listingKey: await importSealingKey(await derive('listing'), keyId),
    idOf: async (purpose: IdPurpose, bytes: Bytes) => toBase64(await idKeys[purpose](bytes)),
  };
}

export async function deriveWriterSecrets({ backup }: DataKeys): Promise<WriterSecrets> {
  const current = backup.keys.find(({ id }) => id === backup.current);
  if (!current) throw new CryptoError('unknown-key');
  return (await expand(current.id, fromBase64(current.key))).writer;
}

export async function openBackupWriter(secrets: WriterSecrets, primitives = webPrimitives) {
  const { derive, listingKey, idOf } = await sharedKeys(secrets, primitives);
  const runSecret = randomBytes(KEY_BYTES);
  const recipientPublicKey = await suite.kem.deserializePublicKey(fromBase64(secrets.publicKey).buffer);
  const { enc, ct } = await suite.seal({ recipientPublicKey, info: INFO }, runSecret.buffer);
  const prefix = concat([Uint8Array.of(FORMAT, 0, 0, 0, 0), new Uint8Array(enc), new Uint8Array(ct)]);
  new DataView(prefix.buffer).setUint32(1, secrets.keyId);
  const encrypt = await primitives.aes256Gcm(runSecret);
  return {
    idOf,
    /** Secret, so that the sizes of a known file's chunks cannot be worked out. */
    gear: concat(await Promise.all(Array.from({ length: 32 }, (_, index) => derive(`gear-${index}`)))),
    async sealContents(id: string, parts: readonly Bytes[]): Promise<Bytes[]> {
      const nonce = randomBytes(NONCE_BYTES);
      return [prefix, nonce, ...(await encrypt(nonce, placeOf(id), padParts(parts, PADDING_STEPS)))];
    },
    sealListing: (place: Place, bytes: Bytes) => seal(listingKey, place, bytes),
    openListing: (place: Place, envelope: Bytes) => open([listingKey], place, envelope),
  };
}

export async function openBackupReader({ backup }: DataKeys) {
  const all = await Promise.all(
    backup.keys.map(async ({ id, key }) => {
      const { pair, writer } = await expand(id, fromBase64(key));
      return { id, pair, ...(await sharedKeys(writer)) };
    }),
  );
  const runKeys = new Map<string, Promise<WebKey>>();

  async function unwrapRunKey(recipientKey: { privateKey: WebKey; publicKey: WebKey }, sealed: Bytes): Promise<WebKey> {
    const [enc, wrapped] = [sealed.slice(ENCAPSULATED_AT, WRAPPED_AT), sealed.slice(WRAPPED_AT, NONCE_AT)];
    const secret = await suite.open({ recipientKey, enc: enc.buffer, info: INFO }, wrapped.buffer).catch(damaged);
    return crypto.subtle.importKey('raw', secret, 'AES-GCM', false, ['decrypt']);
  }

  return {
    openListing: (place: Place, envelope: Bytes) =>
      open(
        all.map(({ listingKey }) => listingKey),
        place,
        envelope,
      ),

    /** `unpack` undoes any compression. What it gives must have the id that was asked for. */
    async openContents(id: string, sealed: Bytes, unpack: (packed: Bytes) => Promise<Bytes>): Promise<Bytes> {
      if (sealed.length < NONCE_AT) throw new CryptoError('damaged');
      if (sealed[0] !== FORMAT) throw new CryptoError('unknown-format');
      const keys = all.find((each) => each.id === new DataView(sealed.buffer, sealed.byteOffset).getUint32(1));
      if (!keys) throw new CryptoError('unknown-key');
      const run = toBase64(sealed.subarray(0, NONCE_AT));
      const runKey = runKeys.get(run) ?? unwrapRunKey(keys.pair, sealed);
      runKeys.set(run, runKey);
      const cipher = {
        name: 'AES-GCM',
        iv: sealed.subarray(NONCE_AT, NONCE_AT + NONCE_BYTES),
        additionalData: placeOf(id),
      };
      const padded = await crypto.subtle
        .decrypt(cipher, await runKey, sealed.subarray(NONCE_AT + NONCE_BYTES))
        .catch(damaged);
      if (padded.byteLength < 4) damaged();
      const contents = await unpack(unpad(new Uint8Array(padded)));
      if ((await keys.idOf('contents', contents)) !== id) throw new CryptoError('damaged');
      return contents;
    },
  };
}

export type BackupWriter = Awaited<ReturnType<typeof openBackupWriter>>;
export type BackupReader = Awaited<ReturnType<typeof openBackupReader>>;
