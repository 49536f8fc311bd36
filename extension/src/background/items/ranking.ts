import type { IndexedItem } from '@holdfast/vault-core';
import { foldText } from '@holdfast/vault-core/items';

type Ranked = Pick<IndexedItem, 'siteName' | 'favorite'>;

/** Enter takes the first result, so a match in the name comes before one in a username or note. Then favourites. */
export function bestFirst<Item extends Ranked>(found: readonly Item[], search: string): Item[] {
  const sought = foldText(search.trim());
  const ranks: Item[][] = [[], [], [], [], [], []];
  for (const item of found) {
    const at = sought === '' ? 0 : foldText(item.siteName).indexOf(sought);
    const closeness = at === 0 ? 0 : at > 0 ? 1 : 2;
    ranks[closeness * 2 + (item.favorite ? 0 : 1)]?.push(item);
  }
  return ranks.flat();
}
