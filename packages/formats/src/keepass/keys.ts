/** From a passphrase and a key file to a KDBX file's keys, at a bounded cost. */
import { concat, sha256, utf8 } from '@holdfast/crypto';
import { base64 } from '@scure/base';
import type { KdbxHeader } from 'kdbxweb';
import { argon2 } from '../argon2.ts';
import { importErrors } from '../errors.ts';
import type { Bytes } from '../types.ts';
import { bufferOf, kdbxweb } from './library.ts';

const { Consts, CryptoEngine, Int64, KeyEncryptorAes } = kdbxweb;

/** Several times what KeePass's one-second button picks on a fast computer. */
const MAX_AES_ROUNDS = 300_000_000;
const ARGON2_VERSION = 0x13;

const numberIn = (value: unknown) =>
  value instanceof Int64 ? (value.hi >>> 0) * 2 ** 32 + (value.lo >>> 0) : Number(value);

function bytesIn(value: unknown): Bytes {
  // kdbxweb's types say ArrayBuffer, but the salts that it makes are views.
  if (value instanceof Uint8Array) return new Uint8Array(value);
  if (!(value instanceof ArrayBuffer)) throw importErrors.cutOff('KeePass');
  return new Uint8Array(value);
}

async function aesKdf(secret: Bytes, seed: unknown, rounds: number): Promise<Bytes> {
  if (rounds > MAX_AES_ROUNDS) throw importErrors.tooCostly();
  return new Uint8Array(
    await CryptoEngine.sha256(bufferOf(await KeyEncryptorAes.encrypt(secret, bytesIn(seed), rounds))),
  );
}

function runKdf(secret: Bytes, header: KdbxHeader): Promise<Bytes> {
  if (header.versionMajor < 4) return aesKdf(secret, header.transformSeed, Number(header.keyEncryptionRounds));
  const get = (name: string) => header.kdfParameters?.get(name);
  const id = base64.encode(bytesIn(get('$UUID')));
  if (id === Consts.KdfId.Aes) return aesKdf(secret, get('S'), numberIn(get('R')));
  const type = id === Consts.KdfId.Argon2id ? 'argon2id' : id === Consts.KdfId.Argon2d ? 'argon2d' : undefined;
  if (!type || get('V') !== ARGON2_VERSION || get('K') || get('A'))
    throw importErrors.unreadable(
      'This KeePass file uses a key derivation that Holdfast does not have. Save it again with Argon2id.',
    );
  return argon2(secret, bytesIn(get('S')), {
    type,
    memoryKib: Math.floor(numberIn(get('M')) / 1024),
    passes: numberIn(get('I')),
    lanes: numberIn(get('P')),
  });
}

export interface Credentials {
  /** An empty passphrase gives other keys than none. */
  passphrase?: string;
  /** What `keyInFile` finds. */
  fileKey?: Bytes;
}

export async function keysFor({ passphrase, fileKey }: Credentials, header: KdbxHeader) {
  const parts = [passphrase === undefined ? undefined : await sha256(utf8(passphrase)), fileKey];
  const secret = await sha256(concat(parts.filter((part) => part !== undefined)));
  const seeded = concat([bytesIn(header.masterSeed), await runKdf(secret, header)]);
  return {
    cipherKey: await CryptoEngine.sha256(bufferOf(seeded)),
    hmacKey: await CryptoEngine.sha512(bufferOf(concat([seeded, Uint8Array.of(1)]))),
  };
}
