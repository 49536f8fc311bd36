import { chunks } from '../chunks.ts';
import type { IndexedItem } from '../indexing/indexed-item.ts';
import { type Item, itemIn } from '../items/item.ts';
import { withoutEdit, yieldingEdit } from '../items/merge-items.ts';
import { isVersioned } from '../records/content.ts';
import type { SyncEngine } from '../sync/engine.ts';
import type { Change } from '../sync/save.ts';

const PURGES_PER_SAVE = 1000;

async function undamagedItems(engine: SyncEngine): Promise<IndexedItem[]> {
  const index = await engine.index();
  return [...index.list(), ...index.list({ trashed: true })].filter(({ damage }) => !damage);
}

/** For each login that an import merged rows into, and that has not been edited since, the change that takes them out. */
async function unmerges(engine: SyncEngine): Promise<{ at: string; change: Change }[]> {
  const ids = (await undamagedItems(engine)).flatMap(({ id, mergedImport }) => (mergedImport ? id : []));
  const view = await engine.readMany(ids, { withHistory: true });
  return view.allItems().flatMap(({ id, isDamaged, item: { mergedImport } = {} }) => {
    const { content } = view.get(id) ?? {};
    const item = mergedImport && !isDamaged && withoutEdit(view, id, mergedImport);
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
export async function lastImport(engine: SyncEngine): Promise<LastImport | null> {
  // An edit takes the import's mark off, so these are as they were imported.
  const added = (await undamagedItems(engine)).flatMap(({ importedAt }) => importedAt ?? []);
  const merged = (await unmerges(engine)).map(({ at }) => at);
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
  const reverts = (await unmerges(engine)).flatMap(({ at, change }) => (at === importedAt ? change : []));
  if (reverts.length > 0) await engine.save(reverts);
  const before = await engine.readAll();
  const purges = before.allItems().flatMap(({ id, item, isDamaged }): Change[] => {
    const { content } = before.get(id) ?? {};
    if (item?.importedAt !== importedAt || isDamaged || !isVersioned(content)) return [];
    return [{ op: 'purge', id, version: content.version }];
  });
  for (const batch of chunks(purges, PURGES_PER_SAVE)) await engine.save(batch);

  const index = await engine.index();
  const isMarked = (was: Item | undefined) => was?.importedAt === importedAt || was?.mergedImport?.at === importedAt;
  const spared = before
    .allItems()
    .filter(({ id, item }) => index.get(id) && !item?.undoneImports?.includes(importedAt))
    .filter(({ id }) => before.historyOf(id).map(itemIn).some(isMarked));
  return { removed: purges.filter(({ id }) => !index.get(id)).length, reverted: reverts.length, spared: spared.length };
}
