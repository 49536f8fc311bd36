import { accountRoutes, ApiError, foldUsername } from '@holdfast/contracts';
import { SIGNED_IN_HEADER } from '@holdfast/service-kit';
import type { AccountContext } from './context.ts';
import { recordSignIn } from './devices.ts';
import { hashSecret } from './hash.ts';
import { CURRENT_SUITE } from './opaque-server.ts';
import { readUser } from './users.ts';

const bytes = (base64url: string) => Buffer.from(base64url, 'base64url');
const orNull = (text = '') => (text === '' ? null : text);

export function serveRegistration(context: AccountContext, signUpsPerHour: number): void {
  const { route, db, commit, opaque, limiter } = context;
  const spend = (step: string, address: string) =>
    limiter.spend({ name: `${step} ${address}`, max: signUpsPerHour, minutes: 60 });

  route(accountRoutes.startRegistration, async ({ body, address }) => {
    await spend('sign-up start', address);
    const folded = foldUsername(body.username);
    // An answer for a name that exists would evaluate a password guess outside the sign-in limits.
    const taken = await db.selectFrom('users').select('id').where('folded_username', '=', folded).executeTakeFirst();
    if (taken) throw new ApiError('username-taken');
    return { suite: CURRENT_SUITE, response: opaque.answerRegistration(folded, body.request) };
  });

  route(accountRoutes.register, async ({ body, address, reply }) => {
    await spend('sign-up', address);
    const { user, deviceId } = await commit(async (trx, emit) => {
      const { id: userId } = await trx
        .insertInto('users')
        .values({
          username: body.username,
          folded_username: foldUsername(body.username),
          email: orNull(body.email),
          name: orNull(body.name),
          // This server takes no payments, so the plan that was asked for is active at once.
          subscription_plan: body.subscriptionPlan,
          subscription_date: body.subscriptionPlan === 'none' ? null : new Date(),
        })
        .onConflict((conflict) => conflict.column('folded_username').doNothing())
        .returning('id')
        .executeTakeFirstOrThrow(() => new ApiError('username-taken'));
      await trx
        .insertInto('credentials')
        .values({
          user_id: userId,
          suite: body.suite,
          opaque_record: bytes(body.record),
          password_wrapped_key: bytes(body.passwordWrappedKey),
          recovery_wrapped_key: bytes(body.recoveryWrappedKey),
          recovery_proof_hash: hashSecret(body.recoveryProof),
          keyring_version: body.keyring.version,
          keyring: bytes(body.keyring.envelope),
        })
        .execute();
      emit('account.registered', { userId });
      return { user: await readUser(trx, userId), ...(await recordSignIn(trx, userId, body.device)) };
    });
    reply.header(SIGNED_IN_HEADER, `${user.id} ${deviceId}`);
    return { user };
  });
}
