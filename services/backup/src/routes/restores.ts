import { Readable } from 'node:stream';
import { readManifest, writeChunks, writeManifest, writePack } from '@holdfast/backup-core/frames';
import { backupRoutes, hasCode } from '@holdfast/contracts';
import type { BackupContext } from '../context.ts';
import { readChunks, readFromPack } from '../packs/read-chunks.ts';
import { sha256 } from '../packs/write-chunks.ts';
import { pinnedPacks } from '../snapshots/complete.ts';
import { keysOf } from '../snapshots/manifest-keys.ts';
import { detail, findCompleted, type SnapshotRow } from '../snapshots/snapshots.ts';
import { snapshotVault } from '../snapshots/vault-snapshots.ts';

/** Today's keys, so that today's recovery key opens it. After the server was restored from a dump, they may be too old. */
async function keysFor({ db, storage }: BackupContext, { user_id, key_id, manifest_key: key, version }: SnapshotRow) {
  const current = await keysOf(db, user_id);
  if (key_id <= current.keyId || !key) return current;
  const stored = await storage.read({ key, version });
  const manifest = stored && readManifest(stored);
  return manifest?.version === 2 ? { version: manifest.version, recoveryBundle: manifest.recoveryBundle } : current;
}

/** None of this needs a plan. */
export function addRestoreRoutes(context: BackupContext): void {
  const { route, db } = context;

  route(backupRoutes.getBackup, async ({ caller, params }) =>
    detail(await findCompleted(db, caller.userId, params.id)),
  );

  route(backupRoutes.restoreBackup, async ({ caller: { userId }, params }) => {
    const row = await findCompleted(db, userId, params.id);
    if (row.type === 'folder') return { ...detail(row), undoId: null };
    // Storage that is full or cannot lock must not keep anyone from their passwords. Each item's history still holds what is replaced.
    const undo = await snapshotVault(context, userId, 'before-restore').catch((error: unknown) => {
      if (!hasCode(error, 'storage-full', 'no-object-lock', 'rate-limited')) throw error;
    });
    return { ...detail(row), undoId: undo?.id ?? null };
  });

  route(backupRoutes.readChunks, async ({ caller, body }) =>
    Buffer.from(writeChunks(await readChunks(context, caller.userId, body.ids)).buffer),
  );

  route(backupRoutes.downloadBackup, async ({ caller: { userId }, params, reply }) => {
    const row = await findCompleted(db, userId, params.id);
    const { id, backupType, backupDate, lockedUntil, reason, source, header, revision, pages, suspicion } = detail(row);
    const { formerSources, family, writer } = detail(row);
    const packs = await pinnedPacks(db, id);
    const manifest = writeManifest({
      format: 'holdfast-snapshot',
      ...{
        id,
        backupType,
        backupDate,
        reason,
        source,
        formerSources,
        family,
        writer,
        header,
        revision,
        pages,
        suspicion,
      },
      lockedUntil: lockedUntil ?? backupDate,
      holds: row.holds,
      packs: packs.map((pack) => pack.id),
      ...(await keysFor(context, row)),
      keyId: row.key_id,
    });

    // Packs are checked and framed afresh, so that damage to one cannot make the rest of the file unreadable.
    async function* parts() {
      yield manifest;
      for (const pack of packs) {
        const rows = await db
          .selectFrom('chunks')
          .selectAll()
          .where('pack_id', '=', pack.id)
          .orderBy('start')
          .execute();
        yield writePack(
          (await readFromPack(context, pack, rows)).map((chunk) => ({ ...chunk, hash: sha256(chunk.bytes) })),
        );
      }
    }
    reply.header(
      'content-disposition',
      `attachment; filename="holdfast-${backupType}-${backupDate.slice(0, 10)}.hfbackup"`,
    );
    return Readable.from(parts(), { objectMode: false });
  });
}
