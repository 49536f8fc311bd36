import { accountRoutes, ApiError, foldUsername, type SignedIn, type SignInReply } from '@holdfast/contracts';
import { type Call, SIGNED_IN_HEADER } from '@holdfast/service-kit';
import { type Kysely, sql } from 'kysely';
import type { AccountContext } from '../context.ts';
import { hashSecret } from '../credentials/bytes.ts';
import { readCredentials } from '../credentials/credentials.ts';
import { findKnownDevice } from '../devices/devices.ts';
import { requireSessionKind } from '../devices/session-kind.ts';
import { checkSecondFactor } from '../second-factor/check.ts';
import { completeSignIn, type SignInOutcome } from '../sign-in/complete-sign-in.ts';
import { finishExchange, startExchange } from '../sign-in/exchange.ts';
import { rateLimitsFor } from '../sign-in/rate-limits.ts';
import type { AccountTables } from '../tables.ts';

const NOW = sql<Date>`now()`;

function answer(reply: Call<typeof accountRoutes.login>['reply'], outcome: SignInOutcome): SignedIn {
  if (outcome instanceof ApiError) throw outcome;
  reply.header(SIGNED_IN_HEADER, `${outcome.answer.user.id} ${outcome.deviceId}`);
  return outcome.answer;
}

function readTicket(db: Kysely<AccountTables>, ticket: string) {
  return db
    .selectFrom('transient_tickets as ticket')
    .innerJoin('users', 'users.id', 'ticket.user_id')
    .innerJoin('credentials', (join) =>
      join.onRef('credentials.user_id', '=', 'users.id').onRef('credentials.epoch', '=', 'ticket.epoch'),
    )
    .selectAll('ticket')
    .select('folded_username')
    .where('id_hash', '=', hashSecret(ticket))
    .where('expires_at', '>', NOW)
    .executeTakeFirstOrThrow(() => new ApiError('sign-in-expired'));
}

export function addLoginRoutes(context: AccountContext): void {
  const { route, db, change, limiter, payments } = context;

  route(accountRoutes.startLogin, async ({ body, address }) => {
    const folded = foldUsername(body.username);
    const device = await findKnownDevice(db, folded, body.deviceToken);
    return startExchange(context, {
      folded,
      request: body.request,
      rateLimits: rateLimitsFor('sign-in', folded, address, device?.id),
    });
  });

  route(accountRoutes.login, async ({ body, session, address, origin, usesToken, reply }) => {
    requireSessionKind({ body, usesToken });
    const { userId, epoch } = await finishExchange(context, body);
    const outcome = await change({ userId, address }, async (account) => {
      if ((await readCredentials(account.trx, userId)).epoch !== epoch) throw new ApiError('wrong-credentials');
      return completeSignIn(account, payments, {
        epoch,
        origin,
        device: body.device,
        hasFactor: false,
        moveHere: !body.askToMove,
        sessionDevice: session?.deviceId,
      });
    });
    return answer(reply, outcome);
  });

  /** Six digits are few, so there is a limit for the day as well. Guessed codes never use up a security key's tries. */
  async function countAttempt(folded: string, address: string, token: string, { assertion }: SignInReply) {
    const device = await findKnownDevice(db, folded, token);
    const what = assertion ? 'security key' : 'code';
    return limiter.spend(...rateLimitsFor(what, folded, address, device?.id), {
      name: `daily ${what} ${device?.id ?? folded}`,
      max: 30,
      minutes: 24 * 60,
    });
  }

  route(accountRoutes.continueLogin, async ({ body, address, origin, usesToken, reply }) => {
    requireSessionKind({ body, usesToken });
    const { user_id: userId, has_factor, folded_username } = await readTicket(db, body.ticket);
    const receipt = has_factor ? [] : await countAttempt(folded_username, address, body.device.token, body);
    const outcome = await change({ userId, address }, async (account) => {
      // Read again, now that no other request can be using it.
      const { id_hash, epoch, challenge, expires_at } = await readTicket(account.trx, body.ticket);
      const asked = { challenge, origin, isExtension: usesToken };
      if (!has_factor && !(await checkSecondFactor(context, account, body, asked))) {
        await account.log('second-factor-failed', body.device.name);
        return new ApiError('wrong-code', body.assertion && 'That security key is not one of this account’s.');
      }
      await account.trx.deleteFrom('transient_tickets').where('id_hash', '=', id_hash).execute();
      return completeSignIn(account, payments, {
        epoch,
        origin,
        expiresAt: expires_at,
        device: body.device,
        hasFactor: true,
        moveHere: body.moveHere,
        upgrade: body.upgrade,
      });
    });
    if (!(outcome instanceof ApiError && outcome.code === 'wrong-code')) await limiter.refund(receipt);
    return answer(reply, outcome);
  });
}
