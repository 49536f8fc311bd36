/** The OPAQUE exchange behind both a sign-in and a fresh proof. */
import { ApiError } from '@holdfast/contracts';
import type { RateLimitRule } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { AccountContext } from '../context.ts';
import { CURRENT_SUITE } from '../credentials/opaque-server.ts';

interface Start {
  folded: string;
  request: string;
  rateLimits: RateLimitRule[];
  /** Set for a fresh proof, which only this device can finish. */
  provingDevice?: string;
}

export async function startExchange(
  { db, opaque, limiter }: AccountContext,
  { folded, request, rateLimits, provingDevice }: Start,
) {
  // The first answer already tells the client whether its password is right, so this is the step to count.
  const receipt = await limiter.spend(...rateLimits);
  const account = await db
    .selectFrom('users')
    .innerJoin('credentials', 'credentials.user_id', 'users.id')
    .select(['id', 'suite', 'opaque_record', 'epoch'])
    .where('folded_username', '=', folded)
    .executeTakeFirst();
  const { serverLoginState: state, loginResponse } = opaque.respondToLogin(folded, request, account?.opaque_record);
  const { id } = await db
    .insertInto('transient_logins')
    .values({
      user_id: account?.id,
      epoch: account?.epoch,
      device_id: provingDevice,
      state,
      receipt,
      expires_at: sql`now() + interval '2 minutes'`,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { loginId: id, suite: account?.suite ?? CURRENT_SUITE, response: loginResponse };
}

/** Each exchange can be finished once. Resolves to whose password was proved, and as of which epoch. */
export async function finishExchange(
  { db, opaque, limiter }: AccountContext,
  { loginId, proof }: { loginId: string; proof: string },
  provingDevice?: string,
) {
  const login = await db
    .deleteFrom('transient_logins')
    .where('id', '=', loginId)
    .where('device_id', 'is not distinct from', provingDevice ?? null)
    .where('expires_at', '>', sql<Date>`now()`)
    .returningAll()
    .executeTakeFirst();
  if (!login || !opaque.isProofValid(login.state, proof) || !login.user_id || !login.epoch)
    throw new ApiError('wrong-credentials');
  await limiter.refund(login.receipt);
  return { userId: login.user_id, epoch: login.epoch };
}
