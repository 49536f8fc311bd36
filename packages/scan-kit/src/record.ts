/** Turns results into findings and alerts. Each is raised once, and only a check that ran whole can resolve one. */
import { isDeepStrictEqual } from 'node:util';
import { bySeverity } from '@holdfast/contracts';
import { type Emit, PREPARED } from '@holdfast/service-kit';
import { type Kysely, sql } from 'kysely';
import { reportAlerts, type Recorder } from './report-alerts.ts';
import { JUST_AFTER_MARK, reconcileMarks } from './marks.ts';
import { type Service, tableOf } from './subjects.ts';
import type { FindingDetails, FindingRow as Row, ScanTables } from './tables.ts';
import type { CheckResult, Subject } from './types.ts';

type Db = Kysely<ScanTables>;

const NOW = sql<Date>`now()`;

/** Whether what a check has found is a new occurrence, though it has the key of a finding that is known. */
function isNewOccurrence({ resolved_by, details: before }: Row, now: FindingDetails): boolean {
  const isAnother = Boolean(before.occurrence && now.occurrence) && before.occurrence !== now.occurrence;
  return (
    resolved_by === 'scan' || isAnother || (resolved_by === 'user' && bySeverity(now.severity, before.severity) < 0)
  );
}

/** Stores them in one statement. Resolves to those that were not older than what is stored. */
async function storeChecks(trx: Db, service: Service, subjectId: string, results: readonly CheckResult[]) {
  const column = (read: (result: CheckResult) => string | undefined) => results.map((each) => read(each) ?? null);
  const namesWhere = (test: (result: CheckResult) => unknown) => results.filter(test).map(({ name }) => name);
  const keepsResult = sql`excluded.name = any(${namesWhere(({ answer, dropsResult }) => !answer && !dropsResult)}::text[])`;
  // At the same moment, an answer beats a failure.
  const losesTie = sql`excluded.name = any(${namesWhere(({ answer, asOf }) => asOf && !answer)}::text[])`;
  const { rows } = await sql<{ name: string }>`
    insert into ${tableOf(service, 'checks')} (subject_id, name, title, reason, result, sources, checked_at, tried_at)
    select ${subjectId}::uuid, name, title, reason, result, coalesce(sources, '[]')::jsonb,
      case when sources is not null then coalesce(checked_at::timestamptz, now()) end,
      coalesce(as_of::timestamptz, date_trunc('milliseconds', clock_timestamp()))
    from unnest(
      ${column(({ name }) => name)}::text[],
      ${column(({ title }) => title)}::text[],
      ${column(({ failure }) => failure)}::text[],
      ${column(({ answer }) => answer?.result)}::text[],
      ${column(({ answer }) => answer && JSON.stringify(answer.sources))}::text[],
      ${column(({ answer }) => answer?.checkedAt?.toISOString())}::text[],
      ${column(({ asOf }) => asOf?.toISOString())}::text[]
    ) as given (name, title, reason, result, sources, checked_at, as_of)
    on conflict (subject_id, name) do update set title = excluded.title, reason = excluded.reason, tried_at = excluded.tried_at,
      result = case when ${keepsResult} then checks.result else excluded.result end,
      sources = case when ${keepsResult} then checks.sources else excluded.sources end,
      checked_at = case when ${keepsResult} then checks.checked_at else excluded.checked_at end
    where checks.tried_at < excluded.tried_at or (checks.tried_at = excluded.tried_at and not ${losesTie})
    returning name ${PREPARED}`.execute(trx);
  return results.filter(({ name }) => rows.some((row) => row.name === name));
}

async function readFindings(trx: Db, service: Service, subjectId: string): Promise<Row[]> {
  const { rows } = await sql<Row>`
    select id, subject_id, check_name, key, details, detected_at, resolved_at, resolved_by, marked_at
    from ${tableOf(service, 'findings')} where subject_id = ${subjectId} ${PREPARED}`.execute(trx);
  return rows;
}

/** The database keeps neither the order of keys nor those that are undefined. */
const isStoredAs = (stored: FindingDetails, details: FindingDetails) =>
  isDeepStrictEqual(stored, JSON.parse(JSON.stringify(details)));

/** `before` has the findings of the result's check. */
async function storeFindings(
  trx: Db,
  subjectId: string,
  { name, answer, failure, withdrawn = [] }: CheckResult,
  before: Row[],
) {
  const [raised, changed]: [Row[], Row[]] = [[], []];
  const update = ({ id }: Row) => trx.updateTable('findings').where('id', '=', id).returningAll();
  const found = new Map(answer?.findings.map(({ key, ...details }) => [key, { sources: answer.sources, ...details }]));

  for (const [key, details] of found) {
    const known = before.find((row) => row.key === key);
    if (!known) {
      raised.push(
        ...(await trx
          .insertInto('findings')
          .values({ subject_id: subjectId, check_name: name, key, details })
          .returningAll()
          .execute()),
      );
    } else if (isNewOccurrence(known, details)) {
      const anew = { details, detected_at: NOW, resolved_at: null, resolved_by: null, marked_at: JUST_AFTER_MARK };
      raised.push(...(await update(known).set(anew).execute()));
    } else if (
      !isStoredAs(known.details, details) &&
      (failure === undefined || bySeverity(details.severity, known.details.severity) <= 0)
    ) {
      // Part of the evidence can show that a finding is worse, but not that it is milder.
      const updated = await update(known).set({ details }).execute();
      if (!known.resolved_at) changed.push(...updated);
    }
  }
  const isComplete = answer !== undefined && failure === undefined;
  const isGone = ({ key }: Row) => !found.has(key) && (isComplete || withdrawn.includes(key));
  for (const gone of before.filter((row) => isGone(row) && row.resolved_by !== 'scan')) {
    changed.push(
      ...(await update(gone)
        .set({ resolved_at: gone.resolved_at ?? NOW, resolved_by: 'scan' })
        .execute()),
    );
  }
  return { raised, changed };
}

/** The subject's row must be locked, and no check may have two results. Resolves to the number of new findings. */
export async function recordResults(
  trx: Db,
  emit: Emit,
  recorder: Recorder,
  subject: Subject<unknown>,
  results: readonly CheckResult[],
): Promise<number> {
  const [raised, changed]: [Row[], Row[]] = [[], []];
  const newer = results.length > 0 ? await storeChecks(trx, recorder.service, subject.id, results) : [];
  const findings = newer.length > 0 ? await readFindings(trx, recorder.service, subject.id) : [];
  for (const result of newer) {
    const before = findings.filter(({ check_name }) => check_name === result.name);
    const stored = await storeFindings(trx, subject.id, result, before);
    raised.push(...stored.raised);
    changed.push(...stored.changed);
    if (!result.marks) continue;
    const isUnchanged = stored.raised.length + stored.changed.length === 0;
    const current = isUnchanged ? before : await readFindings(trx, recorder.service, subject.id);
    changed.push(...(await reconcileMarks(trx, emit, recorder, subject, result.marks, current)));
  }
  await reportAlerts(trx, emit, recorder, subject, [...raised, ...changed]);
  return raised.filter(({ id }) => !changed.some((row) => row.id === id && row.resolved_at)).length;
}
