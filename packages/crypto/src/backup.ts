/**
 * The keys of folder backups. A scheduled run must keep its keys on disk, so they can write backups but not read
 * their contents: each run seals under a key of its own, wrapped by HPKE (RFC 9180) to a public key.
 *
 * A writer is one credential, or the owner with the master password. Each has a secret of its own, from which its
 * ids come, so no writer can make a chunk, page or header that passes for another's. All writers can open all
 * listings, which is how a new one notices an attack. That a listing opens therefore says nothing of who wrote it.
 */
import * as z from 'zod';
import { type Bytes, concat, fromBase64, randomBytes, toBase64, utf8 } from './bytes.ts';
import { keyIdOf, open, type AssociatedData, seal } from './envelope.ts';
import { CryptoError } from './errors.ts';
import { deriveHpkePair, hpke } from './hpke.ts';
import type { DataKeys, KeySet } from './keyring.ts';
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
/** The server chooses this many letters at the start of an id, to keep writers apart. The 160 bits after them are checked. */
const ID_PREFIX_LENGTH = 16;

const ownSecretsSchema = z.object({
  keyId: z.int(),
  publicKey: z.string(),
  ownSecret: z.string(),
  /** For the current backup key and the retired ones. */
  common: z.array(z.object({ keyId: z.int(), listingKey: z.string(), sourceKey: z.string() })),
});
/** Release 0.1 gave every writer the same `secret`. */
const sharedSecretsSchema = z.object({ keyId: z.int(), publicKey: z.string(), secret: z.string() });

/** All that it takes to write a backup. */
export type OwnSecrets = z.output<typeof ownSecretsSchema>;
/** What a credential's file holds. */
export const writerSecretsSchema = z.union([ownSecretsSchema, sharedSecretsSchema]);
export type WriterSecrets = z.output<typeof writerSecretsSchema>;

/** Ids of different purposes never meet, so a file cannot pass for a listing. */
export type IdPurpose = 'contents' | 'listing' | 'header';
type Wrapped = 'run' | 'writer';

const associatedDataOf = (id: string) => utf8(`holdfast/1/backup-contents/${id}`);
const infoOf = (what: Wrapped) => utf8(`holdfast/1/backup-${what}`).buffer;

function damaged(): never {
  throw new CryptoError('damaged');
}

function withKeyId<Keys extends { keyId: number }>(all: readonly Keys[], wanted: number): Keys {
  const found = all.find(({ keyId }) => keyId === wanted);
  if (!found) throw new CryptoError('unknown-key');
  return found;
}

async function commonKeys(keyId: number, shared: Bytes) {
  const derive = async (label: string) => toBase64(await deriveBytes(shared, label));
  return { keyId, listingKey: await derive('backup-listing'), sourceKey: await derive('backup-source-ids') };
}

async function expand({ id: keyId, key }: KeySet['keys'][number]) {
  const root = fromBase64(key);
  const shared = await deriveBytes(root, 'backup-writer');
  const common = await commonKeys(keyId, shared);
  return { keyId, root, shared, common, ...(await deriveHpkePair(root, 'backup-contents')) };
}

async function secretsFor({ backup }: DataKeys, choose: (root: Bytes) => Promise<Bytes>): Promise<OwnSecrets> {
  const all = await Promise.all(backup.keys.map(expand));
  const { keyId, publicKey, root } = withKeyId(all, backup.current);
  return { keyId, publicKey, ownSecret: toBase64(await choose(root)), common: all.map(({ common }) => common) };
}

/** For a new credential. Each call makes another writer. */
export const deriveWriterSecrets = (keys: DataKeys) => secretsFor(keys, () => Promise.resolve(randomBytes(KEY_BYTES)));

/** For whoever has the keyring. It is the same writer on every device, until the backup key is replaced. */
export const deriveOwnerSecrets = (keys: DataKeys) => secretsFor(keys, (root) => deriveBytes(root, 'backup-owner'));

/** A credential from 0.1 gets a secret of its own by way of its token, which no other credential knows. */
export async function secretsOfCredential(saved: WriterSecrets, token: string): Promise<OwnSecrets> {
  if ('ownSecret' in saved) return saved;
  const [{ keyId, publicKey }, shared] = [saved, fromBase64(saved.secret)];
  const ownSecret = toBase64(await deriveBytes(concat([shared, utf8(token)]), 'backup-credential'));
  return { keyId, publicKey, ownSecret, common: [await commonKeys(keyId, shared)] };
}

async function idsUnder(secret: Bytes, primitives = webPrimitives) {
  const idKey = async (purpose: IdPurpose) => primitives.hmacSha256(await deriveBytes(secret, `backup-${purpose}-ids`));
  const idKeys = { contents: await idKey('contents'), listing: await idKey('listing'), header: await idKey('header') };
  const idOf = async (purpose: IdPurpose, bytes: Bytes) => toBase64(await idKeys[purpose](bytes));
  return {
    idOf,
    isIdOf: async (id: string, purpose: IdPurpose, bytes: Bytes) =>
      id.slice(ID_PREFIX_LENGTH) === (await idOf(purpose, bytes)).slice(ID_PREFIX_LENGTH),
  };
}

async function listingOpener(common: OwnSecrets['common']) {
  const keys = await Promise.all(common.map((each) => importSealingKey(fromBase64(each.listingKey), each.keyId)));
  return (associatedData: AssociatedData, envelope: Bytes) => open(keys, associatedData, envelope);
}

