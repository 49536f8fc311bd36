/** Aegis's vault, plain or encrypted. Its format is in `docs/vault.md` of the app's repository. */
import { concat, utf8 } from '@holdfast/crypto';
import { base64, hex } from '@scure/base';
import { importErrors } from '../errors.ts';
import { Collector } from '../readers/collector.ts';
import {
  isObject,
  isYes,
  type Json,
  listOf,
  namesById,
  objectOf,
  objectsOf,
  parseJson,
  textOf,
} from '../readers/json.ts';
import type { Bytes, ReadOptions, ReadResult } from '../types.ts';
import { decodeContents } from '../unpack/text.ts';
import { addressOf, putAccount } from './account.ts';
import { openAesGcm } from './aes-gcm.ts';

const FORMAT = 'Aegis';
const PASSWORD_SLOT = 1;
const MAX_SLOTS = 8;
/** scrypt's N × r × p over all slots, which bounds its memory at 256 MiB too. Aegis uses an eighth of this. */
const MAX_SCRYPT_COST = 2 ** 21;
/** The cost leaves out the hashing of r × p blocks, which is slow when N is small. Aegis has 8. */
const MAX_SCRYPT_BLOCKS = 256;

export const isAegis = (file: Json) => isObject(file.header) && 'slots' in file.header && 'db' in file;

function bytesIn(value: unknown, coding = hex): Bytes {
  try {
    return new Uint8Array(coding.decode(typeof value === 'string' ? value : '?'));
  } catch {
    throw importErrors.cutOff(FORMAT);
  }
}

function open(key: Bytes, sealed: Bytes, parameters: unknown) {
  const { nonce, tag } = objectOf(parameters);
  return openAesGcm(key, bytesIn(nonce), concat([sealed, bytesIn(tag)]));
}

function passwordSlots(header: Json) {
  const slots = objectsOf(header.slots)
    .filter(({ type }) => type === PASSWORD_SLOT)
    .map((slot) => ({ slot, n: Number(textOf(slot.n)), r: Number(textOf(slot.r)), p: Number(textOf(slot.p)) }));
  if (slots.length === 0) throw importErrors.unreadable('No password opens this Aegis file. Export it again.');
  const isValid = ({ n, r, p }: (typeof slots)[number]) =>
    [Math.log2(n), r, p].every((each) => Number.isInteger(each) && each > 0);
  if (!slots.every(isValid)) throw importErrors.cutOff(FORMAT);
  const cost = slots.reduce((sum, { n, r, p }) => sum + n * r * p, 0);
  if (slots.length > MAX_SLOTS || cost > MAX_SCRYPT_COST || slots.some(({ r, p }) => r * p > MAX_SCRYPT_BLOCKS))
    throw importErrors.tooCostly();
  return slots;
}

/** Each slot holds the vault's key under another credential. */
async function decrypt({ header, db }: Json, passphrase: string | undefined): Promise<unknown> {
  const slots = passwordSlots(objectOf(header));
  if (!passphrase) throw importErrors.passphraseRequired(FORMAT, 'Password');
  const { scrypt } = await import('../kdf-library.ts');
  for (const { slot, n, r, p } of slots) {
    const slotKey = await scrypt({
      password: utf8(passphrase),
      salt: bytesIn(slot.salt),
      costFactor: n,
      blockSize: r,
      parallelism: p,
      hashLength: 32,
      outputType: 'binary',
    });
    const key = await open(new Uint8Array(slotKey), bytesIn(slot.key), slot.key_params);
    if (!key) continue;
    const plain = await open(key, bytesIn(db, base64), objectOf(header).params);
    return plain && parseJson(decodeContents(plain, FORMAT));
  }
  throw importErrors.wrongPassphrase('That password does not open this file.');
}

export async function readAegis(file: Json, { passphrase }: ReadOptions): Promise<ReadResult> {
  const vault = objectOf(typeof file.db === 'string' ? await decrypt(file, passphrase) : file.db);
  if (!Array.isArray(vault.entries)) throw importErrors.cutOff(FORMAT);
  const groups = namesById(vault.groups, 'uuid', 'name');
  const collector = new Collector('Aegis JSON');
  collector.addEach(vault.entries, (draft, entry) => {
    const { secret, algo, digits, period, counter, pin } = objectOf(entry.info);
    const address = addressOf(textOf(entry.type), { secret, algorithm: algo, digits, period, counter, pin });
    putAccount(draft, { issuer: textOf(entry.issuer), name: textOf(entry.name), address });
    draft.put('notes', entry.note);
    draft.favorite = isYes(entry.favorite);
    // Before version 3, an entry named its one group.
    draft.tags.push(textOf(entry.group));
    for (const id of listOf(entry.groups)) draft.tags.push(groups.get(textOf(id)) ?? '');
  });
  return collector.finish();
}
