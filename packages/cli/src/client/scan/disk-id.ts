/** A path identifies a file only together with its computer and its disk. */
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { folderOf } from './move-file.ts';

/** Tells a disk from the bare folder that it is mounted on, and most disks from others that are mounted there. */
export function diskOf(folder: Buffer): string {
  const { dev } = fs.statSync(folder);
  let top = folder;
  for (let up = folderOf(top); !up.equals(top) && fs.statSync(up).dev === dev; up = folderOf(top)) top = up;
  // Not `dev`, which can change whenever the disk is mounted.
  const { ino, birthtimeMs } = fs.statSync(top);
  return createHash('sha256').update(top).update(` ${ino} ${birthtimeMs}`).digest('hex').slice(0, 16);
}
