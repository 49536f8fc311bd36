import { ApiError, safetyRoutes } from '@holdfast/contracts';
import type { AccountContext } from '../context.ts';
import { signOutOthers, startOnlySession } from '../credentials/credentials.ts';
import { actorOf } from '../users/change.ts';
import { closeAccount } from '../users/close.ts';
import { readUser } from '../users/users.ts';

export function addClosingRoutes({ route, change }: AccountContext): void {
  route(safetyRoutes.closeAccount, async (call) => {
    const user = await change(actorOf(call), async (account) => {
      await signOutOthers(account);
      await closeAccount(account, 'closed');
      return readUser(account.trx, account.user.id);
    });
    startOnlySession(call.reply, call.caller);
    return user;
  });

  route(safetyRoutes.reopenAccount, (call) =>
    change(actorOf(call), async (account) => {
      if (account.user.closed_by)
        throw new ApiError(
          'account-closed',
          'This server’s operator closed this account, and only they can reopen it.',
        );
      if (account.user.erase_at) await account.log('reopened');
      await account.update({ erase_at: null });
      return readUser(account.trx, account.user.id);
    }),
  );
}
