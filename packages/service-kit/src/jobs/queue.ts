/**
 * The work queue. A job is a row, so it commits with the change that asks for it, and ends in the transaction that
 * stores its results. The bus only wakes workers. A job may run more than once, but only one run can finish it.
 */
import { type Kysely, type Selectable, sql, type Transaction, type UpdateObject } from 'kysely';
import type { Emit } from '../events/outbox.ts';
import type { Log } from '../log.ts';
import { durationMetric } from '../metrics/registry.ts';
import { repeat } from '../repeat.ts';
import { currentRequestId, withRequestId } from '../request-id.ts';
import { claimJob, inSeconds, type JobTables, LEASE_SECONDS } from './table.ts';

const POLL_MS = 2000;
const CONCURRENCY = 8;
const MAX_ATTEMPTS = 5;
const ERROR_LENGTH = 300;

const timeJob = durationMetric('holdfast_job_seconds', 'How long an attempt at a job, such as a scan, took', [
  'service',
  'kind',
  'outcome',
]);

const failure = (error: unknown) => ({
  error: (error instanceof Error ? error.message : 'No reason was given.').replaceAll('\0', '').slice(0, ERROR_LENGTH),
  failed_at: inSeconds(0),
});

type Work<Tables> = (trx: Transaction<Tables>, emit: Emit) => Promise<void>;
type Row = Selectable<JobTables['jobs']>;

export interface Job<Data> {
  userId: string;
  data: Data;
  /** Aborted when the process stops, or another worker has taken the job. */
  signal: AbortSignal;
  progress: (step: string, done: number, total: number) => Promise<void>;
}

export interface JobKind<Tables, Data> {
  /** Does the slow part, and resolves to what to store. If it throws, it is tried again later. */
  run: (job: Job<Data>) => Promise<Work<Tables>>;
  /** Stores that the last attempt has failed too. */
  giveUp?: (job: Pick<Job<Data>, 'userId' | 'data'>) => Work<Tables>;
}

export interface JobQueue<Tables, Data> {
  /** A job with this key that is still waiting is brought forward instead. Resolves to the job's id. */
  add: (
    trx: Transaction<Tables>,
    emit: Emit,
    job: { userId: string; key: string; data: Data; delaySeconds?: number },
  ) => Promise<string>;
}

export interface QueueHost<Tables> {
  service: string;
  db: Kysely<Tables>;
  log: Log;
  /** Jobs store what they find, so they wait for room. */
  isDiskFull: () => boolean;
  commit: (work: Work<Tables>) => Promise<void>;
  unlessErased: (userId: string, work: () => Promise<void>) => Promise<void>;
}

