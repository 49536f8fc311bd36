/**
 * Each entry is a private folder with a `record.json`, written first, and then a `file`. So a crash leaves the file
 * where it was, or here with its record, and an entry without a file is nothing.
 */
import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { HoldfastError } from '@holdfast/contracts';
import { codeOf } from '@holdfast/service-kit/startup-error';
import * as z from 'zod';
import { readFile } from './list-files.ts';
import { changedMeanwhile, flush, folderOf, moveIn, moveOut } from './move-file.ts';

const recordSchema = z.object({
  /** The path's bytes, in base64. */
  place: z.base64(),
  mode: z.int(),
  threatName: z.string(),
  threatId: z.string().nullable(),
  fileHash: z.string(),
  at: z.iso.datetime(),
});
type QuarantineRecord = z.output<typeof recordSchema>;

export interface Entry {
  id: string;
  /** Null if it is damaged. The file can still be put somewhere. */
  record: QuarantineRecord | null;
}

export const originalPath = (record: QuarantineRecord) => Buffer.from(record.place, 'base64');

const CAUSES: Record<string, string> = {
  EACCES: 'You do not have permission to move it.',
  EPERM: 'You do not have permission to move it.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  ENOENT: 'It is no longer there.',
  EEXIST: 'Something else is there now. Choose another path with --to.',
};

function explain(error: unknown): HoldfastError {
  if (error instanceof HoldfastError) return error;
  const code = codeOf(error) ?? 'unknown';
  return new HoldfastError('file-failed', CAUSES[code] ?? `It could not be moved (${code}).`);
}

export function openQuarantine(folder: string) {
  const fileOf = (id: string) => Buffer.from(path.join(folder, id, 'file'));
  const recordFileOf = (id: string) => path.join(folder, id, 'record.json');
  const drop = (id: string) => {
    fs.rmSync(path.join(folder, id), { recursive: true, force: true });
  };

  function readRecord(id: string): QuarantineRecord | null {
    try {
      return recordSchema.parse(JSON.parse(fs.readFileSync(recordFileOf(id), 'utf8')));
    } catch {
      return null;
    }
  }

  function list(): Entry[] {
    const ids = fs.existsSync(folder) ? fs.readdirSync(folder).filter((id) => fs.existsSync(fileOf(id))) : [];
    const entries = ids.map((id) => ({ id, record: readRecord(id) }));
    return entries.sort((a, b) => (a.record?.at ?? '').localeCompare(b.record?.at ?? ''));
  }

  async function moveIntoQuarantine(
    rawPath: Buffer,
    threat: Pick<QuarantineRecord, 'threatName' | 'threatId' | 'fileHash'>,
  ) {
    const contents = await readFile({ rawPath });
    if (typeof contents === 'string' || createHash('sha256').update(contents).digest('hex') !== threat.fileHash)
      throw changedMeanwhile();
    const { mode, nlink } = fs.lstatSync(rawPath);
    const record = { ...threat, place: rawPath.toString('base64'), mode: mode & 0o777, at: new Date().toISOString() };
    const id = randomBytes(4).toString('hex');
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.mkdirSync(path.join(folder, id), { mode: 0o700 });
    try {
      fs.writeFileSync(recordFileOf(id), JSON.stringify(record), { mode: 0o600 });
      for (const each of [recordFileOf(id), path.join(folder, id), folder]) flush(each);
      moveIn(rawPath, fileOf(id));
    } catch (error) {
      if (!fs.existsSync(fileOf(id))) drop(id);
      throw error;
    }
    // Other names for the same file would change with it. If it is another user's, the folder still shuts it in.
    if (nlink === 1) await fs.promises.chmod(fileOf(id), 0o600).catch(() => undefined);
    return id;
  }

  return {
    list,
    find(id: string): Entry {
      const entry = list().find((each) => each.id === id);
      if (entry) return entry;
      throw new HoldfastError('not-found', `Nothing in quarantine has the id "${id}". Run "holdfast quarantine list".`);
    },
    /** Resolves to the entry's id. It takes the file only if that is still what was scanned. */
    add: (...file: Parameters<typeof moveIntoQuarantine>) =>
      moveIntoQuarantine(...file).catch((error: unknown) => Promise.reject(explain(error))),
    async putBack({ id, record }: Entry, to: Buffer): Promise<void> {
      try {
        fs.mkdirSync(folderOf(to), { recursive: true });
        moveOut(fileOf(id), to);
      } catch (error) {
        throw new HoldfastError('file-failed', `Cannot put it back at ${to.toString()}. ${explain(error).message}`);
      }
      // Some disks have no modes.
      if (record) await fs.promises.chmod(to, record.mode).catch(() => undefined);
      drop(id);
    },
    remove({ id }: Entry): void {
      drop(id);
    },
  };
}
