import { ApiError, HEALTH_KINDS, healthRoutes, LIMITS } from '@holdfast/contracts';
import { formatNumber } from '@holdfast/humanize';
import { sql } from 'kysely';
import type { VaultContext } from '../context.ts';
import { applyChanges } from '../findings/apply-changes.ts';

/** As many as the largest vault can truly have. The server cannot tell its items from its other records. */
const MAX_FINDINGS = LIMITS.vaultItems * HEALTH_KINDS.length;

/** Only a browser can judge a vault. What it finds is kept here by kind and id, and passed on as alert events. */
export function addFindingRoutes({ route, db, commit }: VaultContext): void {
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
        .where('id', '=', userId)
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
