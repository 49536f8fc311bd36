/** What the vault already has, as an import sees it. */
import { itemIn, type Item } from '../items/item.ts';
import type { VaultView } from '../items/vault-view.ts';

export interface InVault {
  item: Item;
  /** Why a row that says no more than this is left out. */
  note: string;
  isCurrent: boolean;
}

/** Earlier versions count, so that an item which was edited after one import does not come back with the next. */
export function versionsIn(view: VaultView): InVault[] {
  const [live, trashed] = [view.items(), view.items({ trashed: true })];
  const known = (item: Item | undefined, note: string, isCurrent = false) => (item ? [{ item, note, isCurrent }] : []);
  const earlier = [...live, ...trashed].flatMap(({ id, item: current }) =>
    view.historyOf(id).flatMap((was) => {
      const item = itemIn(was);
      const merged = item?.mergedImport;
      // History cannot be deleted, so it still has what an undone import had merged.
      if (merged && current?.undoneImports?.includes(merged.at)) return [];
      return merged && !merged.after && !current?.deletedAt
        ? known(item, 'It has been merged into a login in your vault.', true)
        : known(item, 'Your vault has it as an earlier version of an item, in that item’s history.');
    }),
  );
  return [
    ...live.flatMap(({ item }) => known(item, 'It is already in your vault.', true)),
    ...trashed.flatMap(({ item }) => known(item, 'It is in your trash, where you can restore it.')),
    ...earlier,
  ];
}
