import {
  entriesIn,
  fieldOf,
  type Item,
  ITEM_TYPES,
  ordinaryFields,
  PASSKEY_FIELD,
  type Passkey,
  passkeysOf,
} from '@holdfast/vault-core/items';
import { TYPE_FIELD } from '../readers/retype.ts';

export interface CustomField {
  name: string;
  value: string;
  hidden?: boolean;
}

/** An import makes a passkey of it again. */
export const passkeyField = (passkey: Passkey): CustomField => ({
  name: PASSKEY_FIELD,
  value: JSON.stringify(passkey),
  hidden: true,
});

/**
 * The item's own custom fields, then whatever else has no place in a format. `mappedKeys` names what has one, by an
 * entry's key (`card.pin`) or its field (`card`). Every format has a place for the name, notes and tags. A network
 * or a PIN gets a field that names its type, unless `type` is among them.
 */
export function customFields(item: Item, mappedKeys: readonly string[]): CustomField[] {
  const known = new Set(['siteName', 'notes', 'tags', 'fields', ...mappedKeys]);
  const passkeys = known.has('passkeys') ? [] : passkeysOf(item).filter(({ id }) => !known.has(`passkeys.${id}`));
  const spare = entriesIn(item)
    .filter((entry) => fieldOf(entry) !== 'passkeys' && !known.has(entry.key) && !known.has(fieldOf(entry)))
    .map(({ label, value, secret }) => ({ name: label, value, hidden: secret }));
  const { type } = item;
  const lacksType = (type === 'wifi' || type === 'pin') && !known.has('type');
  const typeField: CustomField[] = lacksType ? [{ name: TYPE_FIELD, value: ITEM_TYPES[type] }] : [];
  return [...ordinaryFields(item), ...typeField, ...spare, ...passkeys.map(passkeyField)].map(
    ({ name, value, hidden }) => ({
      name,
      value,
      ...(hidden && { hidden }),
    }),
  );
}

export const LOGIN_PARTS = ['username', 'password', 'totp', 'urls'];