export function openQueue<Tables, Data extends object>(
  host: QueueHost<Tables>,
  kind: string,
  { run, giveUp }: JobKind<Tables, Data>,
) {
  const { service, log, commit } = host;
  const table = (db: Kysely<Tables>) => db as unknown as Kysely<JobTables>;
  const running = new Set<Promise<void>>();
  const stopping = new AbortController();
  let isStarted = false;

  const leased = (db: Kysely<Tables>, { id, lease }: Row) =>
    table(db).updateTable('jobs').where('id', '=', id).where('lease', '=', lease);

  /** Runs `work` only if this worker still has the job. */
  const whileLeased = (row: Row, values: UpdateObject<JobTables, 'jobs'>, work?: Work<Tables>) =>
    commit(async (trx, emit) => {
      if (!(await leased(trx, row).set(values).returning('id').executeTakeFirst())) return;
      await work?.(trx, emit);
      emit('scans.changed', { userId: row.user_id, service });
    });

  async function attempt(row: Row): Promise<void> {
    const job = { userId: row.user_id, data: row.data as Data };
    // Counted when claimed, so that a job which kills its worker ends too.
    if (row.attempts > MAX_ATTEMPTS) {
      log.error({ kind, job: row.id }, 'A job kept failing, and was given up');
      const cause = row.error === null && failure(new Error('Its worker stopped at every attempt.'));
      return whileLeased(row, { state: 'failed', lease: null, attempts: MAX_ATTEMPTS, ...cause }, giveUp?.(job));
    }
    const began = performance.now();
    const lost = new AbortController();
    const heartbeat = repeat('Renewing a job', (LEASE_SECONDS * 1000) / 3, log, async () => {
      if (
        !(await leased(host.db, row)
          .set({ due_at: inSeconds(LEASE_SECONDS) })
          .returning('id')
          .executeTakeFirst())
      )
        lost.abort();
    });
    const abort = () => {
      lost.abort();
    };
    stopping.signal.addEventListener('abort', abort);
    try {
      stopping.signal.throwIfAborted();
      const store = await run({
        ...job,
        signal: lost.signal,
        progress: (step, done, total) => whileLeased(row, { step, done, total }),
      });
      // What was cut short is not a result.
      lost.signal.throwIfAborted();
      await host.unlessErased(row.user_id, () =>
        whileLeased(row, { lease: null }, async (trx, emit) => {
          // What an earlier job with its key gave up on is done now too.
          await table(trx)
            .deleteFrom('jobs')
            .where('user_id', '=', row.user_id)
            .where((eb) => eb('id', '=', row.id).or(eb.and({ kind, key: row.key, state: 'failed' })))
            .execute();
          await store(trx, emit);
        }),
      );
      timeJob({ service, kind, outcome: 'done' }, performance.now() - began);
      log.debug({ kind, job: row.id }, 'A job is done');
    } catch (error) {
      const isStopping = stopping.signal.aborted;
      if (!isStopping) log.error({ err: error, kind, job: row.id }, 'A job failed');
      timeJob({ service, kind, outcome: isStopping ? 'handed-over' : 'failed' }, performance.now() - began);
      const delay = isStopping || row.attempts === MAX_ATTEMPTS ? 0 : 2 ** (row.attempts - 1);
      await whileLeased(row, {
        state: 'retrying',
        lease: null,
        due_at: inSeconds(delay),
        attempts: row.attempts - Number(isStopping),
        ...(!isStopping && failure(error)),
      });
    } finally {
      stopping.signal.removeEventListener('abort', abort);
      await heartbeat.stop();
    }
  }

  const poller = repeat(`Taking ${kind} jobs`, POLL_MS, log, async () => {
    while (isStarted && running.size < CONCURRENCY && !stopping.signal.aborted && !host.isDiskFull()) {
      const row = await claimJob(table(host.db), kind);
      if (!row) return;
      const done: Promise<void> = withRequestId(row.request_id, () => attempt(row))
        .catch((error: unknown) => {
          log.error({ err: error, kind }, 'A job was left to its lease');
        })
        .finally(() => {
          running.delete(done);
          poller.wake();
        });
      running.add(done);
    }
  });

  const add: JobQueue<Tables, Data>['add'] = async (trx, emit, { userId, key, data, delaySeconds = 0 }) => {
    const { id } = await table(trx)
      .insertInto('jobs')
      .values({ user_id: userId, kind, key, data, due_at: inSeconds(delaySeconds), request_id: currentRequestId() })
      .onConflict((conflict) =>
        conflict
          .columns(['kind', 'key'])
          .where(sql<boolean>`state = 'waiting'`)
          .doUpdateSet({ data, due_at: sql`least(jobs.due_at, excluded.due_at)` }),
      )
      .returning('id')
      .executeTakeFirstOrThrow();
    emit('scans.changed', { userId, service });
    return id;
  };

  return {
    kind,
    add,
    start() {
      isStarted = true;
      poller.wake();
    },
    wake: () => {
      poller.wake();
    },
    async stop() {
      stopping.abort();
      await poller.stop();
      await Promise.all(running);
    },
  };
}
