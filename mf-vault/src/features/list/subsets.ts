import { ITEM_TYPES, type ItemFilter } from '@holdfast/vault-core/items';

/** A part of the vault that can be listed by itself. */
export interface Subset {
  /** What stands for it in the address, after `show=`. Never a tag's text, which is secret. */
  id: string;
  label: string;
  filter: Pick<ItemFilter, 'type' | 'tag' | 'favorite'>;
}

const TAG_PREFIX = 'tag-';
const PLURALS: Record<string, string | undefined> = {
  login: 'Logins',
  note: 'Secure notes',
  card: 'Cards',
  identity: 'Identities',
  wifi: 'Wi-Fi networks',
  pin: 'PINs',
};

export const ALL_ITEMS: Subset = { id: '', label: 'All items', filter: {} };
export const FAVORITES: Subset = { id: 'favorites', label: 'Favorites', filter: { favorite: true } };
export const TYPE_SUBSETS = Object.entries(ITEM_TYPES).map(([type, name]): Subset => ({
  id: type,
  label: PLURALS[type] ?? name,
  filter: { type },
}));

export const tagSubset = ({ id, tag }: { id: string; tag: string }): Subset => ({
  id: TAG_PREFIX + id,
  label: tag,
  filter: { tag },
});

export const isTagSubset = (id: string): boolean => id.startsWith(TAG_PREFIX);

export const pathOf = ({ id }: Subset): string => (id ? `/vault?${new URLSearchParams({ show: id })}` : '/vault');
