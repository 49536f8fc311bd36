/** Passkeys that lie in custom fields: as release 0.1 imported them, and as a format with no place for one carries them. */
import type { Item, Passkey } from '../items/item.ts';
import { PASSKEY_NAMES, readPasskey } from './read-passkey.ts';

type Field = NonNullable<Item['fields']>[number];

export const PASSKEY_FIELD = 'Passkey';
export const KEEPASS_PASSKEY_FIELD = /^KP(EX|XC)_PASSKEY_/;
const KEEPASS_KEY = 'KPEX_PASSKEY_PRIVATE_KEY_PEM';
/** Far more than any passkey takes, so that no field can make indexing slow. */
const MAX_LENGTH = 50_000;
const MAX_KEEPASS_FIELDS = 200;

interface Found {
  passkey: Passkey;
  fields: Field[];
}

/** The field has a passkey's private key, usable or not. */
export const holdsPasskey = ({ name, value }: Field): boolean =>
  name === KEEPASS_KEY || (name === PASSKEY_FIELD && value.startsWith('{'));

/** KeePass apps spread a passkey over fields. Merged logins have several keys, and only once what their passkeys share. */
function inKeePassFields(all: readonly Field[]): Found[] {
  const own = all.filter(({ name, value }) => KEEPASS_PASSKEY_FIELD.test(name) && value.length <= MAX_LENGTH);
  if (own.length > MAX_KEEPASS_FIELDS) return [];
  const named = (wanted: string) => own.filter(({ name }) => name === wanted);
  const names = [...new Set(own.map(({ name }) => name))];
  return named(KEEPASS_KEY).flatMap((_, index) => {
    const fields = names.flatMap(
      (name) => named(name)[index] ?? (PASSKEY_NAMES.id.includes(name) ? [] : named(name)[0]) ?? [],
    );
    const passkey = readPasskey(Object.fromEntries(fields.map(({ name, value }) => [name, value])));
    return passkey ? { passkey, fields } : [];
  });
}

export function passkeysInFields(fields: readonly Field[] = []): Found[] {
  if (!fields.some(holdsPasskey)) return [];
  const inJson = fields.flatMap((field) => {
    const passkey = field.name === PASSKEY_FIELD && field.value.length <= MAX_LENGTH && readPasskey(field.value);
    return passkey ? { passkey, fields: [field] } : [];
  });
  return [...inKeePassFields(fields), ...inJson];
}
