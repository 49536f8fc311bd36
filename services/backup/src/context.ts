import { BACKUP_LIMITS } from '@holdfast/contracts';
import type { Emit, ServiceContext } from '@holdfast/service-kit';
import { sql, type Transaction } from 'kysely';
import type { Storage } from './storage/storage.ts';
import type { BackupTables } from './tables.ts';

export interface BackupContext extends ServiceContext<BackupTables> {
  storage: Storage;
  quotaBytes: number;
}

export type Trx = Transaction<BackupTables>;

export const NOW = sql<Date>`now()`;
export const ago = (interval: string) => sql<Date>`now() - ${interval}::interval`;

/** When a lock that starts now ends, with some days to spare. */
export const lockEnd = (spareDays = 0) => new Date(Date.now() + (BACKUP_LIMITS.lockDays + spareDays) * 86_400_000);

/** Changes to one account's backups take turns, so pruning never races a backup for a chunk. */
export function inTurn<Result>(
  { commit }: BackupContext,
  userId: string,
  work: (trx: Trx, emit: Emit) => Promise<Result>,
) {
  return commit(async (trx, emit) => {
    await sql`select pg_advisory_xact_lock(hashtext('backup'), hashtext(${userId}))`.execute(trx);
    return work(trx, emit);
  });
}

export function announce(emit: Emit, userId: string): void {
  emit('scans.changed', { userId, service: 'backup' });
}
