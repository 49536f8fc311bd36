import { cancelledError } from '@holdfast/contracts';
import type { Bytes } from '@holdfast/crypto';
import { MAX_CHUNK_BYTES } from './chunker.ts';
import { unpack } from './compression.ts';
import { fetchInOrder } from './fetch-chunks.ts';
import type { Chunk } from './frames.ts';
import {
  authorOf,
  type Entry,
  type FileEntry,
  type ListingSource,
  readPagesBy,
  type SealedSnapshot,
  ignoreCryptoError,
} from './listing.ts';

export type Restorable = Exclude<Entry, { kind: 'skipped' }>;

/** Thrown for one entry that cannot be restored. The rest go on. */
export class NotRestoredError extends Error {
  readonly kind: Omission['kind'];

  constructor(kind: Omission['kind'], reason: string) {
    super(reason);
    this.kind = kind;
  }
}

export interface Omission {
  path: string;
  kind: 'damaged' | 'exists' | 'refused' | 'not-backed-up';
  reason: string;
}

/** Where a restore goes. It is given only paths that stay inside it. */
export interface RestoreTarget {
  /** Throws NotRestoredError to save fetching a file that it would not take. */
  check?(file: FileEntry): void;
  /** If `contents` throws, nothing of the file may be left. */
  write(entry: Restorable, contents: AsyncIterable<Bytes>): Promise<void>;
}

export interface RestoreProgress {
  files: number;
  bytes: number;
}

export interface RestoreOptions extends ListingSource {
  /** Files or folders in the snapshot. With none, everything. */
  only?: readonly string[];
  signal?: AbortSignal;
  onProgress?: (progress: RestoreProgress) => void;
  onOmission: (omission: Omission) => void;
}

export interface RestoreResult extends RestoreProgress {
  /** Parts of the listing that did not open. The files in them cannot even be named. */
  lostPages: number;
  unmatched: string[];
}

const staysInside = (path: string) =>
  !path.includes('\0') && path.split('/').every((name) => !['', '.', '..'].includes(name));
const isWithin = (path: string, folder: string) => path === folder || path.startsWith(`${folder}/`);

/** Every chunk is opened and checked against its id before any of it is written. */
export async function restore(
  options: RestoreOptions,
  snapshot: SealedSnapshot,
  target: RestoreTarget,
): Promise<RestoreResult> {
  const { keys, codec, fetch, only = [], signal, onProgress, onOmission } = options;
  const result = { files: 0, bytes: 0, lostPages: 0 };
  const unmatched = new Set(only);
  const author = await authorOf(keys, snapshot);

  function omit({ path }: Entry, error: unknown): void {
    if (!(error instanceof NotRestoredError)) throw error;
    onOmission({ path, kind: error.kind, reason: error.message });
  }

  function isWanted(entry: Entry): entry is Restorable {
    const matches = only.filter((folder) => isWithin(entry.path, folder));
    if (only.length > 0 && matches.length === 0) return false;
    for (const match of matches) unmatched.delete(match);
    try {
      if (entry.kind === 'skipped')
        throw new NotRestoredError('not-backed-up', `It was not backed up: ${entry.reason}`);
      if (!staysInside(entry.path)) throw new NotRestoredError('refused', 'Its path leads outside the folder.');
      if (entry.kind === 'file') target.check?.(entry);
      return true;
    } catch (error) {
      omit(entry, error);
      return false;
    }
  }

  async function restoreOne(entry: Restorable, chunks: AsyncGenerator<Chunk, undefined>): Promise<void> {
    let [left, size] = [entry.kind === 'file' ? entry.chunks.length : 0, 0];
    async function* contents(): AsyncGenerator<Bytes> {
      while (left > 0) {
        if (signal?.aborted) throw cancelledError();
        left -= 1;
        const { value: chunk } = await chunks.next();
        const opened =
          chunk &&
          (await author
            .openContents(chunk.id, chunk.bytes, (packed) => unpack(codec, packed, MAX_CHUNK_BYTES))
            .catch(ignoreCryptoError));
        if (!opened) throw new NotRestoredError('damaged', 'Part of it is damaged or missing in storage.');
        size += opened.length;
        onProgress?.({ files: result.files, bytes: result.bytes + size });
        yield opened;
      }
      if (entry.kind === 'file' && size !== entry.size)
        throw new NotRestoredError('damaged', 'It is not the size that was listed.');
    }
    try {
      await target.write(entry, contents());
      result.bytes += size;
      if (entry.kind === 'file') result.files += 1;
    } catch (error) {
      omit(entry, error);
    }
    for (; left > 0; left -= 1) await chunks.next();
  }

  for await (const page of readPagesBy(author, options, snapshot)) {
    if (!page) result.lostPages += 1;
    const wanted = (page ?? []).filter(isWanted);
    const chunks = fetchInOrder(
      fetch,
      wanted.flatMap((entry) => (entry.kind === 'file' ? entry.chunks : [])),
    );
    for (const entry of wanted) {
      if (signal?.aborted) throw cancelledError();
      await restoreOne(entry, chunks);
    }
  }
  return { ...result, unmatched: [...unmatched] };
}
