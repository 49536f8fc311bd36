import fs from 'node:fs';
import path from 'node:path';
import { type FileStamp, SCAN_LIMITS, type UnreadReason } from '@holdfast/contracts';
import type { FileToScan } from '@holdfast/file-checks';
import { codeOf } from '@holdfast/service-kit/startup-error';
import { UsageError } from '../../shared/usage-error.ts';
import { resolveUserPath } from '../../shared/user-path.ts';
import { folderOf } from './move-file.ts';
import { diskOf } from './disk-id.ts';

export interface LocalFile extends FileToScan {
  /** The path as bytes, since a name need not be valid UTF-8. */
  rawPath: Buffer;
}

const SEPARATOR = Buffer.from(path.sep);

const asFolder = (rawPath: Buffer) =>
  rawPath.subarray(-1).equals(SEPARATOR) ? rawPath : Buffer.concat([rawPath, SEPARATOR]);
export const isWithin = (rawPath: Buffer, root: Buffer) => asFolder(rawPath).indexOf(asFolder(root)) === 0;
export const realPath = (rawPath: string | Buffer) => fs.realpathSync.native(rawPath, 'buffer');

export function tryOrUndefined<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A link that the user names is followed. A path that is within another is dropped, so nothing is scanned twice. */
export function findRoots(paths: readonly string[]): Buffer[] {
  const roots = paths.map(resolveUserPath).map((each) => {
    try {
      return realPath(each);
    } catch (error) {
      const code = codeOf(error);
      throw new UsageError(
        code === 'ENOENT' ? `There is no file or folder at "${each}".` : `Cannot open "${each}" (${code}).`,
      );
    }
  });
  return roots.filter(
    (root, at) => !roots.some((other, index) => (root.equals(other) ? index < at : isWithin(root, other))),
  );
}

/** As a browser gives it. */
const timeOf = ({ mtimeMs }: fs.Stats) => Math.floor(mtimeMs);

const diskAbove = (rawPath: Buffer) => tryOrUndefined(() => diskOf(folderOf(rawPath)));

export function stampAt(rawPath: Buffer): FileStamp {
  return { modifiedAt: tryOrUndefined(() => timeOf(fs.lstatSync(rawPath))), disk: diskAbove(rawPath) };
}

/** Everything under `roots` but the folder `except`. Links are never followed, so no loop can hold it. */
export function listFiles(roots: readonly Buffer[], except: string): LocalFile[] {
  const excluded = tryOrUndefined(() => realPath(except));
  const files: LocalFile[] = [];
  const waiting: { rawPath: Buffer; disk: string | undefined; dev?: number }[] = roots
    .toReversed()
    .map((rawPath) => ({ rawPath, disk: diskAbove(rawPath) }));

  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { rawPath, disk, dev } = next;
    const file = { rawPath, path: rawPath.toString(), size: 0, disk };
    const stats = tryOrUndefined(() => fs.lstatSync(rawPath));
    if (!stats) files.push({ ...file, reason: 'unreadable' });
    else if (stats.isFile()) files.push({ ...file, size: stats.size, modifiedAt: timeOf(stats) });
    else if (stats.isSymbolicLink()) {
      // One that leads to something in this scan hides nothing.
      const target = tryOrUndefined(() => realPath(rawPath));
      if (!target || !roots.some((root) => isWithin(target, root))) files.push({ ...file, reason: 'link' });
    } else if (!stats.isDirectory()) files.push({ ...file, reason: 'special' });
    else if (!excluded?.equals(rawPath)) {
      const names = tryOrUndefined(() => fs.readdirSync(rawPath, 'buffer'));
      if (!names) files.push({ ...file, reason: 'unreadable' });
      const within = { dev: stats.dev, disk: stats.dev === dev ? disk : tryOrUndefined(() => diskOf(rawPath)) };
      for (const name of names?.sort((a, b) => b.compare(a)) ?? [])
        waiting.push({ ...within, rawPath: Buffer.concat([asFolder(rawPath), name]) });
    }
  }
  return files;
}

/** It may have become a link, a pipe or a huge file since it was listed. Small files read fastest synchronously. */
export async function readFile({ rawPath }: Pick<LocalFile, 'rawPath'>): Promise<Buffer<ArrayBuffer> | UnreadReason> {
  const file = fs.openSync(rawPath, fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK);
  try {
    const stats = fs.fstatSync(file);
    if (!stats.isFile()) return 'special';
    return stats.size > SCAN_LIMITS.fileBytes ? 'too-large' : fs.readFileSync(file);
  } finally {
    fs.closeSync(file);
  }
}
