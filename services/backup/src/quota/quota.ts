import { ApiError, OWNER_WRITER } from '@holdfast/contracts';
import { formatBytes } from '@holdfast/humanize';
import { type Kysely, sql } from 'kysely';
import type { BackupContext } from '../context.ts';
import { UNDER_RETIRED_KEY } from '../snapshots/snapshots.ts';
import type { BackupTables, Trx } from '../tables.ts';

type Db = Kysely<BackupTables>;

/** Folders that fill the quota, as an attack might, must not stop the vault's snapshots or a last manifest. */
export const QUOTA_OVERDRAFT = 1.1;

/** No new backup can share such a snapshot's chunks, and it can be pruned only after a new one is stored in full. */
const IS_WAITING = sql<boolean>`(type = 'folder' and (writer = '' or heir is not null or ${UNDER_RETIRED_KEY}
  or (writer <> ${OWNER_WRITER} and exists (
    select from backup.snapshots as later where later.user_id = snapshots.user_id and later.source = snapshots.source
      and later.writer = ${OWNER_WRITER} and later.started_at > snapshots.completed_at))))`;

export async function storedBytes(db: Db, userId: string): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select ((select coalesce(sum(size), 0) from backup.packs where user_id = ${userId})
      + (select coalesce(sum(manifest_bytes), 0) from backup.snapshots where user_id = ${userId}))::bigint as bytes`.execute(
    db,
  );
  return rows[0]?.bytes ?? 0;
}

/** What only waiting snapshots use is free, up to a second quota. So no number of new keys gives more than two. */
async function freeBytes(db: Db, userId: string, quotaBytes: number): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    with mine as materialized (
      select id, manifest_bytes, ${IS_WAITING} as is_waiting from backup.snapshots where user_id = ${userId}
    ), unshared as (
      select pack_id from backup.pins join mine on mine.id = snapshot_id group by pack_id having bool_and(is_waiting)
    )
    select ((select coalesce(sum(size), 0) from backup.packs join unshared on pack_id = packs.id)
      + (select coalesce(sum(manifest_bytes), 0) from mine where is_waiting))::bigint as bytes`.execute(db);
  return Math.min(rows[0]?.bytes ?? 0, quotaBytes);
}

export async function usage({ db, quotaBytes }: BackupContext, userId: string) {
  const [stored, waitingBytes] = [await storedBytes(db, userId), await freeBytes(db, userId, quotaBytes)];
  return { usedBytes: Math.max(stored - waitingBytes, 0), waitingBytes, quotaBytes };
}

export async function requireQuota(
  { quotaBytes, storage }: BackupContext,
  trx: Trx,
  userId: string,
  bytes: number,
  share: number,
) {
  const excess = (await storedBytes(trx, userId)) + bytes - quotaBytes * share;
  if (excess <= 0 || excess <= (await freeBytes(trx, userId, quotaBytes))) return;
  const limit = formatBytes(quotaBytes);
  const relief =
    storage.kind === 'folder'
      ? 'Deleting it frees what it took.'
      : 'What it took is freed when its lock ends, in about a month.';
  throw new ApiError(
    'storage-full',
    `This backup would pass your limit of ${limit}, so it failed. Earlier ones are unharmed. ${relief}`,
  );
}
