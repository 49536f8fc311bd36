import { ApiError, foldUsername, safetyRoutes } from '@holdfast/contracts';
import { PROVED_HEADER } from '@holdfast/service-kit';
import { actorOf } from './change.ts';
import type { AccountContext } from './context.ts';
import {
  leaveOldSessions,
  readCredentials,
  refuseWhileSecuring,
  setPassword,
  startSessionAlone,
} from './credentials.ts';
import { CURRENT_SUITE } from './opaque-server.ts';
import { allowancesFor } from './sign-in/allowances.ts';
import { finishExchange, startExchange } from './sign-in/exchange.ts';
import { readUser } from './users.ts';

const OK = { success: true } as const;

/** Proving the master password again, and changing it. */
export function servePassword(context: AccountContext): void {
  const { route, db, change, opaque } = context;
  const foldedNameOf = async (userId: string) => foldUsername((await readUser(db, userId)).username);

  route(safetyRoutes.startProof, async ({ caller: { userId, deviceId }, body, address }) => {
    const folded = await foldedNameOf(userId);
    const allowances = allowancesFor('proof', folded, address, deviceId);
    return startExchange(context, { folded, request: body.request, allowances, provingDevice: deviceId });
  });

  route(safetyRoutes.prove, async ({ caller, body, reply }) => {
    const { userId, epoch } = await finishExchange(context, body, caller.deviceId);
    if ((await readCredentials(db, userId)).epoch !== epoch) throw new ApiError('wrong-credentials');
    reply.header(PROVED_HEADER, '1');
    return OK;
  });

  route(safetyRoutes.startPasswordChange, async ({ caller, body }) => ({
    suite: CURRENT_SUITE,
    response: opaque.answerRegistration(await foldedNameOf(caller.userId), body.request),
  }));

  route(safetyRoutes.changePassword, async (call) => {
    const caller = await change(actorOf(call), async (account) => {
      await refuseWhileSecuring(account);
      await setPassword(account, call.body);
      await account.log('password-changed');
      return leaveOldSessions(account);
    });
    startSessionAlone(call.reply, caller);
    return OK;
  });
}
