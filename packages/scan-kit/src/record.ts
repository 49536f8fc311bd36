/** Turns results into findings and alerts. Each is raised once, and only a check that ran whole can resolve one. */
import { createHash } from 'node:crypto';
import { type EventData, FINDING_SEVERITIES } from '@holdfast/contracts';
import { type Emit, schemaOf } from '@holdfast/service-kit';
import { type Kysely, type Selectable, sql } from 'kysely';
import type { ScanTables } from './tables.ts';
import type { CheckResult, ScanDefinition, Subject } from './types.ts';

type Row = Selectable<ScanTables['findings']>;
type Db = Kysely<ScanTables>;

export interface Recorder {
  service: Parameters<typeof schemaOf>[0];
  alert: ScanDefinition<unknown>['alert'];
  /** The address or other value whose breaches a subject's findings are about. */
  breachedValue: (subject: Subject<unknown>) => string;
}

const rankOf = ({ severity }: Row['details']) => FINDING_SEVERITIES.indexOf(severity);

const NOW = sql<Date>`now()`;
// Keeps an event well under what NATS carries.
const ALERTS_PER_EVENT = 200;

/** The subject's row must be held, so that a later report has the higher sequence. */
export async function announce(
  trx: Db,
  emit: Emit,
  { service, alert, breachedValue }: Recorder,
  subject: Subject<unknown>,
  changed: Row[],
): Promise<void> {
  const { userId, label } = subject;
  emit('scans.changed', { userId, service });
  if (changed.length === 0) return;
  const next = await sql<{
    value: number;
  }>`select nextval(${`${schemaOf(service)}.reports`}::regclass) as value`.execute(trx);
  const alerts: EventData<'alert.reported'>['alerts'] = changed.map(({ id, key, resolved_at, details }) => ({
    kind: details.type === 'data_breach' ? 'data_breach' : alert.kind,
    key: id,
    itemId: null,
    active: resolved_at === null,
    // A cleared alert keeps no word of what it was about.
    ...(resolved_at === null && {
      subject: label,
      particulars: {
        severity: details.severity,
        description: `${details.description} ${details.recommendedAction}`,
        path: alert.path,
        ...(details.type === 'data_breach' && {
          cause: createHash('sha256')
            .update(`${breachedValue(subject).toLowerCase()} ${key}`)
            .digest('base64url'),
        }),
      },
    }),
  }));
  while (alerts.length > 0)
    emit('alert.reported', { userId, sequence: next.rows[0]?.value ?? 0, alerts: alerts.splice(0, ALERTS_PER_EVENT) });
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
    } else if (known.resolved_by === 'scan' || (known.resolved_by && rankOf(details) < rankOf(known.details))) {
      raised.push(
        ...(await update(known).set({ details, detected_at: NOW, resolved_at: null, resolved_by: null }).execute()),
      );
    } else if (failure === undefined) {
      // One that the user has marked as resolved stays so for as long as its cause does, and gets no worse.
      const updated = await update(known).set({ details }).where('details', '<>', details).execute();
      if (!known.resolved_at) changed.push(...updated);
    }
  }
  const isWhole = answer !== undefined && failure === undefined;
  const isGone = ({ key }: Row) => !found.has(key) && (isWhole || withdrawn.includes(key));
  for (const gone of before.filter((row) => isGone(row) && row.resolved_by !== 'scan')) {
    changed.push(
      ...(await update(gone)
        .set({ resolved_at: gone.resolved_at ?? NOW, resolved_by: 'scan' })
        .execute()),
    );
  }
  return { raised, changed };
}

/** The subject's row must be held. Resolves to the number of new findings. */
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
  }
  await announce(trx, emit, recorder, subject, [...raised, ...changed]);
  return raised.length;
}
