/** Reads packs back. Otherwise new snapshots would go on sharing chunks that are corrupt. */
import type { SelectQueryBuilder } from 'kysely';
import type { BackupContext } from '../context.ts';
import { ago, NOW } from '../snapshots/time.ts';
import type { BackupTables } from '../tables.ts';
import { NEEDS_VERIFYING, readFromPack } from './read-chunks.ts';

const CLAIM_MS = 10_000;

async function verify(
  context: BackupContext,
  due: SelectQueryBuilder<BackupTables, 'packs', { id: string }>,
  hasTime: () => boolean,
) {
  const { db, log } = context;
  const totals = { checked: 0, damaged: 0 };
  while (hasTime()) {
    const pack = await db
      .selectFrom('packs')
      .selectAll()
      .where('id', '=', due.orderBy('checked_at').limit(1))
      .executeTakeFirst();
    if (!pack) break;
    const rows = await db.selectFrom('chunks').selectAll().where('pack_id', '=', pack.id).execute();
    totals.checked += 1;
    const whole = await readFromPack(context, pack, rows).catch(async (error: unknown) => {
      // It is tried again tomorrow, so that it does not stand before every other pack.
      await db
        .updateTable('packs')
        .set({ checked_at: ago('6 days') })
        .where('id', '=', pack.id)
        .execute();
      throw error;
    });
    totals.damaged += rows.length - whole.length;
    await db.updateTable('packs').set({ checked_at: NOW }).where('id', '=', pack.id).execute();
  }
  if (totals.damaged > 0) log.error(totals, 'Backup storage holds damaged chunks');
  return totals;
}

const storedPacks = ({ db }: BackupContext) => db.selectFrom('packs').select('id').where('is_stored', '=', true);

export function verifyDuePacks(context: BackupContext, hasTime: () => boolean) {
  return verify(context, storedPacks(context).where('checked_at', '<', ago('7 days')), hasTime);
}

/** Checks those that a snapshot is about to rely on, for as long as a request allows. False if any is damaged. */
export async function verifyFlaggedPacks(context: BackupContext, snapshotId: string): Promise<boolean> {
  const pinned = context.db.selectFrom('pins').select('pack_id').where('snapshot_id', '=', snapshotId);
  const end = Date.now() + CLAIM_MS;
  const flagged = storedPacks(context).where('checked_at', '=', NEEDS_VERIFYING).where('id', 'in', pinned);
  return (await verify(context, flagged, () => Date.now() < end)).damaged === 0;
}
