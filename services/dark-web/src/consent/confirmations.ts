/**
 * No one should learn a stranger's breaches here, so an address waits for its owner's consent wherever that can be
 * asked for. Only `mail` knows whether it can. If it says that it cannot, the operator's approval takes its place.
 */
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { CONFIRM_ADDRESS_PATH, CONFIRMATION_DAYS } from '@holdfast/contracts';
import { databaseTime } from '@holdfast/scan-kit';
import { type Emit, inSeconds, type ServiceContext } from '@holdfast/service-kit';
import { sql } from 'kysely';
import { identifierOf } from '../items/identifier.ts';
import type { LookUpRequest } from '../look-ups/types.ts';
import type { DarkWebTables, Db } from '../tables.ts';

const ASK_AGAIN = 'Ask for a new one with Resend Link.';
const MAIL_NOT_ANSWERED = "This address may need its owner's confirmation, and the mail service has not answered yet.";

export const hashToken = (token: string) => createHash('sha256').update(token).digest();
export const isExpired = sql<boolean>`asked_at < ${inSeconds(-CONFIRMATION_DAYS * 24 * 3600)}`;

export const confirmationOf = (db: Db, userId: string, key: string) =>
  db
    .selectFrom('confirmations')
    .selectAll()
    .select(isExpired.as('is_expired'))
    .where('user_id', '=', userId)
    .where('key', '=', key);

export async function requestConfirmationEmail(trx: Db, emit: Emit, userId: string, key: string): Promise<Date> {
  const [token, requestId, now] = [randomBytes(32).toString('base64url'), randomUUID(), await databaseTime(trx)];
  const values = { request_id: requestId, state: 'asked', token_hash: hashToken(token), asked_at: now } as const;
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
export interface Unconfirmed {
  reason: string;
  mailAskedAt?: Date;
}

/** Mail may have been set up since, so its "no" lasts no longer than a source's answer does, or an hour. */
export const noMailCountsFrom = ({ freshSince, now }: LookUpRequest) =>
  new Date(Math.max(freshSince.getTime(), now.getTime() - 3_600_000));

export function requestConfirmation({ commit }: ServiceContext<DarkWebTables>, wanted: LookUpRequest) {
  const { userId, key } = wanted;
  return commit(async (trx, emit): Promise<'confirmed' | 'cannot-ask' | Unconfirmed> => {
    const row = await confirmationOf(trx, userId, key).forUpdate().executeTakeFirst();
    const address = identifierOf(key).value;
    if (row?.state === 'confirmed') return 'confirmed';
    if (row?.state === 'no-mail' && row.asked_at >= noMailCountsFrom(wanted)) return 'cannot-ask';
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
    return {
      reason: MAIL_NOT_ANSWERED,
      mailAskedAt: isPending ? row.asked_at : await requestConfirmationEmail(trx, emit, userId, key),
    };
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
