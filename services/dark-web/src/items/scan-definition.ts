import { PLANS } from '@holdfast/contracts';
import { ADDRESS_CHECK, databaseTime, type ScanDefinition, waitUntil } from '@holdfast/scan-kit';
import type { ServiceContext } from '@holdfast/service-kit';
import type { QueueLookUp } from '../look-ups/types.ts';
import type { DarkWebTables } from '../tables.ts';
import { type Identifier, keyOf } from './identifier.ts';

const WAIT_MS = 4000;

/** A scan waits for the look-up's job, which records its own result, and retries for as long as that takes. */
export function scanDefinition(
  { db, commit }: ServiceContext<DarkWebTables>,
  queueLookUp: QueueLookUp,
): ScanDefinition<Identifier> {
  return {
    feature: 'dark-web',
    noun: 'item',
    limit: (plan) => PLANS[plan].darkWeb?.items ?? 0,
    alert: { kind: 'data_breach', path: '/security-center?tab=dark-web' },
    checks: () => [ADDRESS_CHECK],
    identifierOf: ({ data }) => data,
    async scan({ id, userId, data }, { progress, signal }) {
      const asOf = await commit(async (trx, emit) => {
        await queueLookUp(trx, emit, userId, keyOf(data));
        return databaseTime<DarkWebTables>(trx);
      });
      await progress('Searching breach records', 0, 1);
      const answered = db
        .selectFrom('checks')
        .select('name')
        .where('subject_id', '=', id)
        .where('tried_at', '>=', asOf);
      if (await waitUntil(async () => (await answered.execute()).length > 0, WAIT_MS, signal)) return [];
      const failure = 'The breach look-up has not answered yet. Its result will appear here when it does.';
      return [{ ...ADDRESS_CHECK, asOf, failure }];
    },
  };
}
