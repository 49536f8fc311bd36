import fs from 'node:fs';
import path from 'node:path';
import { HoldfastError } from '@holdfast/contracts';
import { codeOf } from '@holdfast/service-kit/startup-error';

/** In latin1 every byte is a character, so a name that is not UTF-8 survives. */
export const folderOf = (rawPath: Buffer) => Buffer.from(path.dirname(rawPath.toString('latin1')), 'latin1');

export const changedMeanwhile = () => new HoldfastError('conflict', 'It has changed since it was scanned.');

export function flush(rawPath: Buffer | string): void {
  // Windows cannot open a folder to sync it, and journals renames itself.
  const isWindows = process.platform === 'win32';
  if (isWindows && fs.statSync(rawPath).isDirectory()) return;
  const descriptor = fs.openSync(rawPath, isWindows ? 'r+' : 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function isUnchanged(rawPath: Buffer, before: fs.BigIntStats): boolean {
  const now = fs.lstatSync(rawPath, { bigint: true });
  return now.ino === before.ino && now.size === before.size && now.ctimeNs === before.ctimeNs;
}

/** The source goes only once its copy is safely on disk. If anything fails, the copy goes instead. */
function moveByCopy(from: Buffer, to: Buffer): void {
  const before = fs.lstatSync(from, { bigint: true });
  fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL);
  try {
    fs.utimesSync(to, before.atime, before.mtime);
    if (process.getuid?.() === 0) fs.chownSync(to, Number(before.uid), Number(before.gid));
    flush(to);
    flush(folderOf(to));
    if (!isUnchanged(from, before)) throw changedMeanwhile();
    fs.unlinkSync(from);
  } catch (error) {
    // Only while the source is there, since the copy would otherwise be the last one.
    if (fs.existsSync(from)) fs.rmSync(to, { force: true });
    throw error;
  }
}

/** For a destination that nothing else writes to. A rename takes whatever is at `from`, even if it was just replaced. */
export function moveIn(from: Buffer, to: Buffer): void {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    moveByCopy(from, to);
  }
}

/** Fails with EEXIST if anything is at `to`, which a rename would replace. */
export function moveOut(from: Buffer, to: Buffer): void {
  try {
    fs.linkSync(from, to);
  } catch (error) {
    if (codeOf(error) === 'EEXIST') throw error;
    moveByCopy(from, to);
    return;
  }
  flush(folderOf(to));
  fs.unlinkSync(from);
}
