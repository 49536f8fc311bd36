import type { ItemFilter } from '../items/item.ts';
import { ORDERS } from '../items/order.ts';
import { matching } from '../items/search.ts';
import type { Data } from '../records/content.ts';
import type { IndexedItem } from './indexed-item.ts';
import { VaultIndex } from './vault-index.ts';

type Compare = (a: IndexedItem, b: IndexedItem) => number;

/** What unsent saves make of the records that they change. `undefined` is one that is not an item. */
export interface UnsentItems {
  items: ReadonlyMap<string, IndexedItem | undefined>;
  settings?: Data;
}

interface SortedList {
  order: keyof typeof ORDERS;
  trashed: boolean;
  items: readonly IndexedItem[];
}

const isIn = ({ trashed }: Pick<SortedList, 'trashed'>, item: IndexedItem | undefined): item is IndexedItem =>
  item !== undefined && (item.deletedAt !== undefined) === trashed;

/** With few comparisons, which are most of the cost of sorting. */
function insertSorted(sorted: readonly IndexedItem[], added: IndexedItem[], compare: Compare): IndexedItem[] {
  const merged: IndexedItem[] = [];
  let taken = 0;
  for (const item of added.sort(compare)) {
    let low = taken;
    for (let high = sorted.length; low < high;) {
      const middle = (low + high) >> 1;
      if (compare(sorted[middle] ?? item, item) < 0) low = middle + 1;
      else high = middle;
    }
    for (; taken < low; taken++) merged.push(sorted[taken] ?? item);
    merged.push(item);
  }
  return merged.concat(sorted.slice(taken));
}

/** A vault's items as the user sees them, unsent saves included, for listing and searching. */
export class ItemIndex {
  /** Rises with every change, so that what is worked out from the items can be kept until then. */
  version = 0;
  #synced = new VaultIndex();
  #unsent: UnsentItems = { items: new Map() };
  #lists: SortedList[] = [];
  #tags: string[] | undefined;

  get settings(): Data {
    return this.#unsent.settings ?? this.#synced.settings;
  }

  get(id: string): IndexedItem | undefined {
    return (this.#unsent.items.has(id) ? this.#unsent : this.#synced).items.get(id);
  }

  list({ search = '', sort = 'name', trashed = false, type, tag, favorite }: ItemFilter = {}): readonly IndexedItem[] {
    const [sorted, isFound] = [this.#sorted(sort, trashed), matching(search)];
    if (search.trim() === '' && type === undefined && tag === undefined && !favorite) return sorted;
    return sorted.filter(
      (item) =>
        (type === undefined || item.type === type) &&
        (tag === undefined || item.tags?.includes(tag)) &&
        (!favorite || item.favorite) &&
        isFound(item),
    );
  }

  /** Of the items outside the trash. */
  tags(): string[] {
    if (this.#tags) return this.#tags;
    const found = new Set<string>();
    for (const { tags } of this.list()) if (tags) for (const tag of tags) found.add(tag);
    return (this.#tags = [...found].sort((a, b) => a.localeCompare(b)));
  }

  /** `changed` must hold every id that differs since the last update, unless `synced` is another index altogether. */
  update(synced: VaultIndex, unsent: UnsentItems, changed: ReadonlySet<string>): void {
    const isReplaced = synced !== this.#synced;
    [this.#synced, this.#unsent] = [synced, unsent];
    if (!isReplaced && changed.size === 0) return;
    this.version += 1;
    this.#tags = undefined;
    if (isReplaced) this.#lists = [];
    const current = [...changed].map((id) => this.get(id));
    for (const list of this.#lists) {
      const kept = list.items.filter(({ id }) => !changed.has(id));
      const added = current.filter((item) => isIn(list, item));
      list.items = insertSorted(kept, added, ORDERS[list.order]);
    }
  }

  #sorted(order: SortedList['order'], trashed: boolean): readonly IndexedItem[] {
    const known = this.#lists.find((list) => list.order === order && list.trashed === trashed);
    if (known) return known.items;
    const [unsent, items] = [this.#unsent.items, [] as IndexedItem[]];
    const list = { order, trashed, items };
    for (const item of this.#synced.items.values()) if (isIn(list, item) && !unsent.has(item.id)) items.push(item);
    for (const item of unsent.values()) if (isIn(list, item)) items.push(item);
    items.sort(ORDERS[order]);
    this.#lists.push(list);
    return items;
  }
}
