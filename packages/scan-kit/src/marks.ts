/**
 * A mark is a user's statement that a finding is resolved. Three services can find one breach of one address, so `dark-web` keeps
 * the marks on breaches and hands them out with each report. The latest mark wins.
 */
import { ApiError, type BreachMark } from '@holdfast/contracts';
import type { Emit, ServiceContext } from '@holdfast/service-kit';
import { type Kysely, sql } from 'kysely';
import { ADDRESS_CHECK } from './address-check.ts';
import { reportAlerts, type Recorder } from './report-alerts.ts';
import { lockSubject } from './subjects.ts';
import type { FindingRow, ScanTables } from './tables.ts';
import type { Subject } from './types.ts';

/** Outranks the finding's last mark, and no later one. */
export const JUST_AFTER_MARK = sql<Date | null>`marked_at + interval '1 millisecond'`;
const NOW = sql<Date>`greatest(date_trunc('milliseconds', clock_timestamp()), ${JUST_AFTER_MARK})`;

const notFound = () => new ApiError('not-found', 'There is no such finding.');

function publishMarks(emit: Emit, { breached }: Recorder, subject: Subject<unknown>, findings: FindingRow[]): void {
  const marks = findings.flatMap(({ check_name, key, resolved_by, marked_at }) =>
    check_name === ADDRESS_CHECK.name && marked_at
      ? [{ key, isMarked: resolved_by === 'user', at: marked_at.toISOString() }]
      : [],
  );
  if (marks.length > 0) emit('address.marked', { userId: subject.userId, ...breached(subject), marks });
}

/** Takes the marks that came with a report, and shares those that it lacked. Resolves to the findings that changed. */
export async function reconcileMarks(
  trx: Kysely<ScanTables>,
  emit: Emit,
  recorder: Recorder,
  subject: Subject<unknown>,
  marks: readonly BreachMark[],
  findings: readonly FindingRow[],
): Promise<FindingRow[]> {
  const breaches = findings.filter((row) => row.check_name === ADDRESS_CHECK.name && row.resolved_by !== 'scan');
  const [changed, unshared]: [FindingRow[], FindingRow[]] = [[], []];
  for (const breach of breaches) {
    const mark = marks.find(({ key }) => key === breach.key);
    const ownAt = breach.marked_at?.toISOString() ?? '';
    if (!mark || mark.at < ownAt) {
      unshared.push(breach);
    } else if (mark.at > ownAt || mark.isMarked !== (breach.resolved_by === 'user')) {
      const at = new Date(mark.at);
      const updated = await trx
        .updateTable('findings')
        .set({ marked_at: at, resolved_at: mark.isMarked ? at : null, resolved_by: mark.isMarked ? 'user' : null })
        .where('id', '=', breach.id)
        .returningAll()
        .execute();
      changed.push(...updated);
    }
  }
  publishMarks(emit, recorder, subject, unshared);
  return changed;
}

/** Marks a finding, or takes the mark back. One that a scan has cleared stays cleared. */
export function setMark(
  { commit }: ServiceContext<ScanTables>,
  recorder: Recorder,
  { userId, findingId, isMarked }: { userId: string; findingId: string; isMarked: boolean },
): Promise<void> {
  return commit(async (trx, emit) => {
    const { subject_id } = await trx
      .selectFrom('findings')
      .select('subject_id')
      .where('id', '=', findingId)
      .executeTakeFirstOrThrow(notFound);
    const subject = await lockSubject(trx, recorder.service, userId, subject_id);
    if (!subject) throw notFound();
    const changed = await trx
      .updateTable('findings')
      .set({ marked_at: NOW, resolved_at: isMarked ? NOW : null, resolved_by: isMarked ? 'user' : null })
      .where('id', '=', findingId)
      .where('resolved_by', 'is not distinct from', isMarked ? null : 'user')
      .returningAll()
      .execute();
    publishMarks(emit, recorder, subject, changed);
    await reportAlerts(trx, emit, recorder, subject, changed);
  });
}
