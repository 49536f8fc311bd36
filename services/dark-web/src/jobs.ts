import { openScans } from '@holdfast/scan-kit';
import type { JobQueue, Repeating, ServiceContext } from '@holdfast/service-kit';
import type { DarkWebContext } from './context.ts';
import { scanDefinition } from './items/scan-definition.ts';
import { sweepLists } from './lists/sweep-lists.ts';
import { sweepUnused } from './look-ups/delete-unused.ts';
import { lookUpJob } from './look-ups/look-up-job.ts';
import { adoptScanJobs, LOOK_UP, lookUpQueues } from './look-ups/queue.ts';
import { sweepCalls } from './look-ups/rate-limits.ts';
import type { LookUpJob } from './look-ups/types.ts';
import type { CurrentSources } from './sources/index.ts';
import type { DarkWebTables } from './tables.ts';

export async function openQueues(
  context: ServiceContext<DarkWebTables>,
  sources: CurrentSources,
  reuseSeconds: number,
) {
  const { queueLookUp, scanQueue } = lookUpQueues(() => lookUps);
  const scans = await openScans(context, scanDefinition(scanQueue));
  const lookUps: JobQueue<DarkWebTables, LookUpJob> = context.jobs(
    LOOK_UP,
    lookUpJob(context, scans, sources, reuseSeconds, queueLookUp),
  );
  context.every('Adopting scan jobs', 60 * 60_000, () =>
    context.commit((trx, emit) => adoptScanJobs(trx, emit, scanQueue)),
  );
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
