/** Several services can report one problem. One alert stands for them all, and the others are its duplicates. */
import { type RawBuilder, sql, type Transaction } from 'kysely';
import type { AlertTables } from '../tables.ts';

const IS_NAMED_ORIGINAL = sql`other.user_id = alerts.user_id and other.active
  and other.kind = alerts.particulars->'sameAs'->>'kind' and other.key = alerts.particulars->'sameAs'->>'key'`;
const HAS_SAME_CAUSE = sql`other.user_id = alerts.user_id and other.active
  and other.particulars->>'cause' = alerts.particulars->>'cause'`;
const IS_SAME_OCCURRENCE = sql`coalesce(other.occurrence = alerts.occurrence, true)`;

/** The one that the others name stands for them, or else the oldest active one, unless that was dismissed as something else. */
export const IS_ORIGINAL = sql<boolean>`(particulars->>'cause' is null or (
  not exists (select from alerts.alerts as other where ${IS_NAMED_ORIGINAL})
  and not exists (select from alerts.alerts as other
    where ${HAS_SAME_CAUSE} and (not other.dismissed or ${IS_SAME_OCCURRENCE})
      and (other.created_at, other.id) < (alerts.created_at, alerts.id))))`;

/** Whether an alert is a duplicate of one that meets the condition, which calls it `other`. */
export const isDuplicateOf = (condition: RawBuilder<unknown>) => sql<boolean>`particulars->>'cause' is not null and (
  exists (select from alerts.alerts as other where ${IS_NAMED_ORIGINAL} and ${condition})
  or exists (select from alerts.alerts as other where ${HAS_SAME_CAUSE} and ${condition}))`;

/** Or a dismissed alert would come back as its duplicate, once the first account that found it is removed. */
export async function dismissDuplicates(trx: Transaction<AlertTables>, userId: string): Promise<void> {
  await trx
    .updateTable('alerts')
    .set({ dismissed: true })
    .where('user_id', '=', userId)
    .where('dismissed', '=', false)
    .where(isDuplicateOf(sql`other.dismissed and ${IS_SAME_OCCURRENCE}`))
    .execute();
}
