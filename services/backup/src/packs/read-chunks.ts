import type { Chunk } from '@holdfast/backup-core/frames';
import { type Selectable, sql } from 'kysely';
import type { BackupContext } from '../context.ts';
import { ago } from '../snapshots/time.ts';
import { packObject } from '../storage/storage.ts';
import type { BackupTables } from '../tables.ts';
import { idList, sha256 } from './write-chunks.ts';

const RESPONSE_BYTES = 8 * 1024 * 1024;
const RESPONSE_PACKS = 32;

/** The `checked_at` of a pack that must be checked before it is relied on. */
export const NEEDS_VERIFYING = new Date(0);

type ChunkRow = Selectable<BackupTables['chunks']>;

/**
 * Reads chunks of one pack, and gives those that are whole. The others are marked, so that the next backup of their
 * files sends them again. A mark goes when a chunk reads well after all, as when a disk comes back.
 */
export async function readFromPack(
  { db, storage }: BackupContext,
  pack: Pick<Selectable<BackupTables['packs']>, 'id' | 'user_id' | 'version'>,
  rows: readonly ChunkRow[],
): Promise<Chunk[]> {
  if (rows.length === 0) return [];
  const start = Math.min(...rows.map((row) => row.start));
  const length = Math.max(...rows.map((row) => row.start + row.length)) - start;
  const stored = (await storage.read(packObject(pack), { start, length })) ?? Buffer.alloc(0);
  const read = rows.map((row) => {
    const bytes = stored.subarray(row.start - start, row.start - start + row.length);
    return { id: row.id, bytes, wasDamaged: row.is_damaged, isDamaged: !sha256(bytes).equals(row.hash) };
  });
  for (const is_damaged of [true, false]) {
    const ids = read
      .filter((each) => each.isDamaged === is_damaged && each.wasDamaged !== is_damaged)
      .map(({ id }) => id);
    if (ids.length > 0)
      await db
        .updateTable('chunks')
        .set({ is_damaged })
        .where('pack_id', '=', pack.id)
        .where('id', 'in', ids)
        .execute();
  }
  // Whatever damaged one may have damaged more. Sparing those just checked lets the checking come to an end.
  if (read.some(({ isDamaged, wasDamaged }) => isDamaged && !wasDamaged)) {
    await db
      .updateTable('packs')
      .set({ checked_at: NEEDS_VERIFYING })
      .where('user_id', '=', pack.user_id)
      .where(sql<boolean>`(checked_at = created_at or checked_at < ${ago('1 hour')})`)
      .execute();
  }
  // Copied, so that a few small chunks do not keep whole packs in memory.
  return read.filter(({ isDamaged }) => !isDamaged).map(({ id, bytes }) => ({ id, bytes: new Uint8Array(bytes) }));
}

/** As many of the first of these as fit one answer. One that is lost or damaged has no bytes. */
export async function readChunks(context: BackupContext, userId: string, ids: readonly string[]): Promise<Chunk[]> {
  const rows = await context.db
    .selectFrom('chunks')
    .innerJoin('packs', 'packs.id', 'chunks.pack_id')
    .selectAll('chunks')
    .select('version')
    .where('chunks.user_id', '=', userId)
    .where(sql<boolean>`chunks.id = any(${idList(ids)})`)
    .execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  const packs = new Map<string, { version: string | null; rows: ChunkRow[] }>();
  let [taken, bytes] = [0, 0];
  for (; taken < ids.length && bytes < RESPONSE_BYTES && packs.size < RESPONSE_PACKS; taken += 1) {
    const row = byId.get(ids[taken] ?? '');
    if (!row) continue;
    bytes += row.length;
    const pack = packs.get(row.pack_id) ?? { version: row.version, rows: [] };
    packs.set(row.pack_id, pack);
    pack.rows.push(row);
  }
  const whole = new Map<string, Chunk>();
  for (const [id, pack] of packs) {
    for (const chunk of await readFromPack(context, { id, user_id: userId, version: pack.version }, pack.rows))
      whole.set(chunk.id, chunk);
  }
  return ids.slice(0, taken).map((id) => whole.get(id) ?? { id, bytes: new Uint8Array() });
}
