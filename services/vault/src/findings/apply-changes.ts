import { type HealthFinding, passwordOccurrence } from '@holdfast/contracts';
import { sql } from 'kysely';
import type { Trx } from '../tables.ts';

const rowsOf = (findings: readonly HealthFinding[]) =>
  sql`select kind, "itemId" as item_id, coalesce(stamp, 0) as stamp from jsonb_to_recordset(${JSON.stringify(findings)}::text::jsonb) as given(kind text, "itemId" uuid, stamp integer)`;

/** Resolves to alerts for the findings that really changed, so that two devices which report the same thing raise it once. */
export async function applyChanges(trx: Trx, userId: string, raised: HealthFinding[], cleared: HealthFinding[]) {
  const removed = await sql<HealthFinding>`
    delete from vault.findings where user_id = ${userId} and (kind, item_id) in (select kind, item_id from (${rowsOf(cleared)}) as cleared)
    returning kind, item_id as "itemId"`.execute(trx);
  // The join keeps out ids that are not in the user's own vault.
  const added = await sql<HealthFinding & { stamp: number; isNew: boolean }>`
    insert into vault.findings (user_id, kind, item_id, stamp)
    select distinct on (kind, item_id) vault_id, kind, item_id, stamp from (${rowsOf(raised)}) as raised
    join vault.records on records.vault_id = ${userId} and records.id = item_id
    on conflict (user_id, kind, item_id) do update set stamp = excluded.stamp where findings.stamp <> excluded.stamp
    returning kind, item_id as "itemId", stamp, xmax = 0 as "isNew"`.execute(trx);
  const alerts = [
    ...removed.rows.map(({ kind, itemId }) => ({ kind, itemId, key: itemId, active: false })),
    ...added.rows.map(({ kind, itemId, stamp }) => ({
      kind,
      itemId,
      key: itemId,
      active: true,
      occurrence: passwordOccurrence(itemId, stamp),
    })),
  ];
  return { alerts, growth: added.rows.filter(({ isNew }) => isNew).length - removed.rows.length };
}
