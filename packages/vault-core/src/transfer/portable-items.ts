import type { Item, PortableItem } from '../items/item.ts';
import { itemIn } from '../items/describe.ts';
import { listedItems } from '../items/listing.ts';
import { latestFirst } from '../records/content.ts';
import { isUserEdit } from '../records/merge-versions.ts';
import type { Draft } from '../sync/draft.ts';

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
export function portableItems(view: Draft): { items: PortableItem[]; unreadable: number } {
  const listed = [false, true].flatMap((trashed) => listedItems(view, { trashed }));
  const items = listed.flatMap(({ summary: { id, lastUpdated }, item }) => {
    // A version that differs from the next only by a rating is not one that its user ever saw.
    const history = view
      .historyOf(id)
      .sort(latestFirst)
      .flatMap((was, index, all) => {
        const [earlier, next] = [itemIn(was), all[index - 1]?.data ?? item];
        return earlier && next && isUserEdit(earlier, next) ? [{ savedAt: was.savedAt, item: detached(earlier) }] : [];
      });
    return item ? [{ savedAt: lastUpdated ?? undefined, item: detached(item), history }] : [];
  });
  return { items, unreadable: listed.length - items.length };
}
