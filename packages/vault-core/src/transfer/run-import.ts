import { chunks } from '../chunks.ts';
import type { SyncEngine } from '../sync/engine.ts';
import type { ImportPlan } from './import-plan.ts';
import { requireRoomFor } from './import-room.ts';

// About what one write to the server holds.
const ITEMS_AT_ONCE = 3400;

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
