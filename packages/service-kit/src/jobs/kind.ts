/** What a service says about one kind of job. */
import type { Transaction } from 'kysely';
import type { Emit } from '../events/outbox.ts';

export type Work<Tables> = (trx: Transaction<Tables>, emit: Emit) => Promise<void>;

export interface Job<Data, UserId = string> {
  /** Null only in a kind whose jobs may belong to no account. */
  userId: UserId;
  data: Data;
  /** Which attempt this is, from 1. */
  attempt: number;
  /** Aborted when the process stops, or another worker has taken the job. */
  signal: AbortSignal;
  /** The latest is stored in a moment, unless the job has ended by then. */
  progress: (step: string, done: number, total: number) => void;
}

export interface JobOptions {
  /** How many jobs of the kind one replica runs at once. */
  concurrency: number;
  /** How long a job stays with a worker that has stopped renewing its lease. */
  leaseSeconds: number;
  maxAttempts: number;
  /** The wait after this attempt has failed. */
  backoffSeconds: (attempt: number) => number;
  /** False for work that must not be repeated, such as sending: shutdown then waits for it, and stores its result. */
  abortsOnShutdown: boolean;
  /** False for work that stores next to nothing. */
  pausesOnFullDisk: boolean;
  /** Whether each change to a job emits `scans.changed`, which refreshes the user's pages, and wakes workers if it is due. */
  emitsChanges: boolean;
}

export const DEFAULT_OPTIONS: JobOptions = {
  concurrency: 8,
  leaseSeconds: 10,
  maxAttempts: 5,
  backoffSeconds: (attempt) => 2 ** (attempt - 1),
  abortsOnShutdown: true,
  pausesOnFullDisk: true,
  emitsChanges: true,
};

export interface JobKind<Tables, Data, UserId = string> extends Partial<JobOptions> {
  /** Does the slow part, and resolves to what to store. If it throws, it is tried again later. */
  run: (job: Job<Data, UserId>) => Promise<Work<Tables>>;
  /** Stores that the last attempt has failed too. */
  giveUp?: (job: Pick<Job<Data, UserId>, 'userId' | 'data'>) => Work<Tables>;
}

/** For a failure that `run` expects and has logged itself. The job is retried as usual, but no error is logged. */
export class RetryLater extends Error {}
