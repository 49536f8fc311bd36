import type { Check, ScanSummary } from '@holdfast/contracts';
import { PREPARED, type ServiceContext } from '@holdfast/service-kit';
import { sql } from 'kysely';
import { ADDRESS_CHECK } from './address-check.ts';
import type { RequestScans } from './request-scans.ts';
import { tableOf } from './subjects.ts';
import type { ScanTables } from './tables.ts';
import { databaseTime, waitForChange } from './time.ts';
import type { Finding } from './types.ts';

const WAIT_MS = 4600;

/** Resolves to when the scans began, and whether they all ended in time. */
export async function scanAndWait(
  context: ServiceContext<ScanTables>,
  requestScans: RequestScans,
  { caller: { userId }, isPrivate }: { caller: { userId: string }; isPrivate: boolean },
  ids: readonly string[],
): Promise<{ since: string; finished: boolean }> {
  const { db, commit, name } = context;
  const since = (await databaseTime(db)).toISOString();
  const { jobIds, keys } = await commit((trx, emit) => requestScans(trx, emit, ids, isPrivate));
  const unfinished = sql`
    select 1 from ${tableOf(name, 'jobs')} where user_id = ${userId} and state <> 'failed'
    and (id = any(${jobIds}::uuid[]) or (key = any(${keys}::text[]) and data->'isScan' = 'true')) limit 1 ${PREPARED}`;
  const isFinished = async () => (await unfinished.execute(db)).rows.length === 0;
  return { since, finished: await waitForChange(context, userId, isFinished, WAIT_MS) };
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
