import fs from 'node:fs';
import path from 'node:path';
import { codeOf, StartupError } from './startup-error.ts';

export function syncPath(target: string): void {
  // Windows cannot open a folder to sync it, and journals renames itself.
  if (process.platform === 'win32' && fs.statSync(target).isDirectory()) return;
  const descriptor = fs.openSync(target, process.platform === 'win32' ? 'r+' : 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Creates a folder that only this user can enter. `setting` is where the operator can choose another. */
export function ensurePrivateFolder(folder: string, setting: string): void {
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.accessSync(folder, fs.constants.W_OK);
  } catch (error) {
    throw new StartupError(`Cannot write to ${folder} (${codeOf(error)}). Set ${setting} to a folder that you own.`);
  }
}

/** The file appears whole or not at all. If it exists already it is left alone, so racing processes agree. */
export function createFileOnce(file: string, contents: string | Uint8Array): void {
  const tempFile = `${file}.${crypto.randomUUID()}.tmp`;
  try {
    fs.writeFileSync(tempFile, contents, { mode: 0o600 });
    syncPath(tempFile);
    fs.linkSync(tempFile, file);
    syncPath(path.dirname(file));
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  } finally {
    fs.rmSync(tempFile, { force: true });
  }
}
