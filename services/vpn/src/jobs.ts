import { inSeconds } from '@holdfast/service-kit';
import { enforceAllowances, THIS_MONTH } from './accounts/allowance.ts';
import type { VpnContext } from './context.ts';

const ABANDONED_SECONDS = 7 * 24 * 3600;

export function addJobs({ every, db, commit }: VpnContext): void {
  every('Starting the new month', 10 * 60_000, () =>
    commit(async (trx, emit) => {
      const renewed = await trx
        .selectFrom('accounts')
        .select('user_id')
        .where('is_alerted', '=', true)
        .where('month', '<>', THIS_MONTH)
        .execute();
      const userIds = renewed.map((account) => account.user_id);
      await enforceAllowances(trx, emit, userIds);
    }),
  );

  every('Deleting connections whose node never came back', 60 * 60_000, () =>
    db.deleteFrom('connections').where('ended_at', '<', inSeconds(-ABANDONED_SECONDS)).execute(),
  );
}
