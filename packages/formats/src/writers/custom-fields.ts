import { entriesIn, fieldOf, type Item } from '@holdfast/vault-core/items';

export interface CustomField {
  name: string;
  value: string;
  hidden?: boolean;
}

/**
 * The item's own custom fields, then whatever else has no place in a format. `mappedKeys` names what has one, by an
 * entry's key (`card.pin`) or its field (`card`). Every format has a place for the name, notes and tags.
 */
export function customFields(item: Item, mappedKeys: readonly string[]): CustomField[] {
  const known = new Set(['siteName', 'notes', 'tags', 'fields', ...mappedKeys]);
  const spare = entriesIn(item)
    .filter((entry) => !known.has(entry.key) && !known.has(fieldOf(entry)))
    .map(({ label, value, secret }) => ({ name: label, value, hidden: secret }));
  return [...(item.fields ?? []), ...spare].map(({ name, value, hidden }) => ({
    name,
    value,
    ...(hidden && { hidden }),
  }));
}

export const LOGIN_PARTS = ['username', 'password', 'totp', 'urls'];
