/**
 * The job queue. A job is a row, so it commits with the change that asks for it, and ends in the transaction that
 * stores its results. The bus only wakes workers. A job may run more than once, but only one run can finish it.
 */
import type { Transaction } from 'kysely';
import type { Emit } from '../events/outbox.ts';
import { repeat } from '../repeat.ts';
import { withRequestId } from '../request-id.ts';
import { DEFAULT_OPTIONS, type JobKind } from './kind.ts';
import { claimJob, insertJob } from './table.ts';
import { createWorker, type QueueHost } from './worker.ts';

/** Polling is the fallback for a kind that events wake, and the only way for the others. */
const POLL_MS = { withEvents: 2000, withoutEvents: 1000 };

export interface JobQueue<Tables, Data> {
  /** A job with this key that is still waiting is brought forward instead. Resolves to the job's id. */
  add: (
    trx: Transaction<Tables>,
    emit: Emit,
    job: { userId: string; key: string; data: Data; delaySeconds?: number },
  ) => Promise<string>;
}

export function openQueue<Tables, Data extends object, UserId extends string | null>(
  host: QueueHost<Tables>,
  kind: string,
  definition: JobKind<Tables, Data, UserId>,
) {
  const { service, db, log } = host;
  const options = { ...DEFAULT_OPTIONS, ...definition };
  const running = new Set<Promise<void>>();
  const shutdown = new AbortController();
  let isOpen = false;

  function emitChange(emit: Emit, userId: string | null): void {
    if (options.emitsChanges && userId !== null) emit('scans.changed', { userId, service });
  }

  const attempt = createWorker(host, options, shutdown.signal, emitChange);
  const canClaim = () =>
    isOpen && running.size < options.concurrency && !(options.pausesOnFullDisk && host.isDiskFull());

  const pollMs = options.emitsChanges ? POLL_MS.withEvents : POLL_MS.withoutEvents;
  const poller = repeat(`Taking ${kind} jobs`, pollMs, log, async () => {
    while (canClaim()) {
      const row = await claimJob(db, kind, options.leaseSeconds);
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

  const add: JobQueue<Tables, Data>['add'] = async (trx, emit, job) => {
    const id = await insertJob(trx, { ...job, kind });
    emitChange(emit, job.userId);
    return id;
  };

  return {
    kind,
    add,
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
