import { accountRoutes, ApiError, foldUsername } from '@holdfast/contracts';
import { type Allowance, SIGNED_IN_HEADER } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { AccountContext } from './context.ts';
import { findKnownDevice, recordSignIn } from './devices.ts';
import { CURRENT_SUITE } from './opaque-server.ts';
import { readUser, readWrappedKeys } from './users.ts';

const NOW = sql<Date>`now()`;

/** A known device has an allowance of its own, so a stranger's guesses cannot lock it out. */
function allowancesFor(folded: string, address: string, deviceId: string | undefined): Allowance[] {
  if (deviceId) return [{ name: `sign-in device ${deviceId}`, max: 10, minutes: 15 }];
  return [
    { name: `sign-in address ${address}`, max: 100, minutes: 15 },
    { name: `sign-in account ${folded}`, max: 10, minutes: 15 },
  ];
}

export function serveLogin({ route, db, commit, every, opaque, limiter }: AccountContext): void {
  route(accountRoutes.startLogin, async ({ body, address }) => {
    const folded = foldUsername(body.username);
    const device = await findKnownDevice(db, folded, body.deviceToken);
    // The first answer already tells the client whether its password is right, so this is the step to count.
    const receipt = await limiter.spend(...allowancesFor(folded, address, device?.id));
    const account = await db
      .selectFrom('users')
      .innerJoin('credentials', 'credentials.user_id', 'users.id')
      .select(['id', 'suite', 'opaque_record'])
      .where('folded_username', '=', folded)
      .where('is_active', '=', true)
      .executeTakeFirst();
    const { serverLoginState, loginResponse } = opaque.answerLogin(folded, body.request, account?.opaque_record);
    const { id } = await db
      .insertInto('transient_logins')
      .values({ user_id: account?.id, state: serverLoginState, receipt, expires_at: sql`now() + interval '2 minutes'` })
      .returning('id')
      .executeTakeFirstOrThrow();
    return { loginId: id, suite: account?.suite ?? CURRENT_SUITE, response: loginResponse };
  });

  route(accountRoutes.login, async ({ body, reply }) => {
    const login = await db
      .deleteFrom('transient_logins')
      .where('id', '=', body.loginId)
      .where('expires_at', '>', NOW)
      .returningAll()
      .executeTakeFirst();
    const userId = login && opaque.isProofValid(login.state, body.proof) ? login.user_id : null;
    if (!login || !userId) throw new ApiError('wrong-credentials');
    await limiter.refund(login.receipt);
    const deviceId = await commit(async (trx, emit) => {
      const { deviceId, isNew } = await recordSignIn(trx, userId, body.device);
      if (isNew) emit('account.device-added', { userId, deviceId });
      return deviceId;
    });
    const answer = { user: await readUser(db, userId), ...(await readWrappedKeys(db, userId)) };
    reply.header(SIGNED_IN_HEADER, `${userId} ${deviceId}`);
    return answer;
  });

  every('Sweeping sign-in attempts', 60_000, async () => {
    await db.deleteFrom('transient_logins').where('expires_at', '<=', NOW).execute();
    await limiter.sweep();
  });
}
