/** One attempt at a job that has been claimed: it renews the lease, and stores the result or schedules the retry. */
import type { Kysely, Transaction, UpdateObject } from 'kysely';
import type { openErasure } from '../erasure.ts';
import type { Emit } from '../events/outbox.ts';
import type { Log } from '../log.ts';
import { durationMetric } from '../metrics/registry.ts';
import { repeat } from '../repeat.ts';
import { type JobKind, type JobOptions, RetryLater, type Work } from './kind.ts';
import { batchProgress } from './progress.ts';
import {
  cancelJobs,
  deleteIfLeased,
  inSeconds,
  type JobRow,
  type JobTables,
  updateIfLeased,
  updateProgress,
} from './table.ts';

const MAX_ERROR_LENGTH = 300;

const timeJob = durationMetric('holdfast_job_seconds', 'How long an attempt at a job, such as a scan, took', [
  'service',
  'kind',
  'outcome',
]);

const failureColumns = (error: unknown) => ({
  error: (error instanceof Error ? error.message : 'No reason was given.')
    .replaceAll('\0', '')
    .slice(0, MAX_ERROR_LENGTH),
  failed_at: inSeconds(0),
});

export interface QueueHost<Tables> {
  service: string;
  schema: string;
  db: Kysely<Tables>;
  log: Log;
  isDiskFull: () => boolean;
  commit: <Result>(work: (trx: Transaction<Tables>, emit: Emit) => Promise<Result>) => Promise<Result>;
  erasure: Pick<ReturnType<typeof openErasure>, 'erasedCondition' | 'wipeIfErased'>;
}

export function createWorker<Tables, Data, UserId>(
  { service, schema, db, log, commit, erasure }: QueueHost<Tables>,
  { run, giveUp, leaseSeconds, maxAttempts, backoffSeconds }: JobKind<Tables, Data, UserId> & JobOptions,
  shutdown: AbortSignal,
  emitChange: (emit: Emit, userId: string | null, isDue?: boolean) => void,
): (row: JobRow) => Promise<void> {
  const jobOf = (row: JobRow) => ({ userId: row.user_id as UserId, data: row.data as Data });

  /** Updates the job and runs `work`, but only if this worker still has the lease. */
  const commitIfLeased = (
    row: JobRow,
    values: UpdateObject<JobTables, 'jobs'>,
    { work, isDue }: { work?: Work<Tables>; isDue?: boolean } = {},
  ) =>
    commit(async (trx, emit) => {
      if (!(await updateIfLeased(trx, row, values))) return;
      await work?.(trx, emit);
      emitChange(emit, row.user_id, isDue);
    });

  const progress = batchProgress(
    (batch) =>
      commit(async (trx, emit) => {
        const updated = await updateProgress(trx, schema, batch);
        for (const { user_id } of updated) emitChange(emit, user_id);
        return updated.map(({ id }) => id);
      }),
    (error) => {
      log.warn({ err: error }, 'The progress of jobs could not be stored');
    },
  );

  function markFailed(row: JobRow): Promise<void> {
    log.error({ kind: row.kind, job: row.id }, 'A job kept failing, and was given up');
    const cause = row.error === null && failureColumns(new Error('Its worker stopped at every attempt.'));
    return commitIfLeased(
      row,
      { state: 'failed', lease: null, attempts: maxAttempts, ...cause },
      { work: giveUp?.(jobOf(row)) },
    );
  }

  async function storeResult(row: JobRow, store: Work<Tables>): Promise<void> {
    const { user_id: userId } = row;
    await commit(async (trx, emit) => {
      const finished = await deleteIfLeased(
        trx,
        schema,
        row,
        userId === null ? undefined : erasure.erasedCondition(userId),
      );
      if (!finished) return;
      await store(trx, emit);
      // Their work is now done.
      await cancelJobs(trx, finished.givenUp);
      emitChange(emit, userId);
    });
    if (userId !== null) await erasure.wipeIfErased(userId);
  }

  /** Another replica may take the job at once, and the attempt does not count. */
  const handOver = (row: JobRow) =>
    commitIfLeased(
      row,
      { state: 'retrying', lease: null, due_at: inSeconds(0), attempts: row.attempts - 1 },
      { isDue: true },
    );

  function scheduleRetry(row: JobRow, error: unknown): Promise<void> {
    if (!(error instanceof RetryLater)) log.error({ err: error, kind: row.kind, job: row.id }, 'A job failed');
    const delay = row.attempts === maxAttempts ? 0 : backoffSeconds(row.attempts);
    return commitIfLeased(row, { state: 'retrying', lease: null, due_at: inSeconds(delay), ...failureColumns(error) });
  }

  return async (row) => {
    // Attempts are counted when claimed, so that a job which kills its worker ends too.
    if (row.attempts > maxAttempts) return markFailed(row);
    const { kind } = row;
    const began = performance.now();
    const cancellation = new AbortController();
    const cancel = () => {
      cancellation.abort();
    };
    const heartbeat = repeat('Renewing a job', (leaseSeconds * 1000) / 3, log, async () => {
      if (!(await updateIfLeased(db, row, { due_at: inSeconds(leaseSeconds) }))) cancel();
    });
    shutdown.addEventListener('abort', cancel);
    try {
      shutdown.throwIfAborted();
      let isRunning = true;
      const store = await run({
        ...jobOf(row),
        attempt: row.attempts,
        signal: cancellation.signal,
        progress(step, done, total) {
          if (isRunning) progress.report(row, step, done, total);
        },
      }).finally(() => {
        isRunning = false;
        progress.forget(row);
      });
      // What was cut short is not a result.
      cancellation.signal.throwIfAborted();
      await storeResult(row, store);
      timeJob({ service, kind, outcome: 'done' }, performance.now() - began);
      log.debug({ kind, job: row.id }, 'A job is done');
    } catch (error) {
      timeJob({ service, kind, outcome: shutdown.aborted ? 'handed-over' : 'failed' }, performance.now() - began);
      await (shutdown.aborted ? handOver(row) : scheduleRetry(row, error));
    } finally {
      shutdown.removeEventListener('abort', cancel);
      await heartbeat.stop();
    }
  };
}
