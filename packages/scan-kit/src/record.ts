/** Turns results into findings and alerts. Each is raised once, and only a check that ran whole can resolve one. */
import { bySeverity } from '@holdfast/contracts';
import type { Emit } from '@holdfast/service-kit';
import { type Kysely, sql } from 'kysely';
import { reportAlerts, type Recorder } from './report-alerts.ts';
import { JUST_AFTER_MARK, reconcileMarks } from './marks.ts';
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

/** False if the result is older than what is stored. */
async function storeCheck(
  trx: Db,
  subjectId: string,
  { name, title, answer, failure, dropsResult, asOf }: CheckResult,
): Promise<boolean> {
  const values = {
    title,
    reason: failure ?? null,
    tried_at: asOf ?? sql<Date>`date_trunc('milliseconds', clock_timestamp())`,
    ...(dropsResult && { result: null, sources: '[]', checked_at: null }),
    ...(answer && {
      result: answer.result,
      sources: JSON.stringify(answer.sources),
      checked_at: answer.checkedAt ?? NOW,
    }),
  };
  const stored = await trx
    .insertInto('checks')
    .values({ subject_id: subjectId, name, ...values })
    // At the same moment, an answer beats a failure.
    .onConflict((conflict) =>
      conflict
        .columns(['subject_id', 'name'])
        .doUpdateSet(values)
        .whereRef('checks.tried_at', asOf && !answer ? '<' : '<=', 'excluded.tried_at'),
    )
    .returning('name')
    .executeTakeFirst();
  return stored !== undefined;
}

async function storeFindings(trx: Db, subjectId: string, { name, answer, failure, withdrawn = [] }: CheckResult) {
  const [raised, changed]: [Row[], Row[]] = [[], []];
  if (!answer && withdrawn.length === 0) return { raised, changed };
  const before = await trx
    .selectFrom('findings')
    .selectAll()
    .where('subject_id', '=', subjectId)
    .where('check_name', '=', name)
    .execute();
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
    } else if (failure === undefined || bySeverity(details.severity, known.details.severity) <= 0) {
      // Part of the evidence can show that a finding is worse, but not that it is milder.
      const updated = await update(known).set({ details }).where('details', '<>', details).execute();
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

/** The subject's row must be locked. Resolves to the number of new findings. */
export async function recordResults(
  trx: Db,
  emit: Emit,
  recorder: Recorder,
  subject: Subject<unknown>,
  results: readonly CheckResult[],
): Promise<number> {
  const [raised, changed]: [Row[], Row[]] = [[], []];
  for (const result of results) {
    if (!(await storeCheck(trx, subject.id, result))) continue;
    const stored = await storeFindings(trx, subject.id, result);
    raised.push(...stored.raised);
    changed.push(...stored.changed);
    if (result.marks) changed.push(...(await reconcileMarks(trx, emit, recorder, subject, result.marks)));
  }
  await reportAlerts(trx, emit, recorder, subject, [...raised, ...changed]);
  return raised.filter(({ id }) => !changed.some((row) => row.id === id && row.resolved_at)).length;
}
