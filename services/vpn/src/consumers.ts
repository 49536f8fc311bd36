import { sql } from 'kysely';
import { emitChanged, endConnections, enforceAllowances, lockAccounts } from './accounts/allowance.ts';
import type { VpnContext } from './context.ts';

export async function addConsumers({ consume, commit }: VpnContext): Promise<void> {
  await consume('accounts', 'account.changed', ({ data: { userId, sequence, plan, closed } }) =>
    commit(async (trx, emit) => {
      await trx
        .insertInto('accounts')
        .values({ user_id: userId, sequence, plan, closed })
        .onConflict((conflict) =>
          conflict.column('user_id').doUpdateSet({ sequence, plan, closed }).where('accounts.sequence', '<', sequence),
        )
        .execute();
      await enforceAllowances(trx, emit, [userId]);
    }),
  );

  // A device's WireGuard key is a credential too, and an intruder may have added one.
  await consume('securing', 'account.security-event', async ({ data: { userId, kind, at } }) => {
    if (kind !== 'securing-started') return;
    await commit(async (trx, emit) => {
      await lockAccounts(trx, [userId]);
      // The account service's own record bounds the event's time, so a forged one cannot remove later devices.
      // The record has the start of its transaction, which is a little before the event.
      const latest = trx
        .selectFrom('account.securings')
        .select(sql<Date>`max(started_at) + interval '1 minute'`.as('at'))
        .where('user_id', '=', userId);
      const earlier = trx
        .selectFrom('devices')
        .select('id')
        .where('user_id', '=', userId)
        .where('created_at', '<=', new Date(at))
        .where('created_at', '<=', latest);
      await endConnections(trx).where('user_id', '=', userId).where('device_id', 'in', earlier).execute();
      await trx.deleteFrom('devices').where('id', 'in', earlier).execute();
      emitChanged(emit, userId);
    });
  });
}
