import type { Emit } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { BackupContext } from '../context.ts';
import type { Trx } from '../tables.ts';

/** A transaction that locks one account's backups, so pruning never races a backup for a chunk. */
export function withUserLock<Result>(
  { commit }: BackupContext,
  userId: string,
  work: (trx: Trx, emit: Emit) => Promise<Result>,
) {
  return commit(async (trx, emit) => {
    await sql`select pg_advisory_xact_lock(hashtext('backup'), hashtext(${userId}))`.execute(trx);
    return work(trx, emit);
  });
}

export function emitChanged(emit: Emit, userId: string): void {
  emit('scans.changed', { userId, service: 'backup' });
}
