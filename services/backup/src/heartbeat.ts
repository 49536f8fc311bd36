import { announce, type BackupContext, NOW } from './context.ts';
import { IS_SILENT } from './snapshots.ts';
import type { Draft } from './write-chunks.ts';

/** Silence only changes how a backup is listed, so one that was merely slow goes on. This does not wait for the account's turn. */
export function noteHeartbeat({ commit }: BackupContext, { userId, id }: Draft): Promise<void> {
  return commit(async (trx, emit) => {
    const touch = trx
      .updateTable('snapshots')
      .set({ touched_at: NOW })
      .where('id', '=', id)
      .where('completed_at', 'is', null);
    if (await touch.where(IS_SILENT).returning('id').executeTakeFirst()) announce(emit, userId);
    else await touch.execute();
  });
}
