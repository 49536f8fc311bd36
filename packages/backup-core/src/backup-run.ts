import { backupRoutes, cancelledError, type SnapshotDetail } from '@holdfast/contracts';
import type { Bytes } from '@holdfast/crypto';
import type { BackupWriter } from '@holdfast/crypto/backup';
import type { RansomwareDetector } from './ransomware.ts';
import { createChunker } from './chunker.ts';
import { ListingCursor } from './listing-cursor.ts';
import { readChunks } from './frames.ts';
import { type Entry, type FileEntry, readPagesBy } from './listing.ts';
import { isNoise } from './entropy.ts';
import { PageWriter } from './page-writer.ts';
import type { ChunkUploader, UploaderOptions } from './chunk-uploader.ts';

const GROUP_ENTRIES = 2000;

/** Thrown while reading a file that cannot be backed up. Its message is the reason that is listed. */
export class UnreadableFileError extends Error {}

/** `read` may give the same memory each time: a block is copied before the next is asked for. */
type SourceFile = Omit<FileEntry, 'chunks' | 'isNoise'> & { read: () => AsyncIterable<Bytes> | Iterable<Bytes> };
export type SourceEntry = SourceFile | Exclude<Entry, FileEntry>;

export interface BackupProgress {
  files: number;
  bytes: number;
  sentBytes: number;
  skipped: number;
}

export interface BackupOptions extends UploaderOptions {
  onStart?: (snapshotId: string) => void;
  onProgress?: (progress: BackupProgress) => void;
  onSkipped?: (path: string, reason: string) => void;
}

async function* groupsOf<T>(all: Iterable<T>, between: () => Promise<void>): AsyncGenerator<T[]> {
  let group = [];
  for (const each of all) {
    await between();
    if (group.push(each) < GROUP_ENTRIES) continue;
    yield group;
    group = [];
  }
  yield group;
}

interface EarlierSnapshots {
  /** Proved to be this writer's own. No other listing may say that a file need not be read. */
  previous: SnapshotDetail | undefined;
  /** Good snapshots to compare with. They may be other writers', so all that they can do is raise an alarm. */
  baselines: { snapshot: SnapshotDetail; detector: RansomwareDetector }[];
}

/** Walks a folder once, and compares each file with the earlier snapshots. */
export class BackupRun {
  readonly progress: BackupProgress = { files: 0, bytes: 0, sentBytes: 0, skipped: 0 };
  readonly pages: PageWriter;
  readonly baselines: { id: string; listing: ListingCursor; detector: RansomwareDetector }[];
  readonly #previous: ListingCursor;
  readonly #options: BackupOptions;
  readonly #uploader: ChunkUploader;
  readonly #cut: ReturnType<typeof createChunker>;
  readonly #yieldIfDue: () => Promise<void>;

  constructor(
    options: BackupOptions,
    uploader: ChunkUploader,
    { previous, baselines }: EarlierSnapshots,
    yieldIfDue: () => Promise<void>,
  ) {
    this.#yieldIfDue = yieldIfDue;
    this.#options = options;
    this.#uploader = uploader;
    this.#cut = createChunker(options.keys.gear);
    this.pages = new PageWriter(uploader);
    this.#previous = previous ? this.#open(previous, options.keys) : new ListingCursor();
    this.baselines = baselines.map(({ snapshot, detector }) => ({
      id: snapshot.id,
      listing: snapshot.id === previous?.id ? this.#previous : this.#open(snapshot),
      detector,
    }));
  }

  async addEntries(entries: Iterable<SourceEntry>): Promise<void> {
    const shared = this.baselines.findIndex(({ listing }) => listing === this.#previous);
    for await (const group of groupsOf(entries, this.#yieldIfDue)) {
      const steps = [];
      for (const source of group) {
        const good = await this.#seekBaselines(source.path);
        const before = shared >= 0 ? good[shared] : await this.#previous.seek(source.path);
        const isSame = source.kind === 'file' && source.stamp !== undefined && source.stamp === before?.stamp;
        steps.push({ source, good, same: isSame ? before : undefined });
      }
      const missing = await this.#uploader.claim(steps.flatMap(({ same }) => same?.chunks ?? []));
      for (const { source, good, same } of steps) {
        const kept = same?.chunks.some((id) => missing.has(id)) ? undefined : same;
        await this.#record(source.kind === 'file' ? await this.#read(source, kept) : source, good);
      }
    }
    await this.#seekBaselines(null);
  }

  /** The file at `path` in each baseline. Those that are passed on the way count as gone. */
  async #seekBaselines(path: string | null): Promise<(FileEntry | undefined)[]> {
    const found = [];
    for (const { listing, detector } of this.baselines) {
      const onGone = (file: FileEntry) => {
        detector.compare(file, undefined);
      };
      found.push(await listing.seek(path, onGone));
    }
    return found;
  }

  #open(snapshot: SnapshotDetail, author?: BackupWriter): ListingCursor {
    const { api, signal } = this.#options;
    const fetch = async (ids: string[]) =>
      readChunks(
        await api(backupRoutes.readListing, { params: { id: snapshot.id }, body: { ids }, signal }),
        ids.length,
      );
    return new ListingCursor(readPagesBy(author, { ...this.#options, fetch }, snapshot));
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
        entry.chunks.push(await this.#uploader.add('contents', chunk));
        await this.#report();
      }
      return entry;
    } catch (error) {
      if (!(error instanceof UnreadableFileError)) throw error;
      this.progress.bytes -= entry.size;
      return { kind: 'skipped', path: file.path, reason: error.message };
    }
  }

  async #record(entry: Entry, good: (FileEntry | undefined)[]): Promise<void> {
    for (const [index, { detector }] of this.baselines.entries())
      detector.compare(good[index], entry.kind === 'file' ? entry : undefined);
    if (entry.kind === 'file') this.progress.files += 1;
    if (entry.kind === 'skipped') {
      this.progress.skipped += 1;
      this.#options.onSkipped?.(entry.path, entry.reason);
    }
    await this.pages.add(entry);
    await this.#report();
  }

  async #report(): Promise<void> {
    await this.#yieldIfDue();
    if (this.#options.signal?.aborted) throw cancelledError();
    this.progress.sentBytes = this.#uploader.sentBytes;
    this.#options.onProgress?.(this.progress);
  }
}
