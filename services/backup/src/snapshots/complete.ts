import { type Manifest, writeManifest } from '@holdfast/backup-core/frames';
import { ApiError, type Snapshot } from '@holdfast/contracts';
import { ALERT_KINDS, describeSuspicion } from '@holdfast/security-core';
import type { Emit } from '@holdfast/service-kit';
import type { Kysely } from 'kysely';
import type { BackupContext } from '../context.ts';
import { extendLocks } from '../packs/claim.ts';
import { type Draft, pinChunks } from '../packs/write-chunks.ts';
import { QUOTA_OVERDRAFT, requireQuota } from '../quota/quota.ts';
import { manifestObject, type StoredObject } from '../storage/storage.ts';
import type { BackupTables, Trx } from '../tables.ts';
import { baselinesOf } from './baselines.ts';
import { emitChanged, withUserLock } from './change.ts';
import { keysOf } from './manifest-keys.ts';
import { describe, findSnapshot, IS_GOOD, type SnapshotRow, snapshotsOf, touchUnfinished } from './snapshots.ts';
import { lockEnd } from './time.ts';

type Contents = Pick<Manifest, 'header' | 'revision' | 'pages' | 'suspicion'> & { comparedWith?: string };

export function pinnedPacks(db: Kysely<BackupTables>, snapshotId: string) {
  return db
    .selectFrom('packs')
    .innerJoin('pins', 'pins.pack_id', 'packs.id')
    .selectAll('packs')
    .where('snapshot_id', '=', snapshotId)
    .orderBy('created_at')
    .execute();
}

/** One alert stands for each hold, however many suspect snapshots follow. */
export function reportHold(emit: Emit, userId: string, heldId: string, cause: Manifest['suspicion']): void {
  const particulars = cause && {
    severity: ALERT_KINDS.ransomware_suspected.severity,
    description: `${describeSuspicion(cause)} The last good backup is held until you release it.`,
    path: '/security-center?tab=ransomware',
  };
  const alert = { kind: 'ransomware_suspected', key: heldId, itemId: null, active: cause !== null };
  emit('alert.reported', { userId, sequence: Date.now(), alerts: [{ ...alert, ...(particulars && { particulars }) }] });
}

/** Makes the index say what a stored manifest says. */
export async function markCompleted(
  trx: Trx,
  emit: Emit,
  userId: string,
  manifest: Manifest,
  { key, version }: StoredObject,
) {
  const { id, header, revision, pages, suspicion, holds, keyId } = manifest;
  const times = { completed_at: new Date(manifest.backupDate), locked_until: new Date(manifest.lockedUntil) };
  await trx
    .updateTable('snapshots')
    .set({
      header,
      revision,
      pages: JSON.stringify(pages),
      suspicion,
      holds,
      key_id: keyId,
      manifest_key: key,
      version,
      stopped_by: null,
      ...times,
    })
    .where('id', '=', id)
    .execute();
  if (holds) {
    await trx
      .updateTable('snapshots')
      .set({ is_held: true })
      .where('user_id', '=', userId)
      .where('id', '=', holds)
      .execute();
    reportHold(emit, userId, holds, suspicion);
  }
  emitChanged(emit, userId);
}

/** The good snapshot that a suspect one puts on hold. */
async function findHeld(trx: Trx, suspect: SnapshotRow, comparedWith: string | undefined): Promise<string | null> {
  const { lastGood, others } = await baselinesOf(trx, suspect);
  const own = lastGood ?? others.find(({ id }) => id === comparedWith) ?? others[0];
  if (own || !comparedWith) return own?.id ?? null;
  // A folder's first backup is compared with those of folders of the same name.
  const sameName = await snapshotsOf(trx, suspect.user_id)
    .where('id', '=', comparedWith)
    .where('type', '=', 'folder')
    .where(IS_GOOD)
    .executeTakeFirst();
  return sameName?.id ?? null;
}

async function draftManifest(
  trx: Trx,
  draft: Draft,
  { comparedWith, ...contents }: Contents,
  ids: readonly string[],
): Promise<Manifest> {
  const { userId, id } = draft;
  await touchUnfinished(trx, userId, id);
  const missing = await pinChunks(trx, draft, [...ids, ...contents.pages]);
  if (missing.length > 0)
    throw new ApiError(
      'conflict',
      `${missing.length} of this backup’s chunks are not stored, so it was not completed.`,
    );
  const row = await findSnapshot(trx, userId, id);
  const { backupType, reason, source, formerSources, family, writer } = describe(row);
  return {
    format: 'holdfast-snapshot',
    id,
    backupType,
    backupDate: new Date().toISOString(),
    lockedUntil: lockEnd().toISOString(),
    reason,
    source,
    formerSources,
    family,
    writer,
    ...contents,
    packs: (await pinnedPacks(trx, id)).map((pack) => pack.id),
    holds: contents.suspicion && (await findHeld(trx, row, comparedWith)),
    ...(await keysOf(trx, userId)),
  };
}

/** Locks the packs, then stores the manifest, and only then says that the snapshot is complete. */
export async function complete(
  context: BackupContext,
  draft: Draft,
  contents: Contents,
  ids: readonly string[] = [],
): Promise<Snapshot> {
  const { userId, id } = draft;
  const { manifest, bytes } = await withUserLock(context, userId, async (trx) => {
    const drafted = await draftManifest(trx, draft, contents, ids);
    const written = writeManifest(drafted);
    await requireQuota(context, trx, userId, written.length, QUOTA_OVERDRAFT);
    await trx
      .updateTable('snapshots')
      .set((eb) => ({ manifest_bytes: eb('manifest_bytes', '+', written.length) }))
      .where('id', '=', id)
      .execute();
    return { manifest: drafted, bytes: written };
  });
  const lockedUntil = new Date(manifest.lockedUntil);
  if (!(await extendLocks(context, draft, lockedUntil)))
    throw new ApiError('conflict', 'Storage has lost part of this backup. Run it again to send that part.');

  // Each try has a key of its own, which is queued for deletion until the index lists it, so a crash here leaves no stray manifest.
  const manifestId = crypto.randomUUID();
  const { key } = manifestObject({ user_id: userId, id: manifestId });
  await context.db.insertInto('doomed_objects').values({ key, due_at: lockedUntil }).execute();
  const version = await context.storage.put(key, bytes, lockedUntil);
  return withUserLock(context, userId, async (trx, emit) => {
    await touchUnfinished(trx, userId, id);
    await trx.deleteFrom('doomed_objects').where('key', '=', key).execute();
    await markCompleted(trx, emit, userId, manifest, { key, version });
    return describe(await findSnapshot(trx, userId, id));
  });
}
