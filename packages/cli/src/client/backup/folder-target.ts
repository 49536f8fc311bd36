import fs from 'node:fs';
import { NotRestoredError, type Restorable, type RestoreTarget } from '@holdfast/backup-core';
import { codeOf } from '@holdfast/service-kit/startup-error';
import { describeFileError } from './file-errors.ts';
import { toFsPath } from './names.ts';

const UNSAFE_ON_WINDOWS = /[\\:]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)([./]|$)/i;

const exists = () => new NotRestoredError('exists', 'It exists already. Add --overwrite to replace it.');
const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')));

function refusal(error: unknown): NotRestoredError {
  return error instanceof NotRestoredError ? error : new NotRestoredError('refused', describeFileError(error));
}

/** Writes under `root` and nowhere else: it passes through real folders only, never through a link. */
export function folderTarget(root: string, mayOverwrite: boolean): RestoreTarget & { finish(): void } {
  const at = (path: string) => toFsPath(`${root}/${path}`);
  const find = (path: string) => fs.lstatSync(at(path), { throwIfNoEntry: false });
  const entered = new Set(['']);
  const made: Restorable[] = [];

  /** True if it had to be made. */
  function ensureFolder(folder: string, mode = 0o777): boolean {
    if (entered.has(folder)) return false;
    ensureFolder(parentOf(folder));
    const found = find(folder);
    if (!found) fs.mkdirSync(at(folder), { mode });
    else if (!found.isDirectory())
      throw new NotRestoredError('refused', 'A link or a file stands where its folder should be.');
    entered.add(folder);
    return !found;
  }

  function prepare({ path }: Restorable): void {
    ensureFolder(parentOf(path));
    if (!mayOverwrite && find(path)) throw exists();
  }

  /** A link fails if the name is taken, where a rename would replace it. Not every file system has links. */
  function moveIntoPlace(tempFile: string | Buffer, entry: Restorable): void {
    try {
      if (!mayOverwrite) {
        fs.linkSync(tempFile, at(entry.path));
        return;
      }
    } catch (error) {
      if (codeOf(error) === 'EEXIST') throw exists();
      prepare(entry);
    }
    fs.renameSync(tempFile, at(entry.path));
  }

  async function writeFile(
    tempFile: string | Buffer,
    { mode, mtime }: Restorable,
    contents: AsyncIterable<Uint8Array>,
  ) {
    const descriptor = fs.openSync(tempFile, 'wx', 0o600);
    try {
      for await (const bytes of contents) fs.writeFileSync(descriptor, bytes);
      if (mode !== undefined) fs.fchmodSync(descriptor, mode & 0o777);
      if (mtime !== undefined) fs.futimesSync(descriptor, new Date(), new Date(mtime));
      // The old file is given up only for one that is safely on disk.
      if (mayOverwrite) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  }

  async function write(entry: Restorable, contents: AsyncIterable<Uint8Array>): Promise<void> {
    if (process.platform === 'win32' && UNSAFE_ON_WINDOWS.test(entry.path))
      throw new NotRestoredError('refused', 'Windows does not allow its name.');
    if (entry.kind === 'folder') {
      if (ensureFolder(entry.path, entry.mode === undefined ? undefined : 0o700)) made.push(entry);
      return;
    }
    prepare(entry);
    if (entry.kind === 'link' && !mayOverwrite) {
      fs.symlinkSync(toFsPath(entry.target), at(entry.path));
      return;
    }
    const tempFile = at(`${parentOf(entry.path)}/.holdfast-${crypto.randomUUID()}`);
    try {
      if (entry.kind === 'link') fs.symlinkSync(toFsPath(entry.target), tempFile);
      else await writeFile(tempFile, entry, contents);
      moveIntoPlace(tempFile, entry);
    } finally {
      fs.rmSync(tempFile, { force: true });
    }
  }

  return {
    check({ path }) {
      try {
        if (!mayOverwrite && find(path)) throw exists();
      } catch (error) {
        throw refusal(error);
      }
    },
    write: (entry, contents) =>
      write(entry, contents).catch((error: unknown) => {
        throw refusal(error);
      }),
    /** Last, since a folder's own mode may forbid writing in it. */
    finish() {
      for (const { path, mode, mtime } of made.reverse()) {
        if (mtime !== undefined) fs.utimesSync(at(path), new Date(), new Date(mtime));
        if (mode !== undefined) fs.chmodSync(at(path), mode & 0o777);
      }
    },
  };
}
