/** 2FAS Auth's backup, plain or encrypted. */
import { utf8 } from '@holdfast/crypto';
import { base64 } from '@scure/base';
import { importErrors } from '../errors.ts';
import { Collector } from '../readers/collector.ts';
import { type Json, namesById, objectOf, parseJson, textOf } from '../readers/json.ts';
import type { ReadOptions, ReadResult } from '../types.ts';
import { decodeContents } from '../unpack/text.ts';
import { addressOf, putAccount } from './account.ts';
import { openAesGcm } from './aes-gcm.ts';

const FORMAT = '2FAS';
// The app fixes this, and the file does not state it.
const PBKDF2_ROUNDS = 10_000;

export const isTwoFas = (file: Json) => 'schemaVersion' in file && ('services' in file || 'servicesEncrypted' in file);

/** `DATA:SALT:IV` in base 64. */
function parseSealed(value: unknown) {
  try {
    const parts = typeof value === 'string' ? value.split(':', 3) : [];
    const [data, salt, iv] = parts.map((part) => new Uint8Array(base64.decode(part)));
    if (data && salt && iv) return { data, salt, iv };
  } catch {
    // The library's message would quote the file.
  }
  throw importErrors.cutOff(FORMAT);
}

async function open({ data, salt, iv }: ReturnType<typeof parseSealed>, passphrase: string) {
  const secret = await crypto.subtle.importKey('raw', utf8(passphrase), 'PBKDF2', false, ['deriveBits']);
  const settings = { name: 'PBKDF2', hash: 'SHA-256', salt, iterations: PBKDF2_ROUNDS };
  return openAesGcm(new Uint8Array(await crypto.subtle.deriveBits(settings, secret, 256)), iv, data);
}

async function decrypt(file: Json, passphrase: string | undefined): Promise<unknown> {
  const sealed = parseSealed(file.servicesEncrypted);
  if (!passphrase) throw importErrors.passphraseRequired(FORMAT, 'Password');
  const plain = await open(sealed, passphrase);
  if (plain) return parseJson(decodeContents(plain, FORMAT));
  // `reference` is a fixed text under the same password, so it tells a wrong password from damage.
  if (file.reference && (await open(parseSealed(file.reference), passphrase))) throw importErrors.cutOff(FORMAT);
  throw importErrors.wrongPassphrase('That password does not open this file.');
}

export async function readTwoFas(file: Json, { passphrase }: ReadOptions): Promise<ReadResult> {
  const services = file.servicesEncrypted ? await decrypt(file, passphrase) : file.services;
  if (!Array.isArray(services)) throw importErrors.cutOff(FORMAT);
  const groups = namesById(file.groups, 'id', 'name');
  const collector = new Collector('2FAS backup');
  collector.addEach(services, (draft, service) => {
    const { tokenType, account, label, issuer, algorithm, digits, period, counter } = objectOf(service.otp);
    const kind = textOf(tokenType).trim().toLowerCase() || 'totp';
    const pace = kind === 'hotp' ? { counter: counter ?? 0 } : { period };
    putAccount(draft, {
      // The app shows `name`, which starts as the issuer and which the user may have changed.
      issuer: textOf(service.name) || textOf(issuer),
      name: textOf(account ?? label),
      address: addressOf(kind, { secret: service.secret, algorithm, digits, ...pace }),
    });
    if (textOf(issuer).toLowerCase() !== draft.name.toLowerCase()) draft.field('Issuer', issuer, false);
    draft.tags.push(groups.get(textOf(service.groupId)) ?? '');
    draft.savedAt = service.updatedAt;
  });
  return collector.finish();
}
