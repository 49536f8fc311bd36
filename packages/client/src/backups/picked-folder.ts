import { comparePaths, type SourceEntry, UnreadableFileError } from '@holdfast/backup-core';
import type { PickedFolder } from './types.ts';

const BLOCK_BYTES = 8 * 1024 * 1024;

/** A file that is said to be empty is read too, since a browser also says that of one which it cannot open. */
async function* readBlocks(file: File) {
  for (let start = 0; start === 0 || start < file.size; start += BLOCK_BYTES) {
    const part = file.size > BLOCK_BYTES ? file.slice(start, start + BLOCK_BYTES) : file;
    const block = await part.arrayBuffer().catch(() => undefined);
    if (!block || block.byteLength < part.size)
      throw new UnreadableFileError(
        'The browser could not read it. It may be locked, or have changed since it was picked.',
      );
    yield new Uint8Array(block);
  }
}

/**
 * No file has a stamp, so all are read: a page sees only sizes and dates, and ransomware can keep both as they were.
 */
export function entriesOf({ files, folders = [], unreadable = [] }: PickedFolder): SourceEntry[] {
  const entries: SourceEntry[] = [
    ...files.map(({ path, file }) => ({
      kind: 'file' as const,
      path,
      size: file.size,
      mtime: file.lastModified,
      read: () => readBlocks(file),
    })),
    ...folders.map((path) => ({ kind: 'folder' as const, path })),
    ...unreadable.map((path) => ({ kind: 'skipped' as const, path, reason: 'The browser could not open it.' })),
  ];
  return entries.sort((a, b) => comparePaths(a.path, b.path));
}
