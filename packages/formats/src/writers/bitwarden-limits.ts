/** What Bitwarden's server takes. One value that is too long makes it refuse the whole file. */
import { utf8 } from '@holdfast/crypto';
import type { CustomField } from './custom-fields.ts';

/** The version, the IV, the MAC and their separators, around an encrypted string's ciphertext. */
const FRAMING = 72;
const BLOCK_BYTES = 16;

/** The server counts the characters of the encrypted string, which is padded AES-CBC in base64. */
const bytesWithin = (characters: number) =>
  Math.floor((Math.floor((characters - FRAMING) / 4) * 3) / BLOCK_BYTES) * BLOCK_BYTES - 1;

/** In bytes of UTF-8. */
export const MAX_BYTES = {
  /** The name of an item, folder or field, a username, an authenticator key, and each part of a card or identity. */
  short: bytesWithin(1000),
  /** A password, old or new, and a field's value. */
  value: bytesWithin(5000),
  /** A note, or an address. */
  long: bytesWithin(10_000),
};

/** Bitwarden's import drops any more, and says nothing. */
export const MAX_OLD_PASSWORDS = 5;
/** At once, on Bitwarden's own servers. */
export const MAX_IMPORTED = { items: 7000, folders: 2000 };
/** Of an item's 500,000 encrypted characters, this many go to its addresses and as many to its fields. The rest covers all else. */
export const LIST_CHARACTERS = 220_000;

/** At least what a value takes in an encrypted item, with the JSON around it and an address's checksum. */
export const encryptedSize = (text: string) => Math.ceil((utf8(text).length * 4) / 3) + 320;

export const fits = (text: string, maxBytes: number) => utf8(text).length <= maxBytes;

/** The longest start that fits. It never ends inside a character. */
export function truncateToBytes(text: string, maxBytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(maxBytes)).read);
}

export const shortenName = (name: string, maxBytes = MAX_BYTES.short) =>
  fits(name, maxBytes) ? name : `${truncateToBytes(name, maxBytes - utf8('…').length)}…`;

/** Room in a name for saying which part it is. */
export const SUFFIX_BYTES = 40;

function splitField({ name, value, hidden }: CustomField): CustomField[] {
  if (fits(value, MAX_BYTES.value)) return [{ name, value, hidden }];
  const parts: string[] = [];
  for (let rest = value; rest !== ''; rest = rest.slice(parts.at(-1)?.length))
    parts.push(truncateToBytes(rest, MAX_BYTES.value));
  return parts.map((part, index) => ({ name: `${name} (part ${index + 1} of ${parts.length})`, value: part, hidden }));
}

/** The field itself if it fits. Otherwise numbered parts, and a further field for a name that had to be shortened. */
export function fitField(field: CustomField): CustomField[] {
  const isWhole = fits(field.value, MAX_BYTES.value);
  if (fits(field.name, MAX_BYTES.short - (isWhole ? 0 : SUFFIX_BYTES))) return splitField(field);
  return [
    ...splitField({ ...field, name: shortenName(field.name, MAX_BYTES.short - SUFFIX_BYTES) }),
    ...splitField({ name: 'Full name of the field above', value: field.name }),
  ];
}

/** Cuts a list into groups whose sizes add up to at most `max`. There is always a first, which may be empty. */
export function splitBySize<Each>(all: readonly Each[], sizeOf: (each: Each) => number, max: number): Each[][] {
  const runs: Each[][] = [[]];
  let size = 0;
  for (const each of all) {
    size += sizeOf(each);
    if (size > max) {
      runs.push([]);
      size = sizeOf(each);
    }
    runs.at(-1)?.push(each);
  }
  return runs;
}
