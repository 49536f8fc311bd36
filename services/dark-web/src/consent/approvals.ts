/**
 * Where no link can ask an owner's consent, the operator decides whether a user may see a value's breaches. Someone
 * at a private server's own computer needs no approval.
 */
import { UNAPPROVED_REASONS } from '@holdfast/security-core';
import type { Caller, Emit } from '@holdfast/service-kit';
import { sql, type Transaction } from 'kysely';
import type { DarkWebContext } from '../context.ts';
import type { LookUpRequest, QueueLookUp } from '../look-ups/types.ts';
import type { DarkWebTables, Db } from '../tables.ts';

const unapproved = (db: Db, userId: string) =>
  db
    .selectFrom('approvals')
    .select(['key', 'state'])
    .where('user_id', '=', userId)
    .where('state', 'in', ['waiting', 'refused'])
    .$narrowType<{ state: keyof typeof UNAPPROVED_REASONS }>();

/** The user's look-ups that wait for the operator or were refused, by key. */
export async function readUnapproved(db: Db, userId: string) {
  return new Map((await unapproved(db, userId).execute()).map(({ key, state }) => [key, state]));
}

/** Puts it before the operator, unless that has been done. Resolves to why it may not be looked up, or to null. */
export async function requestApproval(db: Db, { userId, key }: LookUpRequest): Promise<string | null> {
  await db
    .insertInto('approvals')
    .values({ user_id: userId, key, state: 'waiting' })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const held = await unapproved(db, userId).where('key', '=', key).executeTakeFirst();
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
export async function approveAll(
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
  // In order of key, as a scan of several items queues them, so that the two cannot deadlock.
  for (const key of released.map((row) => row.key).sort()) await queueLookUp(trx, emit, userId, key);
}

/** For a request that lists or scans: on a private server, nothing of its user's is left waiting. */
export async function approveIfPrivate(
  { commit, queueLookUp }: DarkWebContext,
  { caller, isPrivate }: { caller: Caller; isPrivate: boolean },
): Promise<void> {
  if (isPrivate) await commit((trx, emit) => approveAll(trx, emit, queueLookUp, caller.userId));
}
