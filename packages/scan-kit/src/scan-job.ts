import type { JobQueue, ServiceContext } from '@holdfast/service-kit';
import { openAddressLookUps } from './addresses.ts';
import { LOGIN_CHECKS } from './login-checks.ts';
import type { Recorder } from './report-alerts.ts';
import { recordResults } from './record.ts';
import { lockSubject, readSubject } from './subjects.ts';
import type { ScanTables } from './tables.ts';
import type { CheckResult, Scan, ScanDefinition, ScanQueue } from './types.ts';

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

/** What a scan leaves on a check when its job has been given up. */
export const KEPT_FAILING = 'The scan kept failing on the server.';

/** The jobs of a service whose scan is a function. */
export async function openScanJobs<Data>(
  context: ServiceContext<ScanTables>,
  definition: ScanDefinition<Data>,
  scan: Scan<Data>,
  recorder: Recorder,
): Promise<ScanQueue> {
  const { db, name } = context;
  const lookUpAddress = definition.addressOf && (await openAddressLookUps(context, recorder, definition.addressOf));

  const queue: JobQueue<ScanTables, ScanJob> = context.jobs<ScanJob>('scan', {
    async run(job) {
      const {
        userId,
        data: { subjectId, round, isPrivate },
      } = job;
      const subject = await readSubject<Data>(db, name, userId, subjectId);
      const parts = subject
        ? await Promise.all([scan(subject, job), lookUpAddress?.(subject, job.signal, isPrivate) ?? []])
        : [];
      const results = parts.flat();

      return async (trx, emit) => {
        const current = await lockSubject<Data>(trx, name, userId, subjectId);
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
        const subject = await lockSubject<Data>(trx, name, userId, data.subjectId);
        if (!subject) return;
        const results = definition
          .checks(subject)
          .filter(({ name }) => !BROWSER_CHECKS.includes(name))
          .map((check): CheckResult => ({ ...check, failure: KEPT_FAILING }));
        await recordResults(trx, emit, recorder, subject, results);
      },
  });

  return {
    kind: 'scan',
    keyOf: ({ id }) => id,
    add: (trx, emit, subjects, isPrivate) =>
      queue.addAll(
        trx,
        emit,
        subjects.map(({ id, userId }) => ({ userId, key: id, data: { subjectId: id, round: 0, isPrivate } })),
      ),
  };
}
