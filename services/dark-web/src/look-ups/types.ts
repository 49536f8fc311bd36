import type { Emit } from '@holdfast/service-kit';
import type { Transaction } from 'kysely';
import type { DarkWebTables } from '../tables.ts';

export interface LookUpJob {
  key: string;
  /** The item's scan waits for it. */
  isScan?: true;
}

export interface LookUpRequest {
  userId: string;
  key: string;
  /** When the job began, by the database's clock. */
  now: Date;
  /** The time by that clock, reckoned from `now`. */
  clock: () => Date;
  /** When a scan last asked for it. */
  askedAt: Date;
  /** An answer from this time on will do for that scan. */
  freshSince: Date;
}

export type QueueLookUp = (
  trx: Transaction<DarkWebTables>,
  emit: Emit,
  userId: string,
  key: string,
  options?: { delaySeconds?: number; isScan?: true },
) => Promise<unknown>;
