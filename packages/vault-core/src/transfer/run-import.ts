import { itemIn } from '../items/describe.ts';
import type { Item } from '../items/item.ts';
import { listedItems } from '../items/listing.ts';
import { withoutEdit, yieldingEdit } from '../items/merge-items.ts';
import { isVersioned } from '../records/content.ts';
import type { Draft } from '../sync/draft.ts';
import type { SyncEngine } from '../sync/engine.ts';
import { chunks } from '../chunks.ts';
import type { Change } from '../sync/save.ts';
import type { ImportPlan } from './import-plan.ts';
import { requireRoomFor } from './import-room.ts';

// About what one write to the server holds.
const ITEMS_AT_ONCE = 3400;
const UNDO_ROUNDS = 5;

export interface ImportProgress {
  /** Safe on this device. */
  added: number;
  total: number;
}

export interface ImportOutcome extends ImportProgress {
  importedAt: string;
  /** How many logins of the vault took in rows. */
  updated: number;
  /** Whether it was cancelled before all was saved. */
  isCutShort: boolean;
  /** Why the server does not have them all yet. They are sent when it can be reached. */
  unsentBecause: string | null;
}

/** Each batch is saved whole or not at all, so whatever stops this, planning again finds exactly what is left. */
export async function runImport(
  engine: SyncEngine,
  { importedAt, additions, merges }: ImportPlan,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (progress: ImportProgress) => void } = {},
): Promise<ImportOutcome> {
  await requireRoomFor(engine, [...additions, ...merges]);
  const progress = { added: 0, total: additions.length };
  let sending: Promise<unknown> | undefined;
  for (const batch of chunks(additions, ITEMS_AT_ONCE)) {
    if (signal?.aborted) break;
    await engine.save(batch.flat());
    progress.added += batch.length;
    onProgress?.({ ...progress });
    // One batch is saved while the last is sent. With no server, all are saved without waiting.
    const before = sending;
    if (!engine.status.error) sending = engine.sync('send');
    await before;
  }
  const updated = signal?.aborted ? 0 : merges.length;
  if (updated > 0) await engine.save(merges.flat());
  const { unsent, error } = await engine.sync('send');
  return {
    ...progress,
    importedAt,
    updated,
    isCutShort: progress.added < progress.total || updated < merges.length,
    unsentBecause: unsent > 0 ? (error?.message ?? 'The vault needs a repair first.') : null,
  };
}

const allItems = (view: Draft) => [false, true].flatMap((trashed) => listedItems(view, { trashed }));
/** An edit takes the import's mark off, so these are as they were imported. */
const importedItems = (view: Draft) => allItems(view).filter(({ item }) => item?.importedAt);

function purgeIfSound(view: Draft, id: string): Change[] {
  const { content, damage } = view.get(id) ?? {};
  return damage || !isVersioned(content) ? [] : [{ op: 'purge', id, version: content.version }];
}

/** For each login that an import merged rows into, and that has not been edited since, the change that takes them out. */
function unmerges(view: Draft): { at: string; change: Change }[] {
  return allItems(view).flatMap(({ summary: { id, damage }, item: { mergedImport } = {} }) => {
    const { content } = view.get(id) ?? {};
    const item = mergedImport && !damage && withoutEdit(view, id, mergedImport);
    if (!item || !isVersioned(content)) return [];
    const { at } = mergedImport;
    return { at, change: yieldingEdit(id, content, { ...item, undoneImports: [...(item.undoneImports ?? []), at] }) };
  });
}

export interface LastImport {
  importedAt: string;
  /** The items that it added, and the logins that it merged rows into, which an undo would take back. */
  count: number;
  updated: number;
}

/** The latest import that has anything left to undo, on this device or any other. */
export function lastImport(view: Draft): LastImport | null {
  const added = importedItems(view).flatMap(({ item, summary }) =>
    purgeIfSound(view, summary.id).length > 0 ? (item?.importedAt ?? []) : [],
  );
  const merged = unmerges(view).map(({ at }) => at);
  const importedAt = [...new Set([...added, ...merged])].sort().at(-1);
  const countIn = (times: string[]) => times.filter((time) => time === importedAt).length;
  return importedAt ? { importedAt, count: countIn(added), updated: countIn(merged) } : null;
}

export interface UndoOutcome {
  removed: number;
  /** Logins that are again as they were before rows were merged into them. */
  reverted: number;
  spared: number;
}

/** Deletes for good what one import added, takes back what it merged, and spares whatever has been edited since, anywhere. */
export async function undoImport(engine: SyncEngine, importedAt: string): Promise<UndoOutcome> {
  await engine.sync();
  const reverts = unmerges(engine.view).flatMap(({ at, change }) => (at === importedAt ? change : []));
  if (reverts.length > 0) await engine.save(reverts);
  const untouched = () =>
    importedItems(engine.view)
      .filter(({ item }) => item?.importedAt === importedAt)
      .flatMap(({ summary }) => purgeIfSound(engine.view, summary.id));
  const wanted = untouched();
  // A purge does nothing to an item that has meanwhile been rated in the background, so it goes round again.
  for (let [round, changes] = [0, wanted]; round < UNDO_ROUNDS && changes.length > 0; round += 1, changes = untouched())
    for (const batch of chunks(changes, 1000)) await engine.save(batch);
  const { view } = engine;
  const isMarked = (was: Item | undefined) => was?.importedAt === importedAt || was?.mergedImport?.at === importedAt;
  const spared = allItems(view).filter(
    ({ summary, item }) =>
      !item?.undoneImports?.includes(importedAt) && view.historyOf(summary.id).map(itemIn).some(isMarked),
  );
  return {
    removed: wanted.filter(({ id }) => !itemIn(view.get(id)?.content)).length,
    reverted: reverts.length,
    spared: spared.length,
  };
}
