import { accountRoutes, ApiError, darkWebRoutes } from '@holdfast/contracts';
import type { AccountContext } from '../context.ts';
import { actorOf } from '../users/change.ts';
import { orNull, readUser, readWrappedKeys } from '../users/users.ts';

export function addUserRoutes({ route, db, change }: AccountContext): void {
  route(accountRoutes.getUser, ({ caller }) => readUser(db, caller.userId));
  route(accountRoutes.getKeyring, async ({ caller }) => (await readWrappedKeys(db, caller.userId)).keyring);

  route(darkWebRoutes.nameUsers, ({ body: { ids } }) =>
    db
      .selectFrom('users')
      .select(['id', 'username'])
      .where((eb) => eb('id', '=', eb.fn.any(eb.val(ids))))
      .execute(),
  );

  route(accountRoutes.updateUser, (call) =>
    change(actorOf(call), async (account) => {
      const { name, email, idleMinutes } = call.body;
      if (name !== undefined) await account.update({ name: orNull(name) });
      if (email !== undefined && orNull(email) !== account.user.email) {
        // Whoever holds the address hears of intruders, so someone at an unlocked screen must not move it.
        if (!call.isProved) throw new ApiError('proof-required');
        // Logged first, so that the email goes to the old address.
        await account.log('email-changed', email ? `To ${email}` : 'Removed');
        await account.update({ email: orNull(email) });
      }
      if (idleMinutes !== undefined && idleMinutes !== account.user.idle_minutes) {
        await account.log('auto-lock-changed', `To ${idleMinutes} min`);
        await account.update({ idle_minutes: idleMinutes });
      }
      return readUser(account.trx, account.user.id);
    }),
  );
}
