import type { EventData } from '@holdfast/contracts';
import { sql, type Transaction } from 'kysely';
import { IS_FIRST } from './list.ts';
import type { AlertTables } from './tables.ts';

const IS_SAME_OCCASION = sql`alerts.particulars->>'occasion' is not distinct from excluded.particulars->>'occasion'`;

/**
 * The highest sequence wins, so events may come twice or out of order. A finding that was fixed and comes back is a
 * new alert, even if the old one was dismissed.
 */
export async function recordReport(
  trx: Transaction<AlertTables>,
  report: EventData<'alert.reported'>,
): Promise<{ changed: boolean; raised: EventData<'alerts.raised'>['alerts'] }> {
  const { userId, sequence, alerts } = report;
  const rows = new Map(
    alerts.map(({ kind, key, itemId, active, subject = null, particulars = null }) => [
      `${kind} ${key}`,
      { user_id: userId, kind, key, item_id: itemId, subject, particulars, sequence, active },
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
          // One that is back within the hour, as after an Undo, was never fixed.
          dismissed: sql`alerts.dismissed and ${IS_SAME_OCCASION} and (alerts.active or alerts.reported_at > now() - interval '1 hour')`,
          reported_at: sql`now()`,
          created_at: sql`case when alerts.active and (${IS_SAME_OCCASION} or not alerts.dismissed) then alerts.created_at else now() end`,
        })
        .where(sql<boolean>`alerts.sequence < excluded.sequence`),
    )
    .returning(['kind', sql<boolean>`active and not dismissed and created_at = now() and ${IS_FIRST}`.as('isNew')])
    .execute();
  const counts = new Map<string, number>();
  for (const { kind } of changed.filter(({ isNew }) => isNew)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return { changed: changed.length > 0, raised: [...counts].map(([kind, count]) => ({ kind, count })) };
}
