import { concat, utf8 } from '@holdfast/crypto';
import { base64 } from '@scure/base';
import { argon2 } from '../argon2.ts';
import { importErrors } from '../errors.ts';
import type { Bytes, ReadOptions, ReadResult } from '../types.ts';
import { decodeContents } from '../unpack/text.ts';
import { readBitwarden } from './bitwarden-json.ts';
import { type Json, objectOf, parseJson, textOf } from './json.ts';

const FORMAT = 'Bitwarden';
// Bitwarden's own settings stop at 2,000,000.
const MAX_PBKDF2_ROUNDS = 10_000_000;
const HMAC = { name: 'HMAC', hash: 'SHA-256' };

export const isEncryptedBitwarden = (file: Json) =>
  file.encrypted === true && ['encKeyValidation_DO_NOT_EDIT', 'passwordProtected', 'items'].some((key) => key in file);

/** `2.IV|DATA|MAC` in base 64, where 2 means AES-256-CBC with HMAC-SHA256. */
function parseSealed(value: unknown) {
  // It holds the whole vault, so the limit of one value does not apply.
  const text = typeof value === 'string' ? value : '';
  try {
    const [iv, data, mac] = text
      .slice(2)
      .split('|', 3)
      .map((part) => new Uint8Array(base64.decode(part)));
    if (text.startsWith('2.') && iv && data && mac) return { iv, data, mac };
  } catch {
    // The library's message would quote the file.
  }
  throw importErrors.cutOff(FORMAT);
}

async function deriveKey(file: Json, passphrase: Bytes): Promise<Bytes> {
  const [salt, rounds] = [utf8(textOf(file.salt)), Number(textOf(file.kdfIterations))];
  if (file.kdfType === 1)
    return argon2(passphrase, new Uint8Array(await crypto.subtle.digest('SHA-256', salt)), {
      type: 'argon2id',
      memoryKib: Number(textOf(file.kdfMemory)) * 1024,
      passes: rounds,
      lanes: Number(textOf(file.kdfParallelism)),
    });
  if ((file.kdfType ?? 0) !== 0)
    throw importErrors.unreadable(
      'This Bitwarden file derives its key in a way that Holdfast does not know. Export it as plain JSON.',
    );
  if (rounds > MAX_PBKDF2_ROUNDS) throw importErrors.tooCostly();
  if (!Number.isInteger(rounds) || rounds < 1 || salt.length === 0) throw importErrors.cutOff(FORMAT);
  const key = await crypto.subtle.importKey('raw', passphrase, 'PBKDF2', false, ['deriveBits']);
  return new Uint8Array(
    await crypto.subtle.deriveBits({ name: 'PBKDF2', hash: 'SHA-256', salt, iterations: rounds }, key, 256),
  );
}

/** Bitwarden leaves out HKDF's extract step, which WebCrypto cannot. One block of the expand step is one HMAC. */
async function stretch(master: Bytes) {
  const key = await crypto.subtle.importKey('raw', master, HMAC, false, ['sign']);
  const expand = (info: string) => crypto.subtle.sign('HMAC', key, utf8(`${info}\u0001`));
  return {
    cipher: await crypto.subtle.importKey('raw', await expand('enc'), 'AES-CBC', false, ['decrypt']),
    mac: await crypto.subtle.importKey('raw', await expand('mac'), HMAC, false, ['verify']),
  };
}

export async function readEncryptedBitwarden(file: Json, { passphrase }: ReadOptions): Promise<ReadResult> {
  if (file.passwordProtected !== true)
    throw importErrors.unreadable(
      'This Bitwarden export is tied to its account, and only Bitwarden can open it. Export again as “Password protected” or as plain JSON.',
    );
  const [check, body] = [parseSealed(file.encKeyValidation_DO_NOT_EDIT), parseSealed(file.data)];
  if (!passphrase) throw importErrors.passphraseRequired(FORMAT);
  const keys = await stretch(await deriveKey(file, utf8(passphrase)));
  const isAuthentic = ({ iv, data, mac }: typeof body) =>
    crypto.subtle.verify('HMAC', keys.mac, mac, concat([iv, data]));
  if (!(await isAuthentic(body)))
    throw (await isAuthentic(check)) ? importErrors.cutOff(FORMAT) : importErrors.wrongPassphrase();
  const plain = await crypto.subtle.decrypt({ name: 'AES-CBC', iv: body.iv }, keys.cipher, body.data).catch(() => {
    throw importErrors.cutOff(FORMAT);
  });
  const inner = objectOf(parseJson(decodeContents(new Uint8Array(plain), FORMAT)));
  if (!Array.isArray(inner.items)) throw importErrors.cutOff(FORMAT);
  return { ...readBitwarden(inner), format: 'Bitwarden password-protected JSON' };
}
