import { ApiError, foldUsername, safetyRoutes } from '@holdfast/contracts';
import { PROVED_HEADER } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { AccountContext } from '../context.ts';
import {
  readCredentials,
  refuseWhileSecuring,
  rotateDeviceId,
  setPassword,
  startOnlySession,
} from '../credentials/credentials.ts';
import { CURRENT_SUITE } from '../credentials/opaque-server.ts';
import { finishExchange, startExchange } from '../sign-in/exchange.ts';
import { rateLimitsFor } from '../sign-in/rate-limits.ts';
import { actorOf } from '../users/change.ts';
import { readUser } from '../users/users.ts';

const OK = { success: true } as const;

/** Proving the master password again, and changing it. */
export function addPasswordRoutes(context: AccountContext): void {
  const { route, db, change, opaque } = context;
  const foldedUsernameOf = async (userId: string) => foldUsername((await readUser(db, userId)).username);

  route(safetyRoutes.startProof, async ({ caller: { userId, deviceId }, body, address }) => {
    const folded = await foldedUsernameOf(userId);
    const rateLimits = rateLimitsFor('proof', folded, address, deviceId);
    return startExchange(context, { folded, request: body.request, rateLimits, provingDevice: deviceId });
  });

  route(safetyRoutes.prove, async ({ caller, body, reply }) => {
    const { userId, epoch } = await finishExchange(context, body, caller.deviceId);
    if ((await readCredentials(db, userId)).epoch !== epoch) throw new ApiError('wrong-credentials');
    await db
      .updateTable('devices')
      .set({ password_at: sql`now()` })
      .where('id', '=', caller.deviceId)
      .execute();
    reply.header(PROVED_HEADER, '1');
    return OK;
  });

  route(safetyRoutes.startPasswordChange, async ({ caller, body }) => ({
    suite: CURRENT_SUITE,
    response: opaque.respondToRegistration(await foldedUsernameOf(caller.userId), body.request),
  }));

  route(safetyRoutes.changePassword, async (call) => {
    const caller = await change(actorOf(call), async (account) => {
      await refuseWhileSecuring(account);
      await setPassword(account, call.body);
      await account.log('password-changed');
      return rotateDeviceId(account);
    });
    startOnlySession(call.reply, caller);
    return OK;
  });
}
