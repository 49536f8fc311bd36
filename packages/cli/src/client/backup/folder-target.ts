import fs from 'node:fs';
import { NotRestored, type Restorable, type Target } from '@holdfast/backup-core';
import { codeOf } from '@holdfast/service-kit/startup-error';
import { reasonFor } from './file-errors.ts';
import { onDisk } from './names.ts';

const WINDOWS_TRAPS = /[\\:]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)([./]|$)/i;

const exists = () => new NotRestored('exists', 'It exists already. Add --overwrite to replace it.');
const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')));

function refusal(error: unknown): NotRestored {
  return error instanceof NotRestored ? error : new NotRestored('refused', reasonFor(error));
}

/** Writes under `root` and nowhere else: it passes through real folders only, never through a link. */
export function folderTarget(root: string, mayOverwrite: boolean): Target & { finish(): void } {
  const at = (path: string) => onDisk(`${root}/${path}`);
  const find = (path: string) => fs.lstatSync(at(path), { throwIfNoEntry: false });
  const entered = new Set(['']);
  const made: Restorable[] = [];

  /** True if it had to be made. */
  function enter(folder: string, mode = 0o777): boolean {
    if (entered.has(folder)) return false;
    enter(parentOf(folder));
    const found = find(folder);
    if (!found) fs.mkdirSync(at(folder), { mode });
    else if (!found.isDirectory())
      throw new NotRestored('refused', 'A link or a file stands where its folder should be.');
    entered.add(folder);
    return !found;
  }

  function prepare({ path }: Restorable): void {
    enter(parentOf(path));
    if (!mayOverwrite && find(path)) throw exists();
  }

  /** A link fails if the name is taken, where a rename would replace it. Not every file system has links. */
  function publish(draft: string | Buffer, entry: Restorable): void {
    try {
      if (!mayOverwrite) {
        fs.linkSync(draft, at(entry.path));
        return;
      }
    } catch (error) {
      if (codeOf(error) === 'EEXIST') throw exists();
      prepare(entry);
    }
    fs.renameSync(draft, at(entry.path));
  }

  async function writeFile(draft: string | Buffer, { mode, mtime }: Restorable, contents: AsyncIterable<Uint8Array>) {
    const descriptor = fs.openSync(draft, 'wx', 0o600);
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
    if (process.platform === 'win32' && WINDOWS_TRAPS.test(entry.path))
      throw new NotRestored('refused', 'Windows does not allow its name.');
    if (entry.kind === 'folder') {
      if (enter(entry.path, entry.mode === undefined ? undefined : 0o700)) made.push(entry);
      return;
    }
    prepare(entry);
    if (entry.kind === 'link' && !mayOverwrite) {
      fs.symlinkSync(onDisk(entry.target), at(entry.path));
      return;
    }
    const draft = at(`${parentOf(entry.path)}/.holdfast-${crypto.randomUUID()}`);
    try {
      if (entry.kind === 'link') fs.symlinkSync(onDisk(entry.target), draft);
      else await writeFile(draft, entry, contents);
      publish(draft, entry);
    } finally {
      fs.rmSync(draft, { force: true });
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
