import { PLAN_IDS, type PlanId, scanEveryDays } from '@holdfast/contracts';
import { inSeconds, type ServiceContext } from '@holdfast/service-kit';
import type { Kysely } from 'kysely';
import type { RequestScans } from './request-scans.ts';
import type { ScanTables } from './tables.ts';
import type { ScanDefinition } from './types.ts';

const POLL_MS = 15_000;
const BATCH = 200;

/** For a user of whom no event has come yet. Any event then takes its place. */
export async function ensureAccountRow(
  trx: Kysely<ScanTables>,
  { userId, plan }: { userId: string; plan: PlanId },
): Promise<void> {
  await trx
    .insertInto('accounts')
    .values({ user_id: userId, sequence: 0, plan, closed: false })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Moving `requested_at` on and queuing the job are one transaction, so replicas never run a schedule twice. */
export async function scheduleScans(
  { commit, consume, every }: ServiceContext<ScanTables>,
  { feature, limit }: Pick<ScanDefinition<unknown>, 'feature' | 'limit'>,
  requestScans: RequestScans,
): Promise<void> {
  await consume('accounts', 'account.changed', ({ data: { userId, sequence, plan, closed } }) =>
    commit(async (trx) => {
      await trx
        .insertInto('accounts')
        .values({ user_id: userId, sequence, plan, closed })
        .onConflict((conflict) =>
          conflict.column('user_id').doUpdateSet({ sequence, plan, closed }).where('accounts.sequence', '<', sequence),
        )
        .execute();
    }),
  );

  const queueDue = (plan: PlanId, days: number) =>
    commit(async (trx, emit) => {
      const due = await trx
        .selectFrom('subjects')
        .select('id')
        .where('requested_at', '<=', inSeconds(-days * 24 * 3600))
        .where(
          'user_id',
          'in',
          trx.selectFrom('accounts').select('user_id').where('plan', '=', plan).where('closed', '=', false),
        )
        .where(
          (eb) =>
            eb
              .selectFrom('subjects as older')
              .select(eb.fn.countAll<number>().as('count'))
              .whereRef('older.user_id', '=', 'subjects.user_id')
              .whereRef('older.created_at', '<', 'subjects.created_at'),
          '<',
          limit(plan),
        )
        .orderBy('requested_at')
        .limit(BATCH)
        .forUpdate()
        .skipLocked()
        .execute();
      if (due.length > 0)
        await requestScans(
          trx,
          emit,
          due.map(({ id }) => id),
        );
    });

  every('Queuing scheduled scans', POLL_MS, async () => {
    for (const plan of PLAN_IDS) {
      const days = scanEveryDays(plan, feature);
      if (days !== null) await queueDue(plan, days);
    }
  });
}
