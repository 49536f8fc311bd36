/** Merging duplicates is a set of ordinary edits, so it syncs, and meets other devices' edits, as any edit does. */
import { HoldfastError } from '@holdfast/contracts';
import { historyOf, isVersioned, type Versioned } from '../records/content.ts';
import { mergeData } from '../records/merge-data.ts';
import { isUserEdit } from '../records/merge-versions.ts';
import type { VaultView } from './vault-view.ts';
import type { Change } from '../sync/save.ts';
import { combine } from './combine.ts';
import { asEdited, editOf, readWritable } from './edits.ts';
import { itemIn, type Item, type MergeReceipt, type SeenItem } from './item.ts';
import { keepingOldPassword } from './old-password.ts';
import { withoutEmptyValues } from './revise.ts';

/** Puts another item's version in the history of `id`. */
export function keepInHistory(id: string, item: Item, savedAt: string): Change {
  const { next: was } = editOf(id, null, withoutEmptyValues(item), { kind: 'item' }, savedAt);
  return { op: 'keep', id: was.version, content: historyOf(id, was) };
}

/** It keeps the time of `base`, so where another device has meanwhile set the same field, that device's value stays. */
export const yieldingEdit = (id: string, base: Versioned, item: Item) =>
  editOf(id, base, withoutEmptyValues(item), base, base.savedAt);

function versionOf(view: VaultView, id: string, version: string | undefined): Item | undefined {
  const { content } = view.get(id) ?? {};
  const versions = [...(isVersioned(content) ? [content] : []), ...view.historyOf(id)];
  return itemIn(versions.find((each) => each.version === version));
}

/** The item without the edit that led from one version to the other. What has been edited since stays. */
export function withoutEdit(view: VaultView, id: string, edit: { before?: string; after?: string }): Item | undefined {
  const [before, after] = [edit.before, edit.after].map((version) => versionOf(view, id, version));
  const current = itemIn(view.get(id)?.content);
  if (!before || !after || !current) return undefined;
  const item = mergeData(after, current, before).data as Item;
  const { strength, exposed } = item.password === current.password ? current : before;
  return withoutEmptyValues({ ...item, strength, exposed });
}

function readAsSeen(view: VaultView, { id, version }: SeenItem) {
  const [read, seen] = [readWritable(view, id), versionOf(view, id, version)];
  if (!seen || read.item.deletedAt || isUserEdit(seen, read.item))
    throw new HoldfastError('conflict', 'One of these items has just changed, so nothing was merged. Look again.');
  return { id, ...read };
}

export function planMerge(view: VaultView, keep: SeenItem, merge: readonly SeenItem[], deletedAt: string) {
  const kept = readAsSeen(view, keep);
  const others = merge.filter(({ id }) => id !== keep.id).map((seen) => readAsSeen(view, seen));
  const item = combine(
    kept.item,
    others.map((other) => other.item),
  );
  // This also makes the merge an edit, which beats a deletion: two devices that each keep another entry lose neither.
  item.mergedFrom = [kept, ...others].flatMap((each) => each.item.mergedFrom ?? []).concat(others.map(({ id }) => id));
  const edit = yieldingEdit(kept.id, kept.content, asEdited(item));
  const changes = others.flatMap(({ id, content, item: other }) => [
    // The trash is emptied in time, and its history with it.
    ...[content, ...view.historyOf(id)].flatMap((was) => {
      const earlier = itemIn(was);
      return earlier ? keepInHistory(kept.id, { ...asEdited(earlier), conflicts: undefined }, was.savedAt) : [];
    }),
    editOf(id, content, asEdited({ ...other, deletedAt }), content),
  ]);
  const receipt: MergeReceipt = {
    id: kept.id,
    before: kept.content.version,
    after: edit.next.version,
    trashed: others.map(({ id }) => id),
  };
  return { changes: keepingOldPassword(view, kept.id, [edit, ...changes]), receipt };
}

export function planUnmerge(view: VaultView, { id, trashed, ...edit }: MergeReceipt): Change[] {
  const restored = trashed.flatMap((otherId) => {
    // One that has been deleted for good stops the undo, since the merged item is then all that is left of it.
    const { content, item } = readWritable(view, otherId);
    return item.deletedAt ? [editOf(otherId, content, { ...item, deletedAt: undefined }, content)] : [];
  });
  const [{ content }, item] = [readWritable(view, id), withoutEdit(view, id, edit)];
  return item ? [...restored, yieldingEdit(id, content, asEdited(item))] : restored;
}
