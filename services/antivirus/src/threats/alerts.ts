import { ALERT_KINDS } from '@holdfast/security-core';
import { sql } from 'kysely';
import type { Change } from '../scans/change.ts';
import type { ThreatRow } from '../tables.ts';

const ALERTS_PER_EVENT = 100;

/** An email takes only the kind and the number of alerts, so it names no file. */
function alertOf({ id, status, file_path, detection, occurrence }: ThreatRow) {
  const alert = { kind: 'malware_found', key: id, itemId: null, active: status === 'active' };
  if (!alert.active) return alert;
  const description = `A scan found ${detection.threatName}. Do not open the file: quarantine or delete it.`;
  const particulars = { severity: detection.severity, description, path: ALERT_KINDS.malware_found.path };
  return { ...alert, subject: file_path, occurrence, particulars };
}

/** Each threat has an alert of its own severity for as long as it is active. */
export async function reportAlerts({ trx, emit, userId }: Change, threats: readonly ThreatRow[]): Promise<void> {
  const { rows } = await sql<{ sequence: number }>`select nextval('antivirus.reports') as sequence`.execute(trx);
  const alerts = threats.map(alertOf);
  while (alerts.length > 0)
    emit('alert.reported', { userId, sequence: rows[0]?.sequence ?? 0, alerts: alerts.splice(0, ALERTS_PER_EVENT) });
}
