/**
 * Where no link can ask an owner's consent, the operator decides whether a user may see a value's breaches. Someone
 * at a private server's own computer needs nobody's leave.
 */
import { ApiError, APPROVALS_PER_PAGE, darkWebRoutes } from '@holdfast/contracts';
import { UNAPPROVED_REASONS } from '@holdfast/security-core';
import type { Caller, Emit } from '@holdfast/service-kit';
import { type Selectable, sql, type Transaction } from 'kysely';
import { identifierOf } from './identifier.ts';
import type { QueueLookUp } from './look-ups/look-up-job.ts';
import type { Wanted } from './look-ups/look-up.ts';
import type { DarkWebContext, DarkWebTables, Db } from './tables.ts';

const heldBack = (db: Db, userId: string) =>
  db
    .selectFrom('approvals')
    .select(['key', 'state'])
    .where('user_id', '=', userId)
    .where('state', 'in', ['waiting', 'refused'])
    .$narrowType<{ state: keyof typeof UNAPPROVED_REASONS }>();

/** The user's look-ups that wait for the operator or were refused, by key. */
export async function readHeldBack(db: Db, userId: string) {
  return new Map((await heldBack(db, userId).execute()).map(({ key, state }) => [key, state]));
}

/** Puts it before the operator, unless that has been done. Resolves to why it may not be looked up, or to null. */
export async function seekApproval(db: Db, { userId, key }: Wanted): Promise<string | null> {
  await db
    .insertInto('approvals')
    .values({ user_id: userId, key, state: 'waiting' })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const held = await heldBack(db, userId).where('key', '=', key).executeTakeFirst();
  return held ? UNAPPROVED_REASONS[held.state] : null;
}

export async function countWaiting(db: Db): Promise<number> {
  const { count } = await db
    .selectFrom('approvals')
    .select(sql<number>`count(*)`.as('count'))
    .where('state', '=', 'waiting')
    .executeTakeFirstOrThrow();
  return count;
}

/**
 * Allows all that the user has asked for so far, but for what the operator has refused. It is stored because a
 * scheduled scan has no request to judge by.
 */
export async function allowAll(
  trx: Transaction<DarkWebTables>,
  emit: Emit,
  queueLookUp: QueueLookUp,
  userId: string,
): Promise<void> {
  await sql`insert into dark_web.approvals (user_id, key, state)
    select user_id, key, 'local' from dark_web.subjects where user_id = ${userId}
    union select user_id, key, 'local' from dark_web.wants where user_id = ${userId} and key is not null
    order by key on conflict do nothing`.execute(trx);
  const released = await trx
    .updateTable('approvals')
    .set({ state: 'local' })
    .where('user_id', '=', userId)
    .where('state', '=', 'waiting')
    .returning('key')
    .execute();
  for (const { key } of released) await queueLookUp(trx, emit, userId, key);
}

/** For a request that lists or scans: on a private server, nothing of its user's is left waiting. */
export async function allowIfPrivate(
  { commit }: DarkWebContext,
  queueLookUp: QueueLookUp,
  { caller, isPrivate }: { caller: Caller; isPrivate: boolean },
): Promise<void> {
  if (isPrivate) await commit((trx, emit) => allowAll(trx, emit, queueLookUp, caller.userId));
}

function describe({ id, user_id, key, state, asked_at }: Selectable<DarkWebTables['approvals']>) {
  return { id, userId: user_id, ...identifierOf(key), state, askedAt: asked_at.toISOString() };
}

export function serveApprovals({ db, commit, route }: DarkWebContext, queueLookUp: QueueLookUp): void {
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
