import { bySeverity, type Check, type PlanId, scanEveryDays, type ScanState } from '@holdfast/contracts';
import { isPastEvent } from '@holdfast/security-core';
import { type Kysely, type Selectable, sql } from 'kysely';
import { subjectsOf, toSubject } from './subjects.ts';
import type { ScanTables } from './tables.ts';
import type { CheckName, Finding, ScanDefinition, ScannedSubject, ScanQueue } from './types.ts';

const DAY_MS = 24 * 3_600_000;
const OVER_LIMIT = 'Your plan covers fewer items than you have, and this is one of the newest.';

type JobRow = Selectable<ScanTables['jobs']> & { is_due: boolean };

function describeChecks(expected: CheckName[], rows: Selectable<ScanTables['checks']>[]): Check[] {
  const unexpected = rows.filter((row) => !expected.some(({ name }) => name === row.name));
  return [...expected, ...unexpected].map(({ name, title }) => {
    const row = rows.find((each) => each.name === name);
    if (!row) return { name, title, reason: 'It has not run yet.', result: null, sources: [], checkedAt: null };
    return {
      name,
      title,
      reason: row.reason,
      result: row.result,
      sources: row.sources,
      checkedAt: row.checked_at?.toISOString() ?? null,
    };
  });
}

const isRunning = ({ state, is_due }: JobRow) => state === 'running' && !is_due;

function describeScan({ isShared }: ScanQueue, jobs: JobRow[], scheduled: number | null): ScanState {
  const scans = jobs.filter(({ state, is_due, data }) => (isShared ? 'isScan' in data : is_due || state !== 'waiting'));
  const job = scans.find(isRunning) ?? scans[0];
  const waiting = jobs.filter(({ state }) => state === 'waiting');
  const next = Math.min(scheduled ?? Infinity, ...waiting.map(({ due_at }) => due_at.getTime()));
  if (!job)
    return {
      state: 'idle',
      step: null,
      done: 0,
      total: 0,
      nextAt: next < Infinity ? new Date(next).toISOString() : null,
    };
  return {
    state: isRunning(job) ? 'running' : 'waiting',
    step: job.step,
    done: job.done,
    total: job.total,
    nextAt: null,
  };
}

function describeFinding({
  id,
  subject_id,
  check_name,
  details,
  detected_at,
  resolved_at,
  resolved_by,
}: Selectable<ScanTables['findings']>): Finding {
  return {
    ...details,
    id,
    subjectId: subject_id,
    check: check_name,
    link: details.link ?? null,
    sources: details.sources ?? [],
    detectedAt: detected_at.toISOString(),
    isResolved: resolved_at !== null,
    resolvedAt: resolved_at?.toISOString() ?? null,
    resolvedBy: resolved_by,
    isCounted: resolved_by === null || (resolved_by === 'user' && !isPastEvent(details.type)),
  };
}

export const bySeverityThenNewest = (a: Finding, b: Finding) =>
  bySeverity(a.severity, b.severity) || b.detectedAt.localeCompare(a.detectedAt) || a.id.localeCompare(b.id);

export async function listScanned<Data>(
  db: Kysely<ScanTables>,
  definition: ScanDefinition<Data>,
  queue: ScanQueue,
  { userId, plan }: { userId: string; plan: PlanId },
): Promise<ScannedSubject<Data>[]> {
  // Jobs first: one that ends meanwhile is then shown as running, and never as done without its results.
  const jobs = await db
    .selectFrom('jobs')
    .selectAll()
    .select(sql<boolean>`due_at <= now()`.as('is_due'))
    .where('user_id', '=', userId)
    .where('kind', '=', queue.kind)
    .where('state', '<>', 'failed')
    .execute();
  const ids = db.selectFrom('subjects').select('id').where('user_id', '=', userId);
  const subjects = await subjectsOf(db, userId).execute();
  const checks = await db.selectFrom('checks').selectAll().where('subject_id', 'in', ids).orderBy('name').execute();
  const findings = await db.selectFrom('findings').selectAll().where('subject_id', 'in', ids).execute();
  const days = scanEveryDays(plan, definition.feature);

  return subjects.map((row, index) => {
    const subject = toSubject<Data>(row);
    const jobKey = queue.keyOf({ id: row.id, userId, key: row.key });
    const isCovered = index < definition.limit(plan);
    const own = describeChecks(
      definition.checks(subject),
      checks.filter(({ subject_id }) => subject_id === row.id),
    );
    const scheduled = isCovered && days && row.requested_at ? row.requested_at.getTime() + days * DAY_MS : null;
    return {
      ...subject,
      checks: isCovered ? own : own.map((check) => ({ ...check, reason: OVER_LIMIT })),
      scan: describeScan(
        queue,
        jobs.filter(({ key }) => key === jobKey),
        scheduled,
      ),
      findings: findings
        .filter(({ subject_id }) => subject_id === row.id)
        .map(describeFinding)
        .sort(bySeverityThenNewest),
      lastChecked:
        own
          .flatMap(({ checkedAt }) => checkedAt ?? [])
          .sort()
          .at(-1) ?? null,
    };
  });
}
