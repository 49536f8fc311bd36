import { ApiError, type NewScan, SCAN_LIMITS, type ScanEngine, type VirusScan } from '@holdfast/contracts';
import { printablePath } from '@holdfast/file-checks/report';
import { plural } from '@holdfast/humanize';
import { inSeconds } from '@holdfast/service-kit';
import { type Selectable, sql } from 'kysely';
import type { AntivirusContext } from '../context.ts';
import { type AntivirusTables, type Db, NOW } from '../tables.ts';
import { type Change, emitChanged, withUserLock } from './change.ts';

const KEPT_SCANS = 100;
/** In the reports of all of a user's scans. A scan goes whole, so that no report is left in part. */
const KEPT_LISTED_FILES = 20_000;
const MAX_RUNNING = 10;

export type ScanRow = Selectable<AntivirusTables['scans']>;

const toScan = (row: ScanRow): VirusScan => ({
  id: row.id,
  scanType: row.scan_type,
  status: row.status,
  source: row.source,
  target: row.target,
  engine: row.engine,
  startTime: row.started_at.toISOString(),
  endTime: row.ended_at?.toISOString() ?? null,
  filesTotal: row.files_total,
  filesLeftOut: row.files_left_out,
  filesScanned: row.files_scanned,
  filesNotScanned: row.files_not_scanned,
  threatsFound: row.threats_found,
});

const scansOf = (db: Db, userId: string) => db.selectFrom('scans').where('user_id', '=', userId);
const recentScansOf = (db: Db, userId: string) => scansOf(db, userId).orderBy('started_at', 'desc').limit(KEPT_SCANS);

export async function listScans(db: Db, userId: string): Promise<VirusScan[]> {
  return (await recentScansOf(db, userId).selectAll().execute()).map(toScan);
}

export async function requireScan(db: Db, userId: string, id: string): Promise<ScanRow> {
  const row = await scansOf(db, userId).selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new ApiError('not-found', 'There is no such scan.');
  return row;
}

export async function requireRunning(db: Db, userId: string, id: string): Promise<ScanRow> {
  const row = await requireScan(db, userId, id);
  if (row.status !== 'running') throw new ApiError('conflict', `This scan has ended: its status is ${row.status}.`);
  return row;
}

/** Or a verdict would be credited to an engine that never saw the file. */
export function requireEngine(scan: ScanRow, kind: ScanEngine['kind']): void {
  if (scan.engine.kind === kind) return;
  const takes =
    scan.engine.kind === 'basic' ? 'runs on the device, and takes only results' : 'is ClamAV’s, and takes only files';
  throw new ApiError('invalid-request', `This scan ${takes}.`);
}

export function requireIndexesInRange(scan: ScanRow, first: number, count: number): void {
  if (first + count > scan.files_total)
    throw new ApiError('invalid-request', 'The batch goes past the number of files that the scan was started with.');
}

/** An active threat outlives the scans that found it. */
async function dropOldScans({ trx, userId }: Change): Promise<void> {
  const listed = sql.lit(SCAN_LIMITS.listedFiles);
  const listedSince = sql<number>`sum(least(threats_found, ${listed}) + least(files_not_scanned, ${listed})) over (order by started_at desc)`;
  const recent = recentScansOf(trx, userId).select(['id', listedSince.as('listed')]);
  await trx
    .deleteFrom('scans')
    .where('user_id', '=', userId)
    .where('status', '<>', 'running')
    .where('id', 'not in', trx.selectFrom(recent.as('recent')).select('id').where('listed', '<=', KEPT_LISTED_FILES))
    .execute();
  await trx
    .deleteFrom('threats')
    .where('user_id', '=', userId)
    .where('status', '<>', 'active')
    .where((eb) =>
      eb.not(eb.exists(eb.selectFrom('listed_files').select('place').whereRef('threat_id', '=', 'threats.id'))),
    )
    .execute();
}

export async function startScan(change: Change, deviceId: string, engine: ScanEngine, scan: NewScan) {
  const running = await scansOf(change.trx, change.userId).select('id').where('status', '=', 'running').execute();
  if (running.length >= MAX_RUNNING)
    throw new ApiError('conflict', `At most ${MAX_RUNNING} of your scans can run at once. Wait for one to end.`);
  const row = await change.trx
    .insertInto('scans')
    .values({
      user_id: change.userId,
      device_id: deviceId,
      computer_id: scan.computerId ?? null,
      scan_type: scan.scanType,
      source: scan.source,
      target: printablePath(scan.target),
      files_total: scan.filesTotal,
      files_left_out: scan.filesLeftOut,
      engine,
      // With no files there is nothing to wait for, and nothing to call clean.
      ...(scan.filesTotal === 0 && { status: 'failed', ended_at: NOW }),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await dropOldScans(change);
  emitChanged(change);
  return toScan(row);
}

/** Other devices learn of its progress from this, and not from every batch. */
export async function continueScan(change: Change, id: string): Promise<VirusScan> {
  const row = await requireRunning(change.trx, change.userId, id);
  await change.trx.updateTable('scans').set({ heard_at: NOW }).where('id', '=', id).execute();
  emitChanged(change);
  return toScan(row);
}

export async function endScan(change: Change, id: string, status: VirusScan['status']): Promise<VirusScan> {
  const { trx, userId } = change;
  const row = await requireScan(trx, userId, id);
  if (row.status !== 'running') return toScan(row);
  const missing = row.files_total - row.files_scanned - row.files_not_scanned;
  if (status === 'completed' && missing > 0)
    throw new ApiError('conflict', `This scan cannot be called completed: it still lacks ${plural(missing, 'file')}.`);
  const ending = { status, ended_at: status === 'interrupted' ? row.heard_at : NOW };
  const ended = await trx
    .updateTable('scans')
    .set(ending)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await trx.deleteFrom('batches').where('scan_id', '=', id).execute();
  emitChanged(change);
  return toScan(ended);
}

/** A closed tab or a killed command never ends its scan. */
export async function interruptStalledScans(context: AntivirusContext): Promise<void> {
  const silent = await context.db
    .selectFrom('scans')
    .select(['id', 'user_id'])
    .where('status', '=', 'running')
    .where('heard_at', '<', inSeconds(-SCAN_LIMITS.silentSeconds))
    .execute();
  for (const { id, user_id } of silent)
    await withUserLock(context, user_id, (change) => endScan(change, id, 'interrupted'));
}
