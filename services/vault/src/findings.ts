import {
  ApiError,
  HEALTH_KINDS,
  type HealthFinding,
  healthRoutes,
  LIMITS,
  passwordOccurrence,
} from '@holdfast/contracts';
import { formatNumber } from '@holdfast/humanize';
import type { ServiceContext } from '@holdfast/service-kit';
import { sql, type Transaction } from 'kysely';
import type { VaultTables } from './tables.ts';

/** As many as the largest vault can truly have. The server cannot tell its items from its other records. */
const MAX_FINDINGS = LIMITS.vaultItems * HEALTH_KINDS.length;

const rowsOf = (findings: readonly HealthFinding[]) =>
  sql`select kind, "itemId" as item_id, coalesce(stamp, 0) as stamp from jsonb_to_recordset(${JSON.stringify(findings)}::text::jsonb) as given(kind text, "itemId" uuid, stamp integer)`;

/** Each resolves to the findings that really changed, so that two devices which report the same thing raise it once. */
async function applyChanges(
  trx: Transaction<VaultTables>,
  userId: string,
  raised: HealthFinding[],
  cleared: HealthFinding[],
) {
  const removed = await sql<HealthFinding>`
    delete from vault.findings where user_id = ${userId} and (kind, item_id) in (select kind, item_id from (${rowsOf(cleared)}) as cleared)
    returning kind, item_id as "itemId"`.execute(trx);
  // The join keeps out ids that are not in the vault.
  const added = await sql<HealthFinding & { stamp: number; isNew: boolean }>`
    insert into vault.findings (user_id, kind, item_id, stamp)
    select distinct on (kind, item_id) user_id, kind, item_id, stamp from (${rowsOf(raised)}) as raised
    join vault.records on records.user_id = ${userId} and records.id = item_id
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

/** Only a browser can judge a vault. What it finds is kept here by kind and id, and passed on as alert events. */
export function serveFindings({ route, db, commit }: ServiceContext<VaultTables>): void {
  route(healthRoutes.listFindings, async ({ caller }) => {
    const rows = await db
      .selectFrom('findings')
      .select(['kind', sql<string[]>`array_agg(item_id::text)`.as('ids')])
      .where('user_id', '=', caller.userId)
      .groupBy('kind')
      .execute();
    return Object.fromEntries(rows.map(({ kind, ids }) => [kind, ids]));
  });

  route(healthRoutes.reportFindings, ({ caller: { userId }, body }) =>
    commit(async (trx, emit) => {
      // A device that is behind would undo what a newer one has reported.
      const vault = await trx
        .updateTable('vaults')
        .set({ report_sequence: sql`report_sequence + 1` })
        .where('user_id', '=', userId)
        .where('revision', '=', body.revision)
        .returning('report_sequence')
        .executeTakeFirst();
      const { alerts, growth } = vault
        ? await applyChanges(trx, userId, body.raised, body.cleared)
        : { alerts: [], growth: 0 };
      if (vault && alerts.length > 0) emit('alert.reported', { userId, sequence: vault.report_sequence, alerts });
      const { total } = await trx
        .selectFrom('findings')
        .select(sql<number>`count(*)`.as('total'))
        .where('user_id', '=', userId)
        .executeTakeFirstOrThrow();
      if (growth > 0 && total > MAX_FINDINGS) {
        const limit = formatNumber(MAX_FINDINGS);
        throw new ApiError('conflict', `The server keeps at most ${limit} findings about one vault.`);
      }
      return { accepted: vault !== undefined, total };
    }),
  );
}
