import { BACKUP_LIMITS, backupRoutes, hasCode, type Snapshot, type SnapshotDetail } from '@holdfast/contracts';
import { SameFolderDetector, SameNameDetector } from './ransomware.ts';
import { startHeartbeat } from './heartbeat.ts';
import { type FolderIdentity, deriveFolderIds } from './identity.ts';
import { hashPages, isOwn, sealHeader } from './listing.ts';
import { type BackupOptions, type BackupProgress, BackupRun, type SourceEntry } from './backup-run.ts';
import { ChunkUploader } from './chunk-uploader.ts';

export interface Folder extends FolderIdentity {
  name: string;
  device: string;
  isFilesOnly?: boolean;
  /** For its first backup with a mark: the snapshots from before marks that are of this very folder. */
  pickLegacySnapshots?: (namesakes: SnapshotDetail[]) => SnapshotDetail[];
  /** In the order of `comparePaths`. */
  entries: Iterable<SourceEntry>;
}

export interface BackupResult extends BackupProgress {
  snapshot: Snapshot;
  isResumed: boolean;
  /** False if the last good snapshot's listing is damaged, so that an attack could have been missed. */
  isCompared: boolean;
}

function baselinesOf(own: SnapshotDetail[], namesakes: SnapshotDetail[], { pickLegacySnapshots }: Folder) {
  const same = own.length > 0 ? own : (pickLegacySnapshots?.(namesakes) ?? []);
  const different = namesakes.filter((namesake) => !same.some(({ id }) => id === namesake.id));
  return [
    ...same.map((snapshot) => ({ snapshot, detector: new SameFolderDetector() })),
    ...different.map((snapshot) => ({ snapshot, detector: new SameNameDetector() })),
  ];
}

/** After any failure, running it again sends only what has not reached the server. */
export async function backUp(options: BackupOptions, folder: Folder): Promise<BackupResult> {
  const { api, keys } = options;
  const { name, device, mark, isFilesOnly, entries } = folder;
  const about = { name, device, mark, isFilesOnly };
  const { source, formerSources, families } = await deriveFolderIds(keys, folder);
  // Not cancellable, or the server could start a snapshot that nobody then says has stopped.
  const { id, isResumed, idPrefix, previous, lastGood, others, namesakes } = await api(backupRoutes.startFolderBackup, {
    body: {
      source,
      formerSources: formerSources.slice(-BACKUP_LIMITS.formerSources),
      families: mark === undefined ? [] : families.slice(-BACKUP_LIMITS.formerSources - 1),
      keyId: keys.keyId,
      header: await sealHeader(keys, source, about),
    },
  });
  const uploader = new ChunkUploader(options, id, idPrefix);
  const heartbeat = startHeartbeat(api, id);
  try {
    options.onStart?.(id);
    const earlier = {
      previous: previous && (await isOwn(keys, previous)) ? previous : undefined,
      baselines: baselinesOf(lastGood ? [lastGood] : others, namesakes, folder),
    };
    const run = new BackupRun(options, uploader, earlier, heartbeat.yieldIfDue);
    await run.addEntries(entries);
    const pages = await run.pages.finish();
    const ids = await uploader.finish();
    const { files, bytes, skipped } = run.progress;
    const totals = { id, pages: await hashPages(pages), files, bytes, skipped };
    const header = await sealHeader(keys, source, { ...about, totals });
    const flagged = run.baselines.find(({ detector }) => detector.suspicion);
    const body = { ids, pages, header, suspicion: flagged?.detector.suspicion ?? null, comparedWith: flagged?.id };
    const snapshot = await api(backupRoutes.commitBackup, { params: { id }, body });
    const isCompared = run.baselines.every(({ listing }) => listing.isWhole);
    return { ...run.progress, sentBytes: uploader.sentBytes, snapshot, isResumed, isCompared };
  } catch (error) {
    await uploader.waitUntilIdle();
    const cause = (['cancelled', 'storage-full'] as const).find((code) => hasCode(error, code)) ?? 'error';
    await api(backupRoutes.stopBackup, { params: { id }, body: { cause }, signal: AbortSignal.timeout(5000) }).catch(
      () => undefined,
    );
    throw error;
  } finally {
    heartbeat.stop();
  }
}
