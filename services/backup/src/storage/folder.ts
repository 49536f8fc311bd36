import fs from 'node:fs/promises';
import path from 'node:path';
import { ApiError } from '@holdfast/contracts';
import { bytesFreeForBackups, codeOf, isDiskFull, type Log } from '@holdfast/service-kit';
import { type Bytes, type Storage, storageCheck } from './storage.ts';

const diskFull = () =>
  new ApiError('storage-full', 'The server’s disk is full, so this backup failed. Earlier ones are unharmed.');

function unlessGone(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
  return undefined;
}

/** Off the main thread: while packs are being written a sync is slow, and would hold up every other request. */
async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder to sync it, and journals its entries itself.
  if (process.platform === 'win32') return;
  const handle = await fs.open(folder);
  await handle.sync().finally(() => handle.close());
}

async function read(file: string, range?: { start: number; length: number }): Promise<Bytes> {
  if (!range) return fs.readFile(file);
  const handle = await fs.open(file);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(range.length), 0, range.length, range.start);
    return buffer.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}

/** Locks are kept by the service alone: whoever can write to this folder can destroy what is in it. */
export function folderStorage(root: string, name: string, log: Log): Storage {
  const fileOf = (key: string) => path.join(root, key);

  /** The database may be on the same disk, and a backup must never take the room that a vault's save needs. */
  async function requireDiskSpace(bytes: number): Promise<void> {
    await fs.access(root);
    if (bytesFreeForBackups(root) < bytes) throw diskFull();
  }

  async function write(file: string, bytes: Uint8Array): Promise<void> {
    const folder = path.dirname(file);
    if (await fs.mkdir(folder, { recursive: true, mode: 0o700 }))
      for (const parent of [path.dirname(folder), root]) await syncFolder(parent);
    await requireDiskSpace(bytes.length);
    const tempFile = `${file}.tmp`;
    try {
      await fs.writeFile(tempFile, bytes, { mode: 0o400, flag: 'wx', flush: true });
      await fs.link(tempFile, file);
    } finally {
      await fs.rm(tempFile, { force: true });
    }
    await syncFolder(folder);
  }

  async function* walk(prefix: string, after: string): ReturnType<Storage['list']> {
    const entries = await fs.readdir(fileOf(prefix), { withFileTypes: true }).catch(unlessGone);
    for (const entry of (entries ?? []).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const key = prefix + entry.name;
      if (entry.isDirectory() && key >= after.slice(0, key.length)) yield* walk(`${key}/`, after);
      const stats = entry.isFile() && key > after && (await fs.stat(fileOf(key)).catch(unlessGone));
      if (stats) yield { key, version: null, size: stats.size };
    }
  }

  return {
    kind: 'folder',
    name,
    lock: () => Promise.resolve('service'),
    check: () =>
      requireDiskSpace(0).then(
        () =>
          storageCheck.off(
            `Backups go to ${root}, where whoever can write to it can destroy them.`,
            'Set HOLDFAST_S3_URL to storage with Object Lock.',
          ),
        () =>
          storageCheck.problem(`${root} is full or gone, so backups fail.`, 'Make room, or set HOLDFAST_BACKUP_DIR.'),
      ),
    async put(key, bytes) {
      await write(fileOf(key), bytes).catch((error: unknown) => {
        throw isDiskFull(error) ? diskFull() : error;
      });
      return null;
    },
    read: ({ key }, range) =>
      read(fileOf(key), range).catch((error: unknown) => {
        // Running out of descriptors says nothing about the object. A bad sector does.
        if (['EMFILE', 'ENFILE', 'ENOMEM'].includes(codeOf(error) ?? '')) throw error;
        if (codeOf(error) !== 'ENOENT') log.error({ err: error }, 'A backup object cannot be read');
        return undefined;
      }),
    extendLock: async ({ key }) => (await fs.stat(fileOf(key)).catch(unlessGone)) !== undefined,
    async remove(key) {
      for (const file of [fileOf(key), `${fileOf(key)}.tmp`]) await fs.rm(file, { force: true });
    },
    list: (after) => walk('', after),
  };
}
