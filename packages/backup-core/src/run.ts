import { backupRoutes, cancelledError, type SnapshotDetail } from '@holdfast/contracts';
import type { Bytes } from '@holdfast/crypto';
import type { BackupWriter } from '@holdfast/crypto/backup';
import type { Watch } from './attack.ts';
import { createChunker } from './chunker.ts';
import { EarlierListing } from './earlier.ts';
import { readChunks } from './frames.ts';
import { type Entry, type FileEntry, readPagesBy } from './listing.ts';
import { isNoise } from './noise.ts';
import { PageWriter } from './page-writer.ts';
import type { Sender, SenderOptions } from './sender.ts';

const GROUP_ENTRIES = 2000;

/** Thrown while reading a file that cannot be backed up. Its message is the reason that is listed. */
export class Unreadable extends Error {}

type SourceFile = Omit<FileEntry, 'chunks' | 'isNoise'> & { read: () => AsyncIterable<Bytes> | Iterable<Bytes> };
export type SourceEntry = SourceFile | Exclude<Entry, FileEntry>;

export interface BackupProgress {
  files: number;
  bytes: number;
  sentBytes: number;
  skipped: number;
}

export interface BackupOptions extends SenderOptions {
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

interface Earlier {
  /** Proved to be this writer's own. No other listing may say that a file need not be read. */
  previous: SnapshotDetail | undefined;
  /** Good snapshots to compare with. They may be other writers', so all that they can do is raise an alarm. */
  baselines: { snapshot: SnapshotDetail; watch: Watch }[];
}

/** One pass over a folder, in step with its earlier snapshots. */
export class Run {
  readonly progress: BackupProgress = { files: 0, bytes: 0, sentBytes: 0, skipped: 0 };
  readonly pages: PageWriter;
  readonly baselines: { id: string; listing: EarlierListing; watch: Watch }[];
  readonly #previous: EarlierListing;
  readonly #options: BackupOptions;
  readonly #sender: Sender;
  readonly #cut: ReturnType<typeof createChunker>;
  readonly #yieldIfDue: () => Promise<void>;

  constructor(
    options: BackupOptions,
    sender: Sender,
    { previous, baselines }: Earlier,
    yieldIfDue: () => Promise<void>,
  ) {
    this.#yieldIfDue = yieldIfDue;
    this.#options = options;
    this.#sender = sender;
    this.#cut = createChunker(options.keys.gear);
    this.pages = new PageWriter(sender);
    this.#previous = previous ? this.#open(previous, options.keys) : new EarlierListing();
    this.baselines = baselines.map(({ snapshot, watch }) => ({
      id: snapshot.id,
      listing: snapshot.id === previous?.id ? this.#previous : this.#open(snapshot),
      watch,
    }));
  }

  async take(entries: Iterable<SourceEntry>): Promise<void> {
    const shared = this.baselines.findIndex(({ listing }) => listing === this.#previous);
    for await (const group of groupsOf(entries, this.#yieldIfDue)) {
      const steps = [];
      for (const source of group) {
        const good = await this.#seekBaselines(source.path);
        const before = shared >= 0 ? good[shared] : await this.#previous.seek(source.path);
        const isSame = source.kind === 'file' && source.stamp !== undefined && source.stamp === before?.stamp;
        steps.push({ source, good, same: isSame ? before : undefined });
      }
      const missing = await this.#sender.claim(steps.flatMap(({ same }) => same?.chunks ?? []));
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
    for (const { listing, watch } of this.baselines) {
      const onGone = (file: FileEntry) => {
        watch.see(file, undefined);
      };
      found.push(await listing.seek(path, onGone));
    }
    return found;
  }

  #open(snapshot: SnapshotDetail, author?: BackupWriter): EarlierListing {
    const { api, signal } = this.#options;
    const fetch = async (ids: string[]) =>
      readChunks(
        await api(backupRoutes.readListing, { params: { id: snapshot.id }, body: { ids }, signal }),
        ids.length,
      );
    return new EarlierListing(readPagesBy(author, { ...this.#options, fetch }, snapshot));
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
        await this.#report();
      }
      return entry;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.progress.bytes -= entry.size;
      return { kind: 'skipped', path: file.path, reason: error.message };
    }
  }

  async #record(entry: Entry, good: (FileEntry | undefined)[]): Promise<void> {
    for (const [index, { watch }] of this.baselines.entries())
      watch.see(good[index], entry.kind === 'file' ? entry : undefined);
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
    this.progress.sentBytes = this.#sender.sentBytes;
    this.#options.onProgress?.(this.progress);
  }
}
