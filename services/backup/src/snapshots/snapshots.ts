import { ApiError, BACKUP_LIMITS, OWNER_WRITER, type Snapshot, type SnapshotDetail } from '@holdfast/contracts';
import { type Kysely, sql } from 'kysely';
import type { BackupTables, StopCause, Trx } from '../tables.ts';
import { ago, NOW } from './time.ts';

type Db = Kysely<BackupTables>;

const SILENCE = `${BACKUP_LIMITS.silenceSeconds} seconds`;
const FAILURES = {
  cancelled: 'It was cancelled.',
  'storage-full': 'There was no room for it.',
  error: 'It was interrupted.',
};

/** For the row named `snapshots`. The copy from before a restore is of a vault that its user did not want, and an export is theirs to delete. */
export const IS_GOOD = sql<boolean>`(snapshots.completed_at is not null and snapshots.suspicion is null and snapshots.reason in ('manual', 'daily'))`;

/** Without a family, one `source` can stand for several folders. Only a credential is sure to be one computer, with one folder at a path. */
const IS_SAME_FOLDER = sql`(snapshots.type = 'vault' or snapshots.family is not null
  or (later.writer = snapshots.writer and snapshots.writer not in ('', ${OWNER_WRITER})))`;

/**
 * Whether a later good snapshot of the same folder, named `later`, meets the condition. A credential's counts only for
 * its own snapshots and those that the owner handed over, or it could have anyone's pruned by backing up nothing.
 */
export function hasSuccessor(condition = sql`true`) {
  const later = sql`select from backup.snapshots as later
    where later.user_id = snapshots.user_id and later.completed_at > snapshots.completed_at
      and later.suspicion is null and later.reason in ('manual', 'daily')
      and later.writer in (snapshots.writer, snapshots.heir, ${OWNER_WRITER}) and ${IS_SAME_FOLDER} and ${condition}`;
  // Two searches, so that each can use an index.
  return sql<boolean>`(exists (${later} and later.source = snapshots.source)
    or exists (${later} and later.former_sources <> '[]' and later.former_sources @> to_jsonb(snapshots.source)))`;
}

export const UNDER_RETIRED_KEY = sql<boolean>`(snapshots.key_id <> (
  select backup_key_id from account.backup_accounts where backup_accounts.user_id = snapshots.user_id))`;
const IS_NEWEST_GOOD = sql<boolean>`(${IS_GOOD} and not ${hasSuccessor()})`;
export const IS_STALLED = sql<boolean>`(touched_at < ${ago(SILENCE)})`;
const HAS_DAMAGE = sql<boolean>`exists (
  select from backup.chunks join backup.pins using (pack_id) where chunks.is_damaged and pins.snapshot_id = snapshots.id)`;

export const noSuchBackup = () => new ApiError('not-found', 'This account has no such backup.');

export const keyRetired = () =>
  new ApiError(
    'conflict',
    'Your account’s keys were replaced, and this backup uses other ones. Sign in again, and start it afresh.',
  );

export function snapshotsOf(db: Db, userId: string) {
  return db
    .selectFrom('snapshots')
    .select([
      'id',
      'user_id',
      'type',
      'reason',
      'source',
      'header',
      'revision',
      'started_at',
      'stopped_by',
      'completed_at',
    ])
    .select(['locked_until', 'manifest_key', 'version', 'suspicion', 'holds', 'is_held'])
    .select(['former_sources', 'family', 'writer', 'key_id'])
    .select([IS_NEWEST_GOOD.as('isNewestGood'), HAS_DAMAGE.as('hasDamage')])
    .select(IS_STALLED.as('isStalled'))
    .select(sql<boolean>`coalesce(locked_until > now(), false)`.as('isLocked'))
    .where('user_id', '=', userId)
    .orderBy(sql`coalesce(completed_at, started_at)`, 'desc');
}

export type SnapshotRow = Awaited<ReturnType<ReturnType<typeof snapshotsOf>['executeTakeFirstOrThrow']>>;

export function describe(row: SnapshotRow): Snapshot {
  const cause = row.completed_at ? null : (row.stopped_by ?? (row.isStalled ? 'error' : null));
  return {
    id: row.id,
    backupType: row.type,
    backupDate: (row.completed_at ?? row.started_at).toISOString(),
    status: row.completed_at ? 'completed' : cause ? 'failed' : 'in_progress',
    failure: cause && FAILURES[cause],
    reason: row.reason,
    source: row.source,
    formerSources: row.former_sources,
    family: row.family,
    writer: row.writer || null,
    header: row.header,
    revision: row.revision,
    lockedUntil: row.locked_until?.toISOString() ?? null,
    suspicion: row.suspicion,
    holds: row.holds,
    kept: row.is_held ? 'held' : row.isNewestGood ? 'newest-good' : null,
    hasDamage: row.hasDamage,
  };
}

export const detail = (row: SnapshotRow & { pages: string[] }): SnapshotDetail => ({
  ...describe(row),
  pages: row.pages,
});

export function findSnapshot(db: Db, userId: string, id: string) {
  return snapshotsOf(db, userId).select('pages').where('id', '=', id).executeTakeFirstOrThrow(noSuchBackup);
}

export async function findCompleted(db: Db, userId: string, id: string) {
  const row = await findSnapshot(db, userId, id);
  if (!row.completed_at) throw new ApiError('conflict', 'Only a completed backup can be restored.');
  return row;
}

/** Changes a backup that is not complete, since nothing can be added to one that is. */
export async function updateUnfinished(trx: Trx, userId: string, id: string, more: { stopped_by?: StopCause } = {}) {
  const row = await trx
    .updateTable('snapshots')
    .set({ touched_at: NOW, ...more })
    .where('user_id', '=', userId)
    .where('id', '=', id)
    .where('completed_at', 'is', null)
    .returning(sql<boolean>`(type = 'folder' and ${UNDER_RETIRED_KEY})`.as('isRetired'))
    .executeTakeFirst();
  if (row) return row;
  await findSnapshot(trx, userId, id);
  throw new ApiError('snapshot-locked', 'This backup is complete, and cannot be changed.');
}

/** Notes that a backup is still going, unless its key was retired meanwhile. A late request does not undo a stop. */
export async function touchUnfinished(trx: Trx, userId: string, id: string): Promise<void> {
  if ((await updateUnfinished(trx, userId, id)).isRetired) throw keyRetired();
}

export async function requireUnderDailyLimit(trx: Trx, userId: string, type: Snapshot['backupType'], most: number) {
  const { count } = await trx
    .selectFrom('snapshots')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('user_id', '=', userId)
    .where('type', '=', type)
    .where('started_at', '>', ago('1 day'))
    .executeTakeFirstOrThrow();
  if (count >= most)
    throw new ApiError('rate-limited', `An account can take ${most} ${type} snapshots a day. Please try again later.`);
}
