import { ITEM_TYPES, type ItemSummary } from '@holdfast/vault-core/items';
import { format } from 'date-fns';

export function formatTime(time: string | null | undefined): string {
  return time ? format(time, 'MMM dd, yyyy HH:mm') : 'N/A';
}

export function nameOf({ siteName, isReadable }: Pick<ItemSummary, 'siteName' | 'isReadable'>): string {
  if (!isReadable) return 'Unreadable record';
  return siteName.trim() === '' ? 'Untitled' : siteName;
}

const NOUNS = new Map(Object.entries({ ...ITEM_TYPES, login: 'Password' }));

/** What messages call an item of this type. */
export const nounFor = (type: string): string => NOUNS.get(type) ?? 'Item';

export const hasPassed = (time: string): boolean => Date.parse(time) <= Date.now();
