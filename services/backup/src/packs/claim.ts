import { sql } from 'kysely';
import type { BackupContext } from '../context.ts';
import { withUserLock } from '../snapshots/change.ts';
import { touchUnfinished } from '../snapshots/snapshots.ts';
import { lockEnd } from '../snapshots/time.ts';
import { packObject } from '../storage/storage.ts';
import { NEEDS_VERIFYING } from './read-chunks.ts';
import { verifyFlaggedPacks } from './verify-packs.ts';
import { type Draft, pinChunks, SPARE_DAYS } from './write-chunks.ts';

const LOCKS_AT_ONCE = 16;

/** Makes the lock on every pack that a snapshot pins last until then. Resolves to false if a pack turns out to be gone. */
export async function extendLocks({ db, storage }: BackupContext, { id }: Draft, until: Date): Promise<boolean> {
  const short = await db
    .selectFrom('packs')
    .innerJoin('pins', 'pins.pack_id', 'packs.id')
    .select(['id', 'user_id', 'version'])
    .where('snapshot_id', '=', id)
    .where('locked_until', '<', until)
    .execute();
  const locked_until = lockEnd(SPARE_DAYS);
  let isWhole = true;
  while (short.length > 0) {
    const some = short.splice(0, LOCKS_AT_ONCE);
    const found = await Promise.all(some.map((pack) => storage.extendLock(packObject(pack), locked_until)));
    const gone = some.filter((_, index) => !found[index]).map((pack) => pack.id);
    if (gone.length > 0)
      await db.updateTable('chunks').set({ is_damaged: true }).where('pack_id', 'in', gone).execute();
    await db
      .updateTable('packs')
      .set({ locked_until })
      .where(
        'id',
        'in',
        some.map((pack) => pack.id),
      )
      .execute();
    isWhole &&= gone.length === 0;
  }
  return isWhole;
}

/** Reads the last byte of each pack that has just been pinned, and flags for verifying those that are gone or cut short. */
async function probePinnedPacks({ db, storage }: BackupContext, { id }: Draft): Promise<void> {
  const unseen = await db
    .updateTable('pins')
    .from('packs')
    .set({ is_seen: true })
    .whereRef('packs.id', '=', 'pins.pack_id')
    .where('snapshot_id', '=', id)
    .where('is_seen', '=', false)
    .returning(['packs.id', 'packs.user_id', 'packs.version', 'packs.size'])
    .execute();
  while (unseen.length > 0) {
    await Promise.all(
      unseen.splice(0, LOCKS_AT_ONCE).map(async (pack) => {
        if ((await storage.read(packObject(pack), { start: pack.size - 1, length: 1 }))?.length === 1) return;
        await db.updateTable('packs').set({ checked_at: NEEDS_VERIFYING }).where('id', '=', pack.id).execute();
      }),
    );
  }
}

/** Makes stored chunks part of a snapshot. Resolves to the ids that must be sent. */
export async function claimChunks(context: BackupContext, draft: Draft, ids: readonly string[]): Promise<string[]> {
  const pin = () =>
    withUserLock(context, draft.userId, async (trx) => {
      await touchUnfinished(trx, draft.userId, draft.id);
      const absent = await pinChunks(trx, draft, ids);
      // With nothing pinned, a crash could lose only the time of the draft's last request, so the disk is not waited for.
      if (absent.length === ids.length) await sql`set local synchronous_commit = off`.execute(trx);
      return absent;
    });
  const missing = await pin();
  if (missing.length === ids.length) return missing;
  await probePinnedPacks(context, draft);
  const checks = [await verifyFlaggedPacks(context, draft.id), await extendLocks(context, draft, lockEnd(1))];
  return checks.every(Boolean) ? missing : pin();
}
