/** The orders in which items are listed. No two items compare equal. */
import type { IndexedItem } from '../indexing/indexed-item.ts';

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });
const STRENGTHS = ['weak', 'medium', 'strong'];

type Named = Pick<IndexedItem, 'id' | 'siteName' | 'username'>;

const byId = (a: Named, b: Named) => (a.id < b.id ? -1 : 1);
const riskOf = ({ strength, exposed }: IndexedItem) => (exposed ? -1 : (STRENGTHS.indexOf(strength ?? '') + 4) % 4);

export const byName = (a: Named, b: Named): number =>
  collator.compare(a.siteName, b.siteName) || collator.compare(a.username ?? '', b.username ?? '') || byId(a, b);

export const ORDERS = {
  name: byName,
  strength: (a: IndexedItem, b: IndexedItem) => riskOf(a) - riskOf(b) || byName(a, b),
  updated: (a: IndexedItem, b: IndexedItem) =>
    Date.parse(b.savedAt ?? '0') - Date.parse(a.savedAt ?? '0') || byId(a, b),
};
