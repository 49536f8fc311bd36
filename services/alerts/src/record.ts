import type { EventData } from '@holdfast/contracts';
import { sql, type Transaction } from 'kysely';
import type { AlertTables } from './tables.ts';

/**
 * The highest sequence wins, so events may come twice or out of order. A finding that was fixed and comes back is a
 * new alert, even if the old one was dismissed. Resolves to whether anything changed.
 */
export async function recordReport(
  trx: Transaction<AlertTables>,
  report: EventData<'alert.reported'>,
): Promise<boolean> {
  const { userId, sequence, alerts } = report;
  const rows = new Map(
    alerts.map(({ kind, key, itemId, active }) => [
      `${kind} ${key}`,
      { user_id: userId, kind, key, item_id: itemId, sequence, active },
    ]),
  );
  if (rows.size === 0) return false;
  // In one order, so that two replicas cannot deadlock.
  const sorted = [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
  const { numInsertedOrUpdatedRows } = await trx
    .insertInto('alerts')
    .values(sorted)
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'kind', 'key'])
        .doUpdateSet({
          sequence,
          active: sql`excluded.active`,
          // One that is back within the hour, as after an Undo, was never fixed.
          dismissed: sql`alerts.dismissed and (alerts.active or alerts.reported_at > now() - interval '1 hour')`,
          reported_at: sql`now()`,
          created_at: sql`case when alerts.active then alerts.created_at else now() end`,
        })
        .where(sql<boolean>`alerts.sequence < excluded.sequence`),
    )
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}
