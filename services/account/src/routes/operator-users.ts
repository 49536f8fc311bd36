import { ApiError, foldUsername, hasCode, type ManagedUser, userRoutes, USERS_PER_PAGE } from '@holdfast/contracts';
import { type Kysely, sql } from 'kysely';
import type { AccountContext } from '../context.ts';
import { assignPlan } from '../plans/assign-plan.ts';
import type { AccountTables } from '../tables.ts';
import type { Change } from '../users/change.ts';
import { OPERATOR_ACTIONS } from '../users/operator-actions.ts';

const selectUsers = (db: Kysely<AccountTables>) =>
  db
    .selectFrom('users')
    .selectAll()
    .select(sql<number>`(select count(*)::int from account.factors where user_id = users.id)`.as('factors'));

type Row = Awaited<ReturnType<ReturnType<typeof selectUsers>['executeTakeFirstOrThrow']>>;

function describe(row: Row): ManagedUser {
  return {
    id: row.id,
    username: row.username,
    plan: row.subscription_plan,
    createdAt: row.created_at.toISOString(),
    lastSignIn: row.last_sign_in?.toISOString() ?? null,
    secondFactors: row.factors,
    isSuspended: !row.is_active,
    isDeleted: row.closed_by !== null,
    eraseAt: row.erase_at?.toISOString() ?? null,
  };
}

export function addOperatorUserRoutes({ route, db, change }: AccountContext): void {
  function actOn(userId: string, act: (account: Change) => Promise<boolean>) {
    return change({ userId }, async (account) => {
      const changed = await act(account);
      const row = await selectUsers(account.trx).where('id', '=', userId).executeTakeFirstOrThrow();
      return { user: describe(row), changed };
    }).catch((error: unknown) => {
      throw hasCode(error, 'signed-out') ? new ApiError('not-found', 'There is no such account.') : error;
    });
  }

  route(userRoutes.listUsers, async ({ query: { page } }) => {
    const rows = await selectUsers(db)
      .orderBy('folded_username')
      .offset((page - 1) * USERS_PER_PAGE)
      .limit(USERS_PER_PAGE)
      .execute();
    const { total } = await db
      .selectFrom('users')
      .select(sql<number>`count(*)::int`.as('total'))
      .executeTakeFirstOrThrow();
    return { users: rows.map(describe), total };
  });

  route(userRoutes.findUser, async ({ body: { username } }) =>
    describe(
      await selectUsers(db)
        .where('folded_username', '=', foldUsername(username))
        .executeTakeFirstOrThrow(() => new ApiError('not-found', `No account has the username "${username}".`)),
    ),
  );

  route(userRoutes.actOnUser, ({ params, body }) => actOn(params.id, OPERATOR_ACTIONS[body.act]));
  route(userRoutes.setUserPlan, ({ params, body }) => actOn(params.id, (account) => assignPlan(account, body.plan)));
}
