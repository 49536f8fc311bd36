/**
 * No one should learn a stranger's breaches here, so an address waits for its owner's consent wherever that can be
 * asked for. Only `mail` knows whether it can. If it says that it cannot, the operator's approval takes its place.
 */
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { ApiError, CONFIRM_ADDRESS_PATH, CONFIRMATION_DAYS, darkWebRoutes } from '@holdfast/contracts';
import { databaseTime } from '@holdfast/scan-kit';
import { type Emit, inSeconds, type RateLimiter } from '@holdfast/service-kit';
import { sql } from 'kysely';
import { allowIfPrivate } from './approvals.ts';
import { identifierOf, keyOf, readIdentifier } from './identifier.ts';
import type { QueueLookUp } from './look-ups/look-up-job.ts';
import type { Wanted } from './look-ups/look-up.ts';
import type { DarkWebContext, DarkWebTables, Db } from './tables.ts';

const RESENDS_PER_HOUR = { address: 3, account: 30 };
const ASK_AGAIN = 'Ask for a new one with Resend Link.';
const NO_WORD = "This address may need its owner's confirmation, and the mail service has not answered yet.";

const hashOf = (token: string) => createHash('sha256').update(token).digest();
const isExpired = sql<boolean>`asked_at < ${inSeconds(-CONFIRMATION_DAYS * 24 * 3600)}`;

const confirmationOf = (db: Db, userId: string, key: string) =>
  db
    .selectFrom('confirmations')
    .selectAll()
    .select(isExpired.as('is_expired'))
    .where('user_id', '=', userId)
    .where('key', '=', key);

async function askMail(trx: Db, emit: Emit, userId: string, key: string): Promise<Date> {
  const [token, requestId, now] = [randomBytes(32).toString('base64url'), randomUUID(), await databaseTime(trx)];
  const values = { request_id: requestId, state: 'asked', token_hash: hashOf(token), asked_at: now } as const;
  await trx
    .insertInto('confirmations')
    .values({ user_id: userId, key, ...values })
    .onConflict((conflict) => conflict.columns(['user_id', 'key']).doUpdateSet(values))
    .execute();
  // In the fragment, which browsers send to no server, so that no log holds it.
  const path = `${CONFIRM_ADDRESS_PATH}#${token}`;
  emit('address.confirmation-wanted', { userId, requestId, address: identifierOf(key).value, path });
  return now;
}

/** `mailAskedAt` is set while `mail` has not answered. */
type Consent = 'confirmed' | 'cannot-ask' | { reason: string; mailAskedAt?: Date };

export function seekConfirmation({ commit }: DarkWebContext, { userId, key, freshSince }: Wanted) {
  return commit(async (trx, emit): Promise<Consent> => {
    const row = await confirmationOf(trx, userId, key).forUpdate().executeTakeFirst();
    const address = identifierOf(key).value;
    // Mail may have been set up since, so its "no" lasts no longer than a source's answer does, or an hour.
    const since = Math.max(freshSince.getTime(), (await databaseTime<DarkWebTables>(trx)).getTime() - 3_600_000);
    if (row?.state === 'confirmed') return 'confirmed';
    if (row?.state === 'no-mail' && row.asked_at.getTime() >= since) return 'cannot-ask';
    if (row?.state === 'capped')
      return {
        reason: `This account or ${address} has had too many confirmation links today. Wait a day. ${ASK_AGAIN}`,
      };
    if (row?.state === 'sent') {
      return {
        reason: row.is_expired
          ? `The confirmation link sent to ${address} has expired. ${ASK_AGAIN}`
          : `Waiting for the confirmation link sent to ${address} to be opened.`,
      };
    }
    const isPending = row?.state === 'asked' && !row.is_expired;
    return { reason: NO_WORD, mailAskedAt: isPending ? row.asked_at : await askMail(trx, emit, userId, key) };
  });
}

/** The keys of the user's addresses that wait for a link. */
export async function unconfirmedKeys(db: Db, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('confirmations')
    .select('key')
    .where('user_id', '=', userId)
    .where('state', 'in', ['sent', 'capped'])
    .execute();
  return rows.map(({ key }) => key);
}

export async function serveConfirmations(
  context: DarkWebContext,
  limiter: RateLimiter,
  queueLookUp: QueueLookUp,
): Promise<void> {
  const { db, commit, consume, route } = context;
  await consume('confirmations', 'address.confirmation-handled', ({ data: { userId, requestId, outcome } }) =>
    commit(async (trx, emit) => {
      const row = await trx
        .updateTable('confirmations')
        .set({ state: outcome })
        .where('user_id', '=', userId)
        .where('request_id', '=', requestId)
        .where('state', '=', 'asked')
        .returning('key')
        .executeTakeFirst();
      if (!row) return;
      // The owner is being asked now, so the operator no longer is.
      if (outcome !== 'no-mail')
        await trx.deleteFrom('approvals').where('user_id', '=', userId).where('key', '=', row.key).execute();
      await queueLookUp(trx, emit, userId, row.key);
    }),
  );

  route(darkWebRoutes.confirmAddress, ({ body: { token } }) =>
    commit(async (trx, emit) => {
      const row = await trx
        .selectFrom('confirmations')
        .select(['user_id', 'key', 'state', isExpired.as('is_expired')])
        .where('token_hash', '=', hashOf(token))
        .forUpdate()
        .executeTakeFirstOrThrow(
          () =>
            new ApiError('not-found', 'This link no longer works. A newer one was sent, or the address was removed.'),
        );
      if (row.state !== 'confirmed') {
        if (row.is_expired) throw new ApiError('conflict', 'This link has expired. Ask for a new one in Holdfast.');
        await trx
          .updateTable('confirmations')
          .set({ state: 'confirmed' })
          .where('token_hash', '=', hashOf(token))
          .execute();
        await queueLookUp(trx, emit, row.user_id, row.key);
      }
      return { address: identifierOf(row.key).value };
    }),
  );

  route(darkWebRoutes.listUnconfirmed, async (call) => {
    await allowIfPrivate(context, queueLookUp, call);
    return (await unconfirmedKeys(db, call.caller.userId)).map((key) => identifierOf(key).value);
  });

  route(darkWebRoutes.resendConfirmation, async ({ caller: { userId }, body: { address } }) => {
    const identifier = readIdentifier('email', address);
    const key = identifier ? keyOf(identifier) : '';
    const waiting = (trx: Db) => confirmationOf(trx, userId, key).where('state', 'in', ['asked', 'sent', 'capped']);
    const notWaiting = () => new ApiError('not-found', 'That address is not waiting for a confirmation.');
    await waiting(db).executeTakeFirstOrThrow(notWaiting);
    await limiter.spend(
      { name: `resend ${userId} ${key}`, max: RESENDS_PER_HOUR.address, minutes: 60 },
      { name: `resend ${userId}`, max: RESENDS_PER_HOUR.account, minutes: 60 },
    );
    await commit(async (trx, emit) => {
      await waiting(trx).forUpdate().executeTakeFirstOrThrow(notWaiting);
      await askMail(trx, emit, userId, key);
    });
    return { success: true } as const;
  });
}
