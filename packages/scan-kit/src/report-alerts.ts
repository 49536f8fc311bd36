import { createHash } from 'node:crypto';
import { type EventData, HEALTH_KINDS, type MonitoredType } from '@holdfast/contracts';
import { passwordProblemOf } from '@holdfast/security-core';
import { type Emit, schemaOf } from '@holdfast/service-kit';
import { type Kysely, sql } from 'kysely';
import type { FindingRow, ScanTables } from './tables.ts';
import type { ScanDefinition, Subject } from './types.ts';

export interface Recorder {
  service: Parameters<typeof schemaOf>[0];
  alert: ScanDefinition<unknown>['alert'];
  /** The address or other value whose breaches a subject's findings are about. */
  breached: (subject: Subject<unknown>) => { type: MonitoredType; value: string };
}

type Alert = EventData<'alert.reported'>['alerts'][number];

// Keeps an event well under what NATS carries.
const ALERTS_PER_EVENT = 200;

const digest = (text: string) => createHash('sha256').update(text).digest('base64url');

function toAlert({ alert, breached }: Recorder, subject: Subject<unknown>, finding: FindingRow): Alert {
  const { id, key, resolved_at, details } = finding;
  const { type, severity, description, recommendedAction, occurrence = '' } = details;
  const identity = { kind: type === 'data_breach' ? type : alert.kind, key: id, itemId: null };
  // A cleared alert keeps no word of what it was about.
  if (resolved_at !== null) return { ...identity, active: false };

  const raised = { ...identity, active: true, subject: subject.label, occurrence: digest(`${occurrence} ${severity}`) };
  const particulars = { severity, description: `${description} ${recommendedAction}`, path: alert.path };
  if (type === 'data_breach') {
    const cause = digest(`${breached(subject).value.toLowerCase()} ${key}`);
    return { ...raised, particulars: { ...particulars, cause } };
  }
  const [problem, vaultId] = [passwordProblemOf(type), details.extra?.vaultId];
  if (!problem || !vaultId) return { ...raised, particulars };
  // Password Health reports the same problem of the same login, and so may the scan of another account.
  const sameAs = HEALTH_KINDS.some((kind) => kind === type) ? { kind: type, key: vaultId } : undefined;
  return {
    ...raised,
    occurrence,
    particulars: { ...particulars, title: problem.title, cause: `${type} ${vaultId}`, sameAs },
  };
}

/** Raises or clears the findings' alerts. The subject's row must be locked, so that a later report has the higher sequence. */
export async function reportAlerts(
  trx: Kysely<ScanTables>,
  emit: Emit,
  recorder: Recorder,
  subject: Subject<unknown>,
  changed: FindingRow[],
): Promise<void> {
  const [{ userId }, { service }] = [subject, recorder];
  emit('scans.changed', { userId, service });
  if (changed.length === 0) return;
  const next = await sql<{
    value: number;
  }>`select nextval(${`${schemaOf(service)}.reports`}::regclass) as value`.execute(trx);
  // A finding that changed twice is reported as it ended.
  const latest = new Map(changed.map((finding) => [finding.id, finding]));
  const alerts = [...latest.values()].map((finding) => toAlert(recorder, subject, finding));
  while (alerts.length > 0)
    emit('alert.reported', { userId, sequence: next.rows[0]?.value ?? 0, alerts: alerts.splice(0, ALERTS_PER_EVENT) });
}
