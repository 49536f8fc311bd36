import type { Check, ScanSummary } from '@holdfast/contracts';
import type { ServiceContext } from '@holdfast/service-kit';
import { ADDRESS_CHECK } from './address-check.ts';
import type { openScanJobs } from './scan-job.ts';
import { lockSubject } from './subjects.ts';
import type { ScanTables } from './tables.ts';
import { databaseTime, waitUntil } from './time.ts';
import type { Finding } from './types.ts';

const WAIT_MS = 4600;

/** Resolves to when the scans began, and whether they all ended in time. */
export async function scanAndWait(
  { db, commit }: ServiceContext<ScanTables>,
  queueScan: Awaited<ReturnType<typeof openScanJobs>>,
  { caller: { userId }, isPrivate }: { caller: { userId: string }; isPrivate: boolean },
  ids: readonly string[],
): Promise<{ since: string; finished: boolean }> {
  const since = (await databaseTime(db)).toISOString();
  const jobs = await commit(async (trx, emit) => {
    const queued = [];
    for (const id of ids)
      if (await lockSubject(trx, userId, id)) queued.push(await queueScan(trx, emit, userId, id, isPrivate));
    return queued;
  });
  const unfinished = db.selectFrom('jobs').select('id').where('id', 'in', jobs).where('state', '<>', 'failed');
  const finished =
    jobs.length === 0 || (await waitUntil(async () => (await unfinished.execute()).length === 0, WAIT_MS));
  return { since, finished };
}

/** A breach look-up counts as checked only if every source answered after the scan began, at `since`. */
export function summarize(
  checks: readonly Check[],
  findings: readonly Pick<Finding, 'isResolved' | 'detectedAt'>[],
  since: string,
): Omit<ScanSummary, 'finished'> {
  const answered = checks.filter(({ reason }) => reason === null);
  const ages = answered.flatMap(({ name, checkedAt }) =>
    name === ADDRESS_CHECK.name && checkedAt !== null && checkedAt < since
      ? Math.floor((Date.parse(since) - Date.parse(checkedAt)) / 1000)
      : [],
  );
  return {
    newIssues: findings.filter(({ isResolved, detectedAt }) => !isResolved && detectedAt >= since).length,
    checked: answered.length - ages.length,
    notChecked: checks.length - answered.length,
    reused: ages.length,
    reusedAgeSeconds: Math.max(0, ...ages),
  };
}
