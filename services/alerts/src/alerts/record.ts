import type { EventData } from '@holdfast/contracts';
import { sql, type Transaction } from 'kysely';
import type { AlertTables } from '../tables.ts';
import { dismissDuplicates, IS_ORIGINAL } from './duplicates.ts';

const IS_SAME = sql`coalesce(alerts.occurrence = excluded.occurrence, true)`;

/**
 * The highest sequence wins, so events may come twice or out of order. A finding that was fixed and comes back, or
 * whose cause is now another, is a new alert, even if the old one was dismissed.
 */
export async function recordReport(
  trx: Transaction<AlertTables>,
  report: EventData<'alert.reported'>,
): Promise<{ changed: boolean; raised: EventData<'alerts.raised'>['alerts'] }> {
  const { userId, sequence, alerts } = report;
  const rows = new Map(
    alerts.map(({ kind, key, itemId, active, subject = null, particulars = null, occurrence = null }) => [
      `${kind} ${key}`,
      { user_id: userId, kind, key, item_id: itemId, subject, particulars, occurrence, sequence, active },
    ]),
  );
  if (rows.size === 0) return { changed: false, raised: [] };
  // In one order, so that two replicas cannot deadlock.
  const sorted = [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
  const changed = await trx
    .insertInto('alerts')
    .values(sorted)
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'kind', 'key'])
        .doUpdateSet({
          sequence,
          particulars: sql`excluded.particulars`,
          subject: sql`excluded.subject`,
          active: sql`excluded.active`,
          occurrence: sql`coalesce(excluded.occurrence, alerts.occurrence)`,
          // One that is back within the hour, as after an Undo, was never fixed.
          dismissed: sql`alerts.dismissed and ${IS_SAME} and (alerts.active or alerts.reported_at > now() - interval '1 hour')`,
          reported_at: sql`now()`,
          created_at: sql`case when alerts.active and (${IS_SAME} or not alerts.dismissed) then alerts.created_at else now() end`,
        })
        .where(sql<boolean>`alerts.sequence < excluded.sequence`),
    )
    .returning(['kind', sql<boolean>`active and not dismissed and created_at = now() and ${IS_ORIGINAL}`.as('isNew')])
    .execute();
  if (alerts.some(({ particulars }) => particulars?.cause)) await dismissDuplicates(trx, userId);
  const counts = new Map<string, number>();
  for (const { kind } of changed.filter(({ isNew }) => isNew)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return { changed: changed.length > 0, raised: [...counts].map(([kind, count]) => ({ kind, count })) };
}
