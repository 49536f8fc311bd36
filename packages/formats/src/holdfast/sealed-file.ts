/** Holdfast's encrypted export. docs/developer/formats.md gives the layout. */
import {
  ARGON2ID,
  concat,
  CryptoError,
  fromUtf8,
  importSealingKey,
  open,
  randomBytes,
  seal,
  SUITE,
  utf8,
} from '@holdfast/crypto';
import type { PortableItem } from '@holdfast/vault-core/items';
import { argon2 } from '../argon2.ts';
import { refusals } from '../errors.ts';
import { parseJson } from '../readers/json.ts';
import type { Bytes, Reading, ReadOptions, Written } from '../types.ts';
import { readItemsJson, writeItemsJson } from './items-json.ts';

const MAGIC = utf8('HOLDFAST\0');
const VERSION = 1;
const SALT_AT = MAGIC.length + 2;
const KEY_AT = SALT_AT + 16;
// An envelope of the smallest size.
const ITEMS_AT = KEY_AT + 350;
// More than a vault's export has at the largest size that is read.
const MOST_VALUES = 16_000_000;

export const isSealedFile = (bytes: Bytes) => MAGIC.every((byte, index) => bytes[index] === byte);

/** The cost belongs to the suite, so a file can neither lower nor raise it. */
async function passphraseKey(passphrase: string, salt: Bytes) {
  const { memory: memoryKib, iterations: passes, parallelism: lanes } = ARGON2ID;
  return importSealingKey(
    await argon2(utf8(passphrase.normalize('NFKC')), salt, { type: 'argon2id', memoryKib, passes, lanes }),
  );
}

export async function writeSealedFile(items: readonly PortableItem[], passphrase: string): Promise<Written> {
  const [salt, fileKey] = [randomBytes(KEY_AT - SALT_AT), randomBytes(32)];
  const wrapped = await seal(await passphraseKey(passphrase, salt), ['export-key', VERSION], fileKey);
  const sealed = await seal(await importSealingKey(fileKey), ['export', VERSION], utf8(writeItemsJson(items)));
  return { bytes: concat([MAGIC, Uint8Array.of(VERSION, SUITE), salt, wrapped, sealed]), warnings: [] };
}

export async function readSealedFile(bytes: Bytes, { passphrase }: ReadOptions): Promise<Reading> {
  if (bytes.length < ITEMS_AT) throw refusals.cutOff('Holdfast');
  if (bytes[MAGIC.length] !== VERSION || bytes[MAGIC.length + 1] !== SUITE)
    throw refusals.unreadable('This file is damaged, or was made by a later version of Holdfast.');
  if (!passphrase) throw refusals.passphraseRequired('Holdfast');
  const key = await passphraseKey(passphrase, bytes.slice(SALT_AT, KEY_AT));
  const fileKey = await open([key], ['export-key', VERSION], bytes.subarray(KEY_AT, ITEMS_AT)).catch(
    (error: unknown) => {
      throw error instanceof CryptoError && error.code === 'damaged'
        ? refusals.wrongPassphrase()
        : refusals.cutOff('Holdfast');
    },
  );
  let text: string;
  try {
    text = fromUtf8(await open([await importSealingKey(fileKey)], ['export', VERSION], bytes.subarray(ITEMS_AT)));
  } catch {
    throw refusals.cutOff('Holdfast');
  }
  const reading = readItemsJson(parseJson(text, MOST_VALUES));
  if (!reading) throw refusals.cutOff('Holdfast');
  return reading;
}
