import { ApiError, FINDING_SEVERITIES, SCAN_LIMITS, type ScanReport, type Threat } from '@holdfast/contracts';
import { type Selectable, sql } from 'kysely';
import { requireScan } from './scans.ts';
import { announce, type AntivirusTables, type Change, type Db, NOW } from './tables.ts';

const ALERTS_PER_EVENT = 500;

const toThreat = (row: Selectable<AntivirusTables['threats']>): Threat => ({
  ...row.detection,
  id: row.id,
  filePath: row.file_path,
  fileHash: row.file_hash,
  status: row.status,
  engine: row.engine,
  detectedAt: row.detected_at.toISOString(),
  resolvedAt: row.resolved_at?.toISOString() ?? null,
});

const threatsOf = (db: Db, userId: string) => db.selectFrom('threats').where('user_id', '=', userId);

export async function listThreats(db: Db, userId: string): Promise<Threat[]> {
  const rows = await threatsOf(db, userId)
    .selectAll()
    .orderBy(sql`status <> 'active'`)
    .orderBy(sql`array_position(${[...FINDING_SEVERITIES]}::text[], detection->>'severity')`)
    .orderBy('detected_at', 'desc')
    .orderBy('file_path')
    .limit(SCAN_LIMITS.listedFiles)
    .execute();
  return rows.map(toThreat);
}

export async function readReport(db: Db, userId: string, scanId: string): Promise<ScanReport> {
  await requireScan(db, userId, scanId);
  const listed = db.selectFrom('listed_files').where('scan_id', '=', scanId);
  const threats = threatsOf(db, userId).selectAll().where('id', 'in', listed.select('threat_id')).orderBy('file_path');
  const files = await listed.select(['file_path', 'reason']).orderBy('place').execute();
  return {
    threats: (await threats.execute()).map(toThreat),
    notScanned: files.flatMap(({ file_path, reason }) => (reason ? { filePath: file_path, reason } : [])),
  };
}

/** An alert lasts while any of its threats is active. It names no file, since it may go out in a letter. */
export async function reportAlerts({ trx, emit, userId }: Change, keys: readonly string[]): Promise<void> {
  const open = await threatsOf(trx, userId).select('alert_key').distinct().where('status', '=', 'active').execute();
  const active = new Set(open.map(({ alert_key }) => alert_key));
  const { rows } = await sql<{ sequence: number }>`select nextval('antivirus.reports') as sequence`.execute(trx);
  const alerts = keys.map((key) => ({ kind: 'malware_found', key, itemId: null, active: active.has(key) }));
  while (alerts.length > 0)
    emit('alert.reported', { userId, sequence: rows[0]?.sequence ?? 0, alerts: alerts.splice(0, ALERTS_PER_EVENT) });
}

export async function setThreatStatus(change: Change, id: string, status: Threat['status']): Promise<void> {
  const changed = await change.trx
    .updateTable('threats')
    .set({ status, resolved_at: status === 'active' ? null : NOW })
    .where('user_id', '=', change.userId)
    .where('id', '=', id)
    .returning('alert_key')
    .executeTakeFirst();
  if (!changed) throw new ApiError('not-found', 'There is no such threat.');
  await reportAlerts(change, [changed.alert_key]);
  announce(change);
}

export async function forgetEverything(change: Change): Promise<void> {
  const { trx, userId } = change;
  await trx.deleteFrom('scans').where('user_id', '=', userId).execute();
  const threats = await trx.deleteFrom('threats').where('user_id', '=', userId).returning('alert_key').execute();
  await reportAlerts(change, [...new Set(threats.map(({ alert_key }) => alert_key))]);
  announce(change);
}
