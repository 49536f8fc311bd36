/**
 * The job queue. A job is a row, so it commits with the change that asks for it, and ends in the transaction that
 * stores its results. The bus only wakes workers. A job may run more than once, but only one run can finish it.
 */
import type { Transaction } from 'kysely';
import type { Emit } from '../events/outbox.ts';
import { repeat } from '../repeat.ts';
import { withRequestId } from '../request-id.ts';
import { DEFAULT_OPTIONS, type JobKind } from './kind.ts';
import { claimJobs, insertJob, insertJobs, type JobRow } from './table.ts';
import { createWorker, type QueueHost } from './worker.ts';

/** Polling is the fallback for a kind that events wake, and the only way for the others. */
const POLL_MS = { withEvents: 2000, withoutEvents: 1000 };

export interface JobRequest<Data> {
  userId: string;
  key: string;
  data: Data;
  delaySeconds?: number;
}

export interface JobQueue<Tables, Data> {
  /** A job with this key that is still waiting is brought forward instead, and gains its data. Resolves to the job's id. */
  add: (trx: Transaction<Tables>, emit: Emit, job: JobRequest<Data>) => Promise<string>;
  /** The same in one statement, for jobs whose keys differ. The ids are in no order. */
  addAll: (trx: Transaction<Tables>, emit: Emit, jobs: readonly JobRequest<Data>[]) => Promise<string[]>;
}

export function openQueue<Tables, Data extends object, UserId extends string | null>(
  host: QueueHost<Tables>,
  kind: string,
  definition: JobKind<Tables, Data, UserId>,
) {
  const { service, schema, db, log } = host;
  const options = { ...DEFAULT_OPTIONS, ...definition };
  const running = new Set<Promise<void>>();
  const shutdown = new AbortController();
  let isOpen = false;

  function emitChange(emit: Emit, userId: string | null, isDue = false): void {
    if (options.emitsChanges && userId !== null)
      emit('scans.changed', { userId, service, ...(isDue && { dueKind: kind }) });
  }

  const attempt = createWorker(host, options, shutdown.signal, emitChange);

  function begin(row: JobRow): void {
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

  const pollMs = options.emitsChanges ? POLL_MS.withEvents : POLL_MS.withoutEvents;
  const poller = repeat(`Taking ${kind} jobs`, pollMs, log, async () => {
    const limit = options.concurrency - running.size;
    if (!isOpen || limit === 0 || (options.pausesOnFullDisk && host.isDiskFull())) return;
    for (const row of await claimJobs(db, schema, { kind, leaseSeconds: options.leaseSeconds, limit })) begin(row);
  });

  function emitAdded(emit: Emit, { userId, delaySeconds = 0 }: JobRequest<Data>): void {
    emitChange(emit, userId, delaySeconds <= 0);
  }

  const add: JobQueue<Tables, Data>['add'] = (trx, emit, job) => {
    emitAdded(emit, job);
    return insertJob(trx, { ...job, kind });
  };

  const addAll: JobQueue<Tables, Data>['addAll'] = (trx, emit, jobs) => {
    for (const job of jobs) emitAdded(emit, job);
    return insertJobs(
      trx,
      jobs.map((job) => ({ ...job, kind })),
    );
  };

  return {
    kind,
    add,
    addAll,
    start() {
      isOpen = true;
      poller.wake();
    },
    wake: () => {
      poller.wake();
    },
    async stop() {
      isOpen = false;
      if (options.abortsOnShutdown) shutdown.abort();
      await poller.stop();
      await Promise.all(running);
    },
  };
}
