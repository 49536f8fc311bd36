import { FINDING_SEVERITIES, SCAN_LIMITS, type ScanReport, type Threat } from '@holdfast/contracts';
import { sql } from 'kysely';
import { type Change, emitChanged } from '../scans/change.ts';
import { requireScan } from '../scans/scans.ts';
import type { Db, ThreatRow } from '../tables.ts';
import { reportAlerts } from './alerts.ts';

const toThreat = (row: ThreatRow): Threat => ({
  ...row.detection,
  id: row.id,
  filePath: row.file_path,
  fileHash: row.file_hash,
  status: row.status,
  engine: row.engine,
  detectedAt: row.detected_at.toISOString(),
  resolvedAt: row.resolved_at?.toISOString() ?? null,
});

export const threatsOf = (db: Db, userId: string) => db.selectFrom('threats').where('user_id', '=', userId);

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

export async function deleteHistory(change: Change): Promise<void> {
  const { trx, userId } = change;
  await trx.deleteFrom('scans').where('user_id', '=', userId).execute();
  const threats = await trx.deleteFrom('threats').where('user_id', '=', userId).returningAll().execute();
  const active = threats.filter(({ status }) => status === 'active');
  await reportAlerts(
    change,
    active.map((threat) => ({ ...threat, status: 'gone' })),
  );
  emitChanged(change);
}
