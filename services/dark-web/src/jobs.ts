import { openScans } from '@holdfast/scan-kit';
import type { Repeating, ServiceContext } from '@holdfast/service-kit';
import type { DarkWebContext } from './context.ts';
import { scanDefinition } from './items/scan-definition.ts';
import { sweepLists } from './lists/sweep-lists.ts';
import { sweepUnused } from './look-ups/delete-unused.ts';
import { lookUpJob, lookUpJobKey } from './look-ups/look-up-job.ts';
import { sweepCalls } from './look-ups/rate-limits.ts';
import type { QueueLookUp } from './look-ups/types.ts';
import type { CurrentSources } from './sources/index.ts';
import type { DarkWebTables } from './tables.ts';

/** Scans queue look-ups, and look-ups record on scans. No job runs until both queues exist. */
export async function openQueues(
  context: ServiceContext<DarkWebTables>,
  sources: CurrentSources,
  reuseSeconds: number,
) {
  const queueLookUp: QueueLookUp = (trx, emit, userId, key, delaySeconds) =>
    lookUps.add(trx, emit, { userId, key: lookUpJobKey(userId, key), data: { key }, delaySeconds });
  const scans = await openScans(context, scanDefinition(context, queueLookUp));
  const lookUps = context.jobs('look-up', lookUpJob(context, scans, sources, reuseSeconds, queueLookUp));
  return { scans, queueLookUp };
}

/** Returns the timer that deletes removed lists, which a route wakes. */
export function addJobs({ every, db }: DarkWebContext): Repeating {
  every('Deleting unused look-ups', 60 * 60_000, async () => {
    await sweepUnused(db);
    await sweepCalls(db);
  });
  const sweeper: Repeating = every('Deleting removed breach lists', 60_000, () => sweepLists(db, sweeper));
  return sweeper;
}
