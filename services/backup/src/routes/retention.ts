/** What a user may decide about a snapshot. None of it shortens a lock. */
import { ApiError, backupRoutes } from '@holdfast/contracts';
import type { Emit } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { BackupContext } from '../context.ts';
import { dropSnapshots, dropUnusedPacks } from '../maintenance/prune.ts';
import { idList } from '../packs/write-chunks.ts';
import { emitChanged, withUserLock } from '../snapshots/change.ts';
import { reportHold } from '../snapshots/complete.ts';
import { findSnapshot, type SnapshotRow } from '../snapshots/snapshots.ts';
import type { Trx } from '../tables.ts';

async function release(trx: Trx, emit: Emit, userId: string, id: string): Promise<void> {
  await trx
    .updateTable('snapshots')
    .set({ is_held: false })
    .where('user_id', '=', userId)
    .where('id', '=', id)
    .execute();
  reportHold(emit, userId, id, null);
}

export function addRetentionRoutes(context: BackupContext): void {
  const { route } = context;

  const snapshotHandler =
    (decide: (trx: Trx, emit: Emit, row: SnapshotRow) => Promise<void>) =>
    ({ caller: { userId }, params }: { caller: { userId: string }; params: { id: string } }) =>
      withUserLock(context, userId, async (trx, emit) => {
        await decide(trx, emit, await findSnapshot(trx, userId, params.id));
        emitChanged(emit, userId);
        return { success: true } as const;
      });

  route(
    backupRoutes.clearSuspicion,
    snapshotHandler(async (trx, emit, { id, user_id, holds }) => {
      await trx.updateTable('snapshots').set({ suspicion: null, holds: null }).where('id', '=', id).execute();
      if (!holds) return;
      // A later suspect snapshot may show a real attack, so only clearing the last one ends the hold.
      const later = await trx
        .selectFrom('snapshots')
        .select('id')
        .where('user_id', '=', user_id)
        .where('holds', '=', holds)
        .where('completed_at', '>', trx.selectFrom('snapshots').select('completed_at').where('id', '=', id))
        .executeTakeFirst();
      if (!later) await release(trx, emit, user_id, holds);
    }),
  );

  route(
    backupRoutes.releaseHold,
    snapshotHandler((trx, emit, { id, user_id }) => release(trx, emit, user_id, id)),
  );

  route(backupRoutes.handOverBackups, ({ caller: { userId }, body: { credentialId, ids } }) =>
    withUserLock(context, userId, async (trx, emit) => {
      await trx
        .updateTable('snapshots')
        .set({ heir: credentialId })
        .where('user_id', '=', userId)
        .where('type', '=', 'folder')
        .where(sql<boolean>`id = any(${idList(ids)}::uuid[])`)
        .execute();
      emitChanged(emit, userId);
      return { success: true } as const;
    }),
  );

  route(
    backupRoutes.deleteBackup,
    snapshotHandler(async (trx, _, { id, user_id, isLocked, locked_until, is_held }) => {
      if (isLocked)
        throw new ApiError(
          'snapshot-locked',
          `Nobody can delete this backup before ${locked_until?.toISOString().slice(0, 10)}, not even you.`,
        );
      if (is_held)
        throw new ApiError('snapshot-locked', 'This backup is held, because a later one looks like an attack.');
      await dropSnapshots(context, trx, [id]);
      await dropUnusedPacks(trx, user_id);
    }),
  );
}
