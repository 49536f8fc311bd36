import fs from 'node:fs';
import path from 'node:path';
import { codeOf, StartupError } from '@holdfast/service-kit/startup-error';

export type Files = ReadonlyMap<string, string | Uint8Array>;

export function requireEmptyFolder(folder: string): void {
  try {
    if (fs.readdirSync(folder).length === 0) return;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return;
    throw new StartupError(`Cannot use ${folder} as a folder (${codeOf(error)}). Nothing was written.`);
  }
  throw new StartupError(`${folder} is not empty. Name a new or empty folder. Nothing was written.`);
}

/** Writes all the files or none, into a folder that is new or empty. */
export function writeFolder(folder: string, files: Files): void {
  requireEmptyFolder(folder);
  // A folder that exists is filled and not replaced, since a shell may be in it.
  const exists = fs.existsSync(folder);
  const staging = path.join(exists ? folder : path.dirname(folder), `.holdfast-${crypto.randomUUID()}`);
  const made: string[] = [];
  try {
    made.push(fs.mkdirSync(staging, { recursive: true }) ?? staging);
    for (const [name, contents] of files) {
      fs.mkdirSync(path.dirname(path.join(staging, name)), { recursive: true });
      fs.writeFileSync(path.join(staging, name), contents);
    }
    if (exists) {
      for (const name of fs.readdirSync(staging)) {
        fs.renameSync(path.join(staging, name), path.join(folder, name));
        made.push(path.join(folder, name));
      }
      fs.rmdirSync(staging);
    } else fs.renameSync(staging, folder);
  } catch (error) {
    for (const each of made) fs.rmSync(each, { recursive: true, force: true });
    throw new StartupError(`Cannot write ${folder} (${codeOf(error)}). Nothing was written.`);
  }
}
