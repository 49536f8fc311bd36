import { itemIn, type Item, type PortableItem } from '../items/item.ts';
import { latestFirst } from '../records/content.ts';
import { isUserEdit } from '../records/merge-versions.ts';
import type { VaultView } from '../items/vault-view.ts';

/** Without the marks that point at this vault's own records and imports. */
export function detached(item: Item): Item {
  const copy = { ...item };
  delete copy.conflicts;
  delete copy.importedAt;
  delete copy.mergedImport;
  delete copy.undoneImports;
  delete copy.mergedFrom;
  return copy;
}

/** Every item that opens, trashed ones too, with its history. */
export function portableItems(view: VaultView): { items: PortableItem[]; unreadable: number } {
  const listed = view.allItems();
  const items = listed.flatMap(({ id, savedAt, item }) => {
    // A version that differs from the next only by a rating is not one that its user ever saw.
    const history = view
      .historyOf(id)
      .sort(latestFirst)
      .flatMap((was, index, all) => {
        const [earlier, next] = [itemIn(was), all[index - 1]?.data ?? item];
        return earlier && next && isUserEdit(earlier, next) ? [{ savedAt: was.savedAt, item: detached(earlier) }] : [];
      });
    return item ? [{ savedAt, item: detached(item), history }] : [];
  });
  return { items, unreadable: listed.length - items.length };
}