/** Seals a secret so that only the keyring opens it. */
async function wrap({ keyId, publicKey }: OwnSecrets, what: Wrapped, secret: Bytes): Promise<Bytes> {
  const recipientPublicKey = await hpke.kem.deserializePublicKey(fromBase64(publicKey).buffer);
  const { enc, ct } = await hpke.seal({ recipientPublicKey, info: infoOf(what) }, secret.slice().buffer);
  const wrapped = concat([Uint8Array.of(FORMAT, 0, 0, 0, 0), new Uint8Array(enc), new Uint8Array(ct)]);
  new DataView(wrapped.buffer).setUint32(1, keyId);
  return wrapped;
}

export async function openBackupWriter(secrets: OwnSecrets, primitives = webPrimitives) {
  const { keyId, common } = secrets;
  const current = withKeyId(common, keyId);
  const [ownSecret, runSecret] = [fromBase64(secrets.ownSecret), randomBytes(KEY_BYTES)];
  const listingKey = await importSealingKey(fromBase64(current.listingKey), keyId);
  const prefix = await wrap(secrets, 'run', runSecret);
  const encrypt = await primitives.aes256Gcm(runSecret);
  const gear = Array.from({ length: 32 }, (_, index) => deriveBytes(ownSecret, `backup-gear-${index}`));
  return {
    keyId,
    ...(await idsUnder(ownSecret, primitives)),
    /** Goes in each header, so that a restore can check this writer's ids. */
    wrappedSecret: toBase64(await wrap(secrets, 'writer', ownSecret)),
    /** Secret, so that the sizes of a known file's chunks cannot be worked out. */
    gear: concat(await Promise.all(gear)),
    /** A folder's id, which is the same for every writer, and the ids that it had under retired keys. */
    async sourcesOf(identity: Bytes) {
      const idUnder = async ({ sourceKey }: typeof current) =>
        toBase64(await (await primitives.hmacSha256(fromBase64(sourceKey)))(identity));
      const retired = common.filter((each) => each !== current);
      return { source: await idUnder(current), formerSources: await Promise.all(retired.map(idUnder)) };
    },
    async sealContents(id: string, parts: readonly Bytes[]): Promise<Bytes[]> {
      const nonce = randomBytes(NONCE_BYTES);
      return [prefix, nonce, ...(await encrypt(nonce, associatedDataOf(id), padParts(parts, PADDING_STEPS)))];
    },
    sealListing: (associatedData: AssociatedData, bytes: Bytes) => seal(listingKey, associatedData, bytes),
    openListing: await listingOpener(common),
  };
}

export async function openBackupReader({ backup }: DataKeys) {
  const all = await Promise.all(backup.keys.map(expand));
  const runKeys = new Map<string, Promise<WebKey>>();

  async function unwrap(what: Wrapped, sealed: Bytes): Promise<Bytes> {
    if (sealed.length < NONCE_AT) damaged();
    if (sealed[0] !== FORMAT) throw new CryptoError('unknown-format');
    const recipientKey = withKeyId(all, new DataView(sealed.buffer, sealed.byteOffset).getUint32(1)).pair;
    const [enc, wrapped] = [sealed.slice(ENCAPSULATED_AT, WRAPPED_AT), sealed.slice(WRAPPED_AT, NONCE_AT)];
    const opening = hpke.open({ recipientKey, enc: enc.buffer, info: infoOf(what) }, wrapped.buffer);
    return new Uint8Array(await opening.catch(damaged));
  }

  async function decrypt(id: string, sealed: Bytes): Promise<Bytes> {
    const run = toBase64(sealed.subarray(0, NONCE_AT));
    const runKey =
      runKeys.get(run) ??
      unwrap('run', sealed).then((secret) => crypto.subtle.importKey('raw', secret, 'AES-GCM', false, ['decrypt']));
    runKeys.set(run, runKey);
    const iv = sealed.subarray(NONCE_AT, NONCE_AT + NONCE_BYTES);
    const padded = await crypto.subtle
      .decrypt(
        { name: 'AES-GCM', iv, additionalData: associatedDataOf(id) },
        await runKey,
        sealed.subarray(NONCE_AT + NONCE_BYTES),
      )
      .catch(damaged);
    if (padded.byteLength < 4) damaged();
    return unpad(new Uint8Array(padded));
  }

  return {
    openListing: await listingOpener(all.map(({ common }) => common)),
    /** Of a header that opens. Whoever had a retired key can forge a whole snapshot under it. */
    isUnderOldKeys: (header: string | null) => keyIdOf(fromBase64(header?.slice(0, 8) ?? '')) !== backup.current,

    /** What checks one writer's work. A header from 0.1 has no `wrappedSecret`, and is under that release's one key. */
    async author(wrappedSecret: Bytes | undefined) {
      const { isIdOf } = await idsUnder(
        wrappedSecret ? await unwrap('writer', wrappedSecret) : withKeyId(all, 1).shared,
      );
      return {
        isIdOf,
        /** `unpack` undoes any compression. What it gives must have the id that was asked for. */
        async openContents(id: string, sealed: Bytes, unpack: (packed: Bytes) => Promise<Bytes>): Promise<Bytes> {
          const contents = await unpack(await decrypt(id, sealed));
          return (await isIdOf(id, 'contents', contents)) ? contents : damaged();
        },
      };
    },
  };
}

export type BackupWriter = Awaited<ReturnType<typeof openBackupWriter>>;
export type BackupReader = Awaited<ReturnType<typeof openBackupReader>>;
export type BackupAuthor = Awaited<ReturnType<BackupReader['author']>>;
