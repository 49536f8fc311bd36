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
import { importErrors } from '../errors.ts';
import { parseJson } from '../readers/json.ts';
import type { Bytes, ReadOptions, ReadResult, WriteResult } from '../types.ts';
import { readItemsJson, writeItemsJson } from './items-json.ts';

const MAGIC = utf8('HOLDFAST\0');
const VERSION = 1;
const SALT_AT = MAGIC.length + 2;
const KEY_AT = SALT_AT + 16;
// An envelope of the smallest size.
const ITEMS_AT = KEY_AT + 350;
// More than a vault's export has at the largest size that is read.
const MAX_VALUES = 16_000_000;

export const isSealedFile = (bytes: Bytes) => MAGIC.every((byte, index) => bytes[index] === byte);

/** The cost belongs to the suite, so a file can neither lower nor raise it. */
async function passphraseKey(passphrase: string, salt: Bytes) {
  const { memory: memoryKib, iterations: passes, parallelism: lanes } = ARGON2ID;
  return importSealingKey(
    await argon2(utf8(passphrase.normalize('NFKC')), salt, { type: 'argon2id', memoryKib, passes, lanes }),
  );
}

export async function writeSealedFile(items: readonly PortableItem[], passphrase: string): Promise<WriteResult> {
  const [salt, fileKey] = [randomBytes(KEY_AT - SALT_AT), randomBytes(32)];
  const wrapped = await seal(await passphraseKey(passphrase, salt), ['export-key', VERSION], fileKey);
  const sealed = await seal(await importSealingKey(fileKey), ['export', VERSION], utf8(writeItemsJson(items)));
  return { bytes: concat([MAGIC, Uint8Array.of(VERSION, SUITE), salt, wrapped, sealed]), warnings: [] };
}

export async function readSealedFile(bytes: Bytes, { passphrase }: ReadOptions): Promise<ReadResult> {
  if (bytes.length < ITEMS_AT) throw importErrors.cutOff('Holdfast');
  if (bytes[MAGIC.length] !== VERSION || bytes[MAGIC.length + 1] !== SUITE)
    throw importErrors.unreadable('This file is damaged, or was made by a later version of Holdfast.');
  if (!passphrase) throw importErrors.passphraseRequired('Holdfast');
  const key = await passphraseKey(passphrase, bytes.slice(SALT_AT, KEY_AT));
  const fileKey = await open([key], ['export-key', VERSION], bytes.subarray(KEY_AT, ITEMS_AT)).catch(
    (error: unknown) => {
      throw error instanceof CryptoError && error.code === 'damaged'
        ? importErrors.wrongPassphrase()
        : importErrors.cutOff('Holdfast');
    },
  );
  let text: string;
  try {
    text = fromUtf8(await open([await importSealingKey(fileKey)], ['export', VERSION], bytes.subarray(ITEMS_AT)));
  } catch {
    throw importErrors.cutOff('Holdfast');
  }
  const reading = readItemsJson(parseJson(text, MAX_VALUES));
  if (!reading) throw importErrors.cutOff('Holdfast');
  return reading;
}
