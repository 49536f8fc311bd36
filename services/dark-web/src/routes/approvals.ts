import { ApiError, APPROVALS_PER_PAGE, darkWebRoutes } from '@holdfast/contracts';
import type { Selectable } from 'kysely';
import type { DarkWebContext } from '../context.ts';
import { identifierOf } from '../items/identifier.ts';
import type { DarkWebTables } from '../tables.ts';

function describe({ id, user_id, key, state, asked_at }: Selectable<DarkWebTables['approvals']>) {
  return { id, userId: user_id, ...identifierOf(key), state, askedAt: asked_at.toISOString() };
}

export function addApprovalRoutes({ route, db, commit, queueLookUp }: DarkWebContext): void {
  route(darkWebRoutes.listApprovals, async ({ query: { state, page } }) => {
    const rows = await db
      .selectFrom('approvals')
      .selectAll()
      .where('state', '=', state)
      .orderBy('asked_at')
      .orderBy('id')
      .limit(APPROVALS_PER_PAGE + 1)
      .offset((page - 1) * APPROVALS_PER_PAGE)
      .execute();
    return { approvals: rows.slice(0, APPROVALS_PER_PAGE).map(describe), more: rows.length > APPROVALS_PER_PAGE };
  });

  route(darkWebRoutes.decideApproval, ({ params: { id }, body: { state } }) =>
    commit(async (trx, emit) => {
      const row = await trx
        .updateTable('approvals')
        .set({ state })
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirstOrThrow(
          () => new ApiError('not-found', `There is no look-up ${id}. Its user may have removed the item.`),
        );
      await queueLookUp(trx, emit, row.user_id, row.key);
      return describe(row);
    }),
  );
}
