import { backupRoutes, cancelled, hasCode, type Snapshot, type SnapshotDetail } from '@holdfast/contracts';
import { type Bytes, utf8 } from '@holdfast/crypto';
import { AttackWatch } from './attack.ts';
import { createChunker } from './chunker.ts';
import { EarlierListing } from './earlier.ts';
import { readChunks } from './frames.ts';
import { type Entry, type FileEntry, hashPages, readPages, sealHeader } from './listing.ts';
import { isNoise } from './noise.ts';
import { PageWriter } from './page-writer.ts';
import { Sender, type SenderOptions } from './sender.ts';

const GROUP_ENTRIES = 2000;

/** Thrown while reading a file that cannot be backed up. Its message is the reason that is listed. */
export class Unreadable extends Error {}

type SourceFile = Omit<FileEntry, 'chunks' | 'isNoise'> & { read: () => AsyncIterable<Bytes> | Iterable<Bytes> };
export type SourceEntry = SourceFile | Exclude<Entry, FileEntry>;

export interface Folder {
  name: string;
  device: string;
  /** Whatever tells this folder from any other of the account's. */
  identity: readonly string[];
  /** In the order of `comparePaths`. */
  entries: Iterable<SourceEntry>;
}

export interface BackupProgress {
  files: number;
  bytes: number;
  sentBytes: number;
  skipped: number;
}

export interface BackupOptions extends SenderOptions {
  onProgress?: (progress: BackupProgress) => void;
  onSkipped?: (path: string, reason: string) => void;
}

export interface BackupResult extends BackupProgress {
  snapshot: Snapshot;
  isResumed: boolean;
  /** False if the last good snapshot's listing is damaged, so that an attack could have been missed. */
  isCompared: boolean;
}

function* groupsOf<T>(all: Iterable<T>): Generator<T[]> {
  let group = [];
  for (const each of all) {
    if (group.push(each) < GROUP_ENTRIES) continue;
    yield group;
    group = [];
  }
  yield group;
}

/** One pass over a folder, in step with its previous snapshot and its last good one. */
class Run {
  readonly progress: BackupProgress = { files: 0, bytes: 0, sentBytes: 0, skipped: 0 };
  readonly watch = new AttackWatch();
  readonly pages: PageWriter;
  readonly lastGood: EarlierListing;
  readonly #previous: EarlierListing;
  readonly #options: BackupOptions;
  readonly #sender: Sender;
  readonly #cut: ReturnType<typeof createChunker>;

  constructor(options: BackupOptions, sender: Sender, earlier: Record<'previous' | 'lastGood', SnapshotDetail | null>) {
    this.#options = options;
    this.#sender = sender;
    this.#cut = createChunker(options.keys.gear);
    this.pages = new PageWriter(sender);
    this.lastGood = this.#open(earlier.lastGood);
    this.#previous = earlier.previous?.id === earlier.lastGood?.id ? this.lastGood : this.#open(earlier.previous);
  }

  async take(entries: Iterable<SourceEntry>): Promise<void> {
    const onGone = (file: FileEntry) => {
      this.watch.see(file, undefined);
    };
    for (const group of groupsOf(entries)) {
      const steps = [];
      for (const source of group) {
        const good = await this.lastGood.seek(source.path, onGone);
        const before = this.#previous === this.lastGood ? good : await this.#previous.seek(source.path);
        const isSame = source.kind === 'file' && source.stamp !== undefined && source.stamp === before?.stamp;
        steps.push({ source, good, same: isSame ? before : undefined });
      }
      const missing = await this.#sender.claim(steps.flatMap(({ same }) => same?.chunks ?? []));
      for (const { source, good, same } of steps) {
        const kept = same?.chunks.some((id) => missing.has(id)) ? undefined : same;
        await this.#record(source.kind === 'file' ? await this.#read(source, kept) : source, good);
      }
    }
    await this.lastGood.seek(null, onGone);
  }

  #open(snapshot: SnapshotDetail | null): EarlierListing {
    if (!snapshot) return new EarlierListing();
    const { api, signal } = this.#options;
    const fetch = async (ids: string[]) =>
      readChunks(
        await api(backupRoutes.readListing, { params: { id: snapshot.id }, body: { ids }, signal }),
        ids.length,
      );
    return new EarlierListing(readPages({ ...this.#options, fetch }, snapshot));
  }

  async #read({ read, ...file }: SourceFile, kept: FileEntry | undefined): Promise<Entry> {
    // Built one way whether or not it is read, so that an unchanged page comes out the same.
    const entry: FileEntry = { ...file, size: kept?.size ?? 0, chunks: kept?.chunks ?? [], isNoise: kept?.isNoise };
    this.progress.bytes += entry.size;
    if (kept) return entry;
    try {
      for await (const chunk of this.#cut(read())) {
        if (entry.size === 0 && isNoise(chunk)) entry.isNoise = true;
        entry.size += chunk.length;
        this.progress.bytes += chunk.length;
        entry.chunks.push(await this.#sender.add('contents', chunk));
        this.#report();
      }
      return entry;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.progress.bytes -= entry.size;
      return { kind: 'skipped', path: file.path, reason: error.message };
    }
  }

  async #record(entry: Entry, good: FileEntry | undefined): Promise<void> {
    this.watch.see(good, entry.kind === 'file' ? entry : undefined);
    if (entry.kind === 'file') this.progress.files += 1;
    if (entry.kind === 'skipped') {
      this.progress.skipped += 1;
      this.#options.onSkipped?.(entry.path, entry.reason);
    }
    await this.pages.add(entry);
    this.#report();
  }

  #report(): void {
    if (this.#options.signal?.aborted) throw cancelled();
    this.progress.sentBytes = this.#sender.sentBytes;
    this.#options.onProgress?.(this.progress);
  }
}

/** After any failure, running it again sends only what has not reached the server. */
export async function backUp(
  options: BackupOptions,
  { name, device, identity, entries }: Folder,
): Promise<BackupResult> {
  const { api, keys } = options;
  const source = await keys.idOf('source', utf8(JSON.stringify(identity)));
  // Not cancellable, or the server could start a snapshot that nobody then says has stopped.
  const { id, isResumed, ...earlier } = await api(backupRoutes.startFolderBackup, {
    body: { source, header: await sealHeader(keys, source, { name, device }) },
  });
  const sender = new Sender(options, id);
  try {
    const run = new Run(options, sender, earlier);
    await run.take(entries);
    const pages = await run.pages.finish();
    const ids = await sender.finish();
    const { files, bytes, skipped } = run.progress;
    const totals = { id, pages: await hashPages(pages), files, bytes, skipped };
    const header = await sealHeader(keys, source, { name, device, totals });
    const body = { ids, pages, header, suspicion: run.watch.suspicion };
    const snapshot = await api(backupRoutes.commitBackup, { params: { id }, body });
    return { ...run.progress, sentBytes: sender.sentBytes, snapshot, isResumed, isCompared: run.lastGood.isWhole };
  } catch (error) {
    await sender.settle();
    const cause = (['cancelled', 'storage-full'] as const).find((code) => hasCode(error, code)) ?? 'error';
    await api(backupRoutes.stopBackup, { params: { id }, body: { cause }, signal: AbortSignal.timeout(5000) }).catch(
      () => undefined,
    );
    throw error;
  }
}
