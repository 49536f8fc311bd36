import fs from 'node:fs';
import path from 'node:path';
import { type FileStamp, SCAN_LIMITS, type UnreadReason } from '@holdfast/contracts';
import type { FileToScan } from '@holdfast/file-checks';
import { codeOf } from '@holdfast/service-kit/startup-error';
import { UsageError } from '../../shared/command.ts';
import { typedPath } from '../../shared/typed-path.ts';
import { folderOf } from './move-file.ts';
import { diskOf } from './whereabouts.ts';

export interface LocalFile extends FileToScan {
  /** The path as bytes, since a name need not be valid UTF-8. */
  place: Buffer;
}

const SEPARATOR = Buffer.from(path.sep);

const asFolder = (place: Buffer) => (place.subarray(-1).equals(SEPARATOR) ? place : Buffer.concat([place, SEPARATOR]));
export const isWithin = (place: Buffer, root: Buffer) => asFolder(place).indexOf(asFolder(root)) === 0;
export const realPlace = (place: string | Buffer) => fs.realpathSync.native(place, 'buffer');

export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A link that the user names is followed. A path that is within another is dropped, so nothing is scanned twice. */
export function findRoots(paths: readonly string[]): Buffer[] {
  const roots = paths.map(typedPath).map((each) => {
    try {
      return realPlace(each);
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

const diskAbove = (place: Buffer) => attempt(() => diskOf(folderOf(place)));

export function stampAt(place: Buffer): FileStamp {
  return { modifiedAt: attempt(() => timeOf(fs.lstatSync(place))), disk: diskAbove(place) };
}

/** Everything under `roots` but the folder `except`. Links are never followed, so no loop can hold it. */
export function listFiles(roots: readonly Buffer[], except: string): LocalFile[] {
  const passedOver = attempt(() => realPlace(except));
  const files: LocalFile[] = [];
  const waiting: { place: Buffer; disk: string | undefined; dev?: number }[] = roots
    .toReversed()
    .map((place) => ({ place, disk: diskAbove(place) }));

  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { place, disk, dev } = next;
    const file = { place, path: place.toString(), size: 0, disk };
    const stats = attempt(() => fs.lstatSync(place));
    if (!stats) files.push({ ...file, reason: 'unreadable' });
    else if (stats.isFile()) files.push({ ...file, size: stats.size, modifiedAt: timeOf(stats) });
    else if (stats.isSymbolicLink()) {
      // One that leads to something in this scan hides nothing.
      const target = attempt(() => realPlace(place));
      if (!target || !roots.some((root) => isWithin(target, root))) files.push({ ...file, reason: 'link' });
    } else if (!stats.isDirectory()) files.push({ ...file, reason: 'special' });
    else if (!passedOver?.equals(place)) {
      const names = attempt(() => fs.readdirSync(place, 'buffer'));
      if (!names) files.push({ ...file, reason: 'unreadable' });
      const within = { dev: stats.dev, disk: stats.dev === dev ? disk : attempt(() => diskOf(place)) };
      for (const name of names?.sort((a, b) => b.compare(a)) ?? [])
        waiting.push({ ...within, place: Buffer.concat([asFolder(place), name]) });
    }
  }
  return files;
}

/** It may have become a link, a pipe or a huge file since it was listed. Small files read fastest synchronously. */
export async function readFile({ place }: Pick<LocalFile, 'place'>): Promise<Buffer<ArrayBuffer> | UnreadReason> {
  const file = fs.openSync(place, fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK);
  try {
    const stats = fs.fstatSync(file);
    if (!stats.isFile()) return 'special';
    return stats.size > SCAN_LIMITS.fileBytes ? 'too-large' : fs.readFileSync(file);
  } finally {
    fs.closeSync(file);
  }
}
