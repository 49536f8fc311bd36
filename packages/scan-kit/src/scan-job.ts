import { type Emit, inSeconds, type JobQueue, type ServiceContext } from '@holdfast/service-kit';
import type { Transaction } from 'kysely';
import { openAddressLookUps } from './addresses.ts';
import { LOGIN_CHECKS } from './login-checks.ts';
import type { Recorder } from './report-alerts.ts';
import { recordResults } from './record.ts';
import { lockSubject, subjectsOf, toSubject } from './subjects.ts';
import type { ScanTables } from './tables.ts';
import type { CheckResult, ScanDefinition } from './types.ts';

const BROWSER_CHECKS = Object.values(LOGIN_CHECKS).map(({ name }) => name);
const RETRY_ROUNDS = 3;
const FIRST_RETRY_SECONDS = 30;

interface ScanJob {
  subjectId: string;
  /** How many scans before this one met a source that failed. */
  round: number;
  /** It was asked for at a private server's own computer. */
  isPrivate?: boolean;
}

/** Resolves to the function that queues a subject's scan. Its row must be locked. */
export async function openScanJobs<Data>(
  context: ServiceContext<ScanTables>,
  definition: ScanDefinition<Data>,
  recorder: Recorder,
) {
  const { db } = context;
  const lookUpAddress = definition.addressOf && (await openAddressLookUps(context, recorder, definition.addressOf));

  const queue: JobQueue<ScanTables, ScanJob> = context.jobs<ScanJob>('scan', {
    async run(job) {
      const {
        userId,
        data: { subjectId, round, isPrivate },
      } = job;
      const row = await subjectsOf(db, userId).where('id', '=', subjectId).executeTakeFirst();
      const subject = row && toSubject<Data>(row);
      const parts = subject
        ? await Promise.all([definition.scan(subject, job), lookUpAddress?.(subject, job.signal, isPrivate) ?? []])
        : [];
      const results = parts.flat();

      return async (trx, emit) => {
        const current = await lockSubject<Data>(trx, userId, subjectId);
        // Results for a subject that has changed meanwhile are about something else.
        if (!current || JSON.stringify(current.data) !== JSON.stringify(subject?.data)) return;
        await recordResults(trx, emit, recorder, current, results);
        const waits = results.flatMap(({ retryInSeconds }) => retryInSeconds ?? []);
        if (waits.length === 0 || round >= RETRY_ROUNDS) return;
        const delaySeconds = Math.max(...waits, FIRST_RETRY_SECONDS * 4 ** round);
        await queue.add(trx, emit, { userId, key: subjectId, data: { ...job.data, round: round + 1 }, delaySeconds });
      };
    },

    giveUp:
      ({ userId, data }) =>
      async (trx, emit) => {
        const subject = await lockSubject<Data>(trx, userId, data.subjectId);
        if (!subject) return;
        const results = definition
          .checks(subject)
          .filter(({ name }) => !BROWSER_CHECKS.includes(name))
          .map((check): CheckResult => ({ ...check, failure: 'The scan kept failing on the server.' }));
        await recordResults(trx, emit, recorder, subject, results);
      },
  });

  return async (
    trx: Transaction<ScanTables>,
    emit: Emit,
    userId: string,
    subjectId: string,
    isPrivate?: boolean,
  ): Promise<string> => {
    await trx
      .updateTable('subjects')
      .set({ requested_at: inSeconds(0) })
      .where('id', '=', subjectId)
      .execute();
    return queue.add(trx, emit, { userId, key: subjectId, data: { subjectId, round: 0, isPrivate } });
  };
}
