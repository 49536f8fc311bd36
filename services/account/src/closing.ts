import { LIMITS, safetyRoutes } from '@holdfast/contracts';
import { sql } from 'kysely';
import { actorOf } from './change.ts';
import type { AccountContext } from './context.ts';
import { shutOutOthers, startSessionAlone } from './credentials.ts';
import { readUser } from './users.ts';

const ERASURE_CHECK_MS = 5000;

export function serveClosing({ route, commit, change, every }: AccountContext): void {
  route(safetyRoutes.closeAccount, async (call) => {
    const user = await change(actorOf(call), async (account) => {
      const eraseAt = new Date(Date.now() + LIMITS.erasureDays * 24 * 3_600_000);
      await account.update({ erase_at: eraseAt });
      await shutOutOthers(account);
      await account.log('closed', `To be erased on ${eraseAt.toISOString().slice(0, 10)}`);
      return readUser(account.trx, account.user.id);
    });
    startSessionAlone(call.reply, call.caller);
    return user;
  });

  route(safetyRoutes.reopenAccount, (call) =>
    change(actorOf(call), async (account) => {
      if (account.user.erase_at) await account.log('reopened');
      await account.update({ erase_at: null });
      return readUser(account.trx, account.user.id);
    }),
  );

  every('Erasing closed accounts', ERASURE_CHECK_MS, () =>
    commit(async (trx, emit) => {
      const erased = await trx
        .deleteFrom('users')
        .where('erase_at', '<=', sql<Date>`now()`)
        .returning('id')
        .execute();
      for (const { id } of erased) emit('account.erased', { userId: id });
    }),
  );
}
