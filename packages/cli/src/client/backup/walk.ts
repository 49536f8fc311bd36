import fs from 'node:fs';
import { type SourceEntry, UnreadableFileError } from '@holdfast/backup-core';
import { describeFileError } from './file-errors.ts';
import { nameFromBytes, toFsPath } from './names.ts';

const BLOCK_BYTES = 1024 * 1024;
// A file that changed this recently could change again within the same tick of its clock.
const SETTLED_MS = 2000;
// A link or a pipe may have taken the file's place since it was listed.
const READ_FLAGS = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK;

const block = new Uint8Array(BLOCK_BYTES);

// The change time cannot be set back, as the modification time can.
const stampOf = ({ size, mtimeMs, ctimeMs, ino }: fs.Stats) => `${size} ${mtimeMs} ${ctimeMs} ${ino}`;

// Synchronous, because for small files that is several times faster.
function* readBlocks(file: string | Buffer, onChanged: () => void): Generator<Uint8Array<ArrayBuffer>> {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, READ_FLAGS);
    const before = fs.fstatSync(descriptor);
    if (!before.isFile()) throw new UnreadableFileError('It stopped being a file during the backup.');
    for (let left = before.size; left > 0;) {
      const length = fs.readSync(descriptor, block, 0, Math.min(left, BLOCK_BYTES), null);
      if (length === 0) break;
      left -= length;
      yield block.subarray(0, length);
    }
    if (stampOf(fs.fstatSync(descriptor)) !== stampOf(before)) onChanged();
  } catch (error) {
    throw error instanceof UnreadableFileError ? error : new UnreadableFileError(describeFileError(error));
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

export const listNames = (folder: string) =>
  fs.readdirSync(toFsPath(folder), { encoding: 'buffer' }).map(nameFromBytes).sort();

function readEntry(full: string, path: string, onChanged: (path: string) => void): [SourceEntry, string[]?] {
  try {
    const file = toFsPath(full);
    const stats = fs.lstatSync(file);
    const place = { path, mtime: stats.mtimeMs, mode: stats.mode & 0o777 };
    if (stats.isDirectory()) return [{ kind: 'folder', ...place }, listNames(full)];
    if (stats.isSymbolicLink()) return [{ kind: 'link', path, target: nameFromBytes(fs.readlinkSync(file, 'buffer')) }];
    if (!stats.isFile()) return [{ kind: 'skipped', path, reason: 'It is a pipe, socket or device, and not a file.' }];
    const stamp = Date.now() - stats.ctimeMs > SETTLED_MS ? stampOf(stats) : undefined;
    return [
      {
        kind: 'file',
        ...place,
        size: stats.size,
        stamp,
        read: () =>
          readBlocks(file, () => {
            onChanged(path);
          }),
      },
    ];
  } catch (error) {
    return [{ kind: 'skipped', path, reason: describeFileError(error) }];
  }
}

/** Links are recorded and never followed, so no loop of them matters. A file that changes as it is read is kept, and reported. */
export function* walk(root: string, names: string[], onChanged: (path: string) => void): Generator<SourceEntry> {
  const waiting = names.toReversed();
  for (let path = waiting.pop(); path !== undefined; path = waiting.pop()) {
    const [entry, inside = []] = readEntry(`${root}/${path}`, path, onChanged);
    yield entry;
    for (const name of inside.reverse()) waiting.push(`${path}/${name}`);
  }
}
