import type { BackupContext } from '../context.ts';
import type { Draft } from '../packs/write-chunks.ts';
import { emitChanged } from './change.ts';
import { IS_STALLED } from './snapshots.ts';
import { NOW } from './time.ts';

/** A missed heartbeat only changes how a backup is listed, so one that was merely slow goes on. This does not wait for the account's lock. */
export function noteHeartbeat({ commit }: BackupContext, { userId, id }: Draft): Promise<void> {
  return commit(async (trx, emit) => {
    const touch = trx
      .updateTable('snapshots')
      .set({ touched_at: NOW })
      .where('id', '=', id)
      .where('completed_at', 'is', null);
    if (await touch.where(IS_STALLED).returning('id').executeTakeFirst()) emitChanged(emit, userId);
    else await touch.execute();
  });
}
