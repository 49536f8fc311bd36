import { createHash } from 'node:crypto';
import { type Chunk, type IndexEntry, readPackIndex, writePack } from '@holdfast/backup-core/frames';
import { sql } from 'kysely';
import type { BackupContext } from '../context.ts';
import { requireQuota } from '../quota/quota.ts';
import { withUserLock } from '../snapshots/change.ts';
import { touchUnfinished } from '../snapshots/snapshots.ts';
import { lockEnd } from '../snapshots/time.ts';
import { packObject } from '../storage/storage.ts';
import type { Trx } from '../tables.ts';
import { withBuffer } from './buffers.ts';

// Packs are locked for longer than they need be, so that a daily backup does not extend every lock every day.
export const SPARE_DAYS = 4;

/** An unfinished snapshot. */
export interface Draft {
  userId: string;
  id: string;
}

export const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest();

/** One parameter however many there are. Chunk ids have no commas. */
export const idList = (ids: readonly string[]) => sql`string_to_array(${ids.join()}, ',')`;

/** Pins the packs that hold these chunks. Resolves to the ids that no pack holds whole. */
export async function pinChunks(trx: Trx, { userId, id }: Draft, ids: readonly string[]): Promise<string[]> {
  const { rows } = await sql<{ missing: string | null }>`
    with found as (
      select wanted.id, (
        select pack_id from backup.chunks where user_id = ${userId} and chunks.id = wanted.id and not is_damaged
      ) from unnest(${idList(ids)}) as wanted (id)
    ), pinned as (
      insert into backup.pins select distinct ${id}::uuid, pack_id from found where pack_id is not null
      on conflict do nothing returning 1
    ), counted as (
      update backup.snapshots set pin_count = pin_count + (select count(*) from pinned)
      where id = ${id} and exists (select from pinned)
    )
    select string_agg(id, ',') as missing from found where pack_id is null`.execute(trx);
  return rows[0]?.missing?.split(',') ?? [];
}

/**
 * A chunk is replaced only if it is damaged, and every snapshot that needed the old copy then keeps the new one.
 * Resolves to how many of the chunks the index now finds in this pack.
 */
export async function indexPack(
  trx: Trx,
  userId: string,
  packId: string,
  entries: readonly IndexEntry[],
): Promise<number> {
  const rows = entries.map(({ id, offset, length, hash }) => ({
    id,
    start: offset,
    length,
    hash: Buffer.from(hash).toString('hex'),
  }));
  await sql`
    insert into backup.pins
    select distinct snapshot_id, ${packId}::uuid from backup.chunks join backup.pins using (pack_id)
    where is_damaged and user_id = ${userId} and id = any(${idList(rows.map(({ id }) => id))})
    on conflict do nothing`.execute(trx);
  const { numAffectedRows } = await sql`
    insert into backup.chunks (user_id, id, pack_id, start, length, hash)
    select ${userId}::uuid, id, ${packId}::uuid, start, length, decode(hash, 'hex')
    from json_to_recordset(${JSON.stringify(rows)}::text::json) as sent (id text, start integer, length integer, hash text)
    on conflict (user_id, id) do update
      set pack_id = excluded.pack_id, start = excluded.start, length = excluded.length, hash = excluded.hash, is_damaged = false
      where chunks.is_damaged`.execute(trx);
  await trx.updateTable('packs').set({ chunk_count: rows.length }).where('id', '=', packId).execute();
  return Number(numAffectedRows);
}

/** Stores, as one pack, those of these chunks that are not stored yet. */
export function storeChunks(
  context: BackupContext,
  draft: Draft,
  sent: readonly Chunk[],
  quotaShare = 1,
): Promise<void> {
  return withBuffer((buffer) => storePack(context, draft, sent, quotaShare, buffer));
}

async function storePack(
  context: BackupContext,
  draft: Draft,
  sent: readonly Chunk[],
  quotaShare: number,
  buffer: Buffer<ArrayBuffer>,
) {
  const { userId } = draft;
  const byId = new Map(sent.map((chunk) => [chunk.id, chunk]));
  const planned = await withUserLock(context, userId, async (trx) => {
    await touchUnfinished(trx, userId, draft.id);
    const fresh = (await pinChunks(trx, draft, [...byId.keys()])).flatMap((id) => byId.get(id) ?? []);
    if (fresh.length === 0) return undefined;
    const bytes = writePack(
      fresh.map((chunk) => ({ ...chunk, hash: sha256(chunk.bytes) })),
      buffer,
    );
    await requireQuota(context, trx, userId, bytes.length, quotaShare);
    const pack = await trx
      .insertInto('packs')
      .values({ user_id: userId, size: bytes.length, locked_until: lockEnd(SPARE_DAYS) })
      .returningAll()
      .executeTakeFirstOrThrow();
    return { pack, bytes };
  });
  if (!planned) return;

  const { pack, bytes } = planned;
  const version = await context.storage
    .put(packObject(pack).key, bytes, pack.locked_until)
    .catch(async (error: unknown) => {
      // It may have been stored all the same, so the row stays for pruning, but no longer counts against the quota.
      await context.db.updateTable('packs').set({ size: 0 }).where('id', '=', pack.id).execute();
      throw error;
    });
  await withUserLock(context, userId, async (trx) => {
    await touchUnfinished(trx, userId, draft.id);
    await trx.updateTable('packs').set({ is_stored: true, version }).where('id', '=', pack.id).execute();
    const entries = readPackIndex(bytes);
    const isAllHere = (await indexPack(trx, userId, pack.id, entries)) === entries.length;
    // By id, since another run may have stored the same chunk in another pack meanwhile. If not, one id pins this pack.
    await pinChunks(trx, draft, isAllHere ? entries.slice(0, 1).map(({ id }) => id) : [...byId.keys()]);
  });
}
