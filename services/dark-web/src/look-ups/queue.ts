/** One job for each user and identifier, whoever wants it, so that three services cost a source one call. */
import type { ScanQueue } from '@holdfast/scan-kit';
import type { Emit, JobQueue } from '@holdfast/service-kit';
import type { Transaction } from 'kysely';
import type { DarkWebTables } from '../tables.ts';
import type { LookUpJob, QueueLookUp } from './types.ts';

export const LOOK_UP = 'look-up';

const lookUpJobKey = (userId: string, key: string) => `${userId} ${key}`;

/** The queue comes late, since its jobs both queue look-ups and record on scans. */
export function lookUpQueues(queue: () => JobQueue<DarkWebTables, LookUpJob>) {
  const queueLookUp: QueueLookUp = (trx, emit, userId, key, { delaySeconds, isScan } = {}) =>
    queue().add(trx, emit, { userId, key: lookUpJobKey(userId, key), data: { key, isScan }, delaySeconds });

  const scanQueue: ScanQueue<DarkWebTables> = {
    kind: LOOK_UP,
    isShared: true,
    keyOf: ({ userId, key }) => lookUpJobKey(userId, key),
    add: (trx, emit, items) =>
      queue().addAll(
        trx,
        emit,
        items.map(({ userId, key }) => ({ userId, key: lookUpJobKey(userId, key), data: { key, isScan: true } })),
      ),
  };
  return { queueLookUp, scanQueue };
}

/** Release 0.1 stored a scan as a job of its own kind. Any that it left in the database becomes a look-up. */
export async function adoptScanJobs(trx: Transaction<DarkWebTables>, emit: Emit, { add }: ScanQueue<DarkWebTables>) {
  const jobs = await trx.deleteFrom('jobs').where('kind', '=', 'scan').returning('key').execute();
  if (jobs.length === 0) return;
  const items = await trx
    .selectFrom('subjects')
    .select(['id', 'user_id as userId', 'key'])
    .where((eb) => eb('id', '=', eb.fn.any(eb.val(jobs.map(({ key }) => key)))))
    .execute();
  await add(trx, emit, items, false);
}
