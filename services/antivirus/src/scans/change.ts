import type { Emit } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { AntivirusContext } from '../context.ts';
import type { Db } from '../tables.ts';

export interface Change {
  trx: Db;
  emit: Emit;
  userId: string;
}

/** One change at a time for a user, across replicas, so that counts and alerts agree with the rows. */
export function withUserLock<Result>(
  { commit }: AntivirusContext,
  userId: string,
  work: (change: Change) => Promise<Result>,
) {
  return commit(async (trx, emit) => {
    await sql`select pg_advisory_xact_lock(hashtextextended(${`antivirus ${userId}`}, 0))`.execute(trx);
    return work({ trx, emit, userId });
  });
}

export function emitChanged({ emit, userId }: Omit<Change, 'trx'>): void {
  emit('scans.changed', { userId, service: 'antivirus' });
}
