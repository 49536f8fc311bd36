import {
  type Alert,
  type AlertKindName,
  bySeverity,
  FINDING_SEVERITIES,
  riskLevelOf,
  TEAM_ALERT_PREFIX,
} from '@holdfast/contracts';
import { formatNumber } from '@holdfast/humanize';
import { ALERT_KINDS, type AlertKind, SUMMARY_THRESHOLD } from '@holdfast/security-core';
import { type Kysely, sql } from 'kysely';
import type { AlertTables } from '../tables.ts';
import { IS_ORIGINAL } from './duplicates.ts';

/** A summary has no row. Its id is worked out from its user and kind. */
export const summaryIdIn = (table: string) =>
  sql<string>`md5(${sql.ref(`${table}.user_id`)}::text || ${sql.ref(`${table}.kind`)})::uuid`;

const SEVERITY_RANK = sql`array_position(${[...FINDING_SEVERITIES]}::text[], particulars->>'severity')`;

const isKnown = (kind: string): kind is AlertKindName => Object.hasOwn(ALERT_KINDS, kind);

/** A team's alert brings its own words, so these are only for a summary. */
function wordsFor(kind: string, path: string | undefined): AlertKind | undefined {
  if (isKnown(kind)) return ALERT_KINDS[kind];
  if (!kind.startsWith(TEAM_ALERT_PREFIX)) return undefined;
  const many = `alerts from ${kind.slice(TEAM_ALERT_PREFIX.length)}`;
  return { severity: 'low', title: '', description: '', many, path };
}

export async function listAlerts(db: Kysely<AlertTables>, userId: string): Promise<Alert[]> {
  const active = db
    .selectFrom('alerts')
    .select(['id', 'kind', 'item_id', 'subject', 'particulars', 'created_at', summaryIdIn('alerts').as('summary_id')])
    .select(sql<number>`count(*) over (partition by kind)`.as('count'))
    // A summary is as severe as the worst that it stands for.
    .select(sql<number>`row_number() over (partition by kind order by ${SEVERITY_RANK}, created_at desc)`.as('rank'))
    .where('user_id', '=', userId)
    .where('active', '=', true)
    .where('dismissed', '=', false)
    .where(IS_ORIGINAL);
  const rows = await db
    .selectFrom(active.as('active'))
    .selectAll()
    .where((eb) => eb('count', '<=', SUMMARY_THRESHOLD).or('rank', '=', 1))
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .execute();

  return rows
    .flatMap(({ id, kind, item_id, subject, particulars, created_at, summary_id, count }) => {
      const words = wordsFor(kind, particulars?.path);
      // A kind from a newer service is kept, and listed once this one has text for it.
      if (!words) return [];
      const { severity, title, description, many, path } = words;
      const alert = {
        id,
        type: kind,
        severity: particulars?.severity ?? severity,
        title,
        description,
        vaultId: item_id,
        subject,
        path: path ?? null,
        count: 1,
        createdAt: created_at.toISOString(),
      };
      if (count <= SUMMARY_THRESHOLD) return [{ ...alert, ...particulars }];
      const summary = {
        title: `${formatNumber(count)} ${many}`,
        description: 'There are too many to list one by one.',
      };
      return [{ ...alert, ...summary, id: summary_id, vaultId: null, subject: null, count }];
    })
    .sort((a, b) => bySeverity(a.severity, b.severity))
    .map((alert) => ({ ...alert, severity: riskLevelOf(alert.severity), findingSeverity: alert.severity }));
}
