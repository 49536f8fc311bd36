import { type AlertKindName, TEAM_ALERT_PREFIX } from '@holdfast/contracts';
import { EVENT_MEMORY_DAYS, type Retention } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { AlertsContext } from './context.ts';

/** These tell of something that happened once. Any other kind lasts as long as its cause, and so does its dismissal. */
const ONE_OFF_KINDS: AlertKindName[] = [
  'password_recovered',
  'recovery_missed',
  'temporary_password_expired',
  'pairing_answered',
  'emergency_void',
  'emergency_entrusted',
  'emergency_refused',
  'emergency_cancelled',
  'emergency_ended',
  'new_device',
  'server_restored',
  'vault_exported',
];
const IS_ONE_OFF = sql`kind in (${sql.join(ONE_OFF_KINDS)})`;
const alerts = { table: 'alerts.alerts', by: 'reported_at' };

/** A row is what shows a late or repeated event to be a duplicate, so the counts are high. */
const RETENTION: Retention[] = [
  { ...alerts, where: sql`not active`, days: EVENT_MEMORY_DAYS, newest: { count: 100_000, per: ['user_id'] } },
  { ...alerts, where: sql`dismissed and ${IS_ONE_OFF}`, days: EVENT_MEMORY_DAYS },
  { ...alerts, where: sql`active and ${IS_ONE_OFF}`, newest: { count: 10_000, per: ['user_id', 'kind'] } },
  { ...alerts, where: sql`starts_with(kind, ${TEAM_ALERT_PREFIX})`, newest: { count: 1000, per: ['user_id', 'kind'] } },
];

export function addJobs({ retain }: AlertsContext): void {
  retain(RETENTION);
}
