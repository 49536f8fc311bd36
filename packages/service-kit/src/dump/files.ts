import fs from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { syncPath } from '../files.ts';
import { type DiskSpace, minFreeForBackups, minFreeForSaves, measureDisk, MIB } from '../disk-space/measure.ts';

export type DumpKind = 'daily' | 'before-migration' | 'requested';

const KEPT_OF_EACH_KIND = 7;
/** A clock that is put right by less than this has not gone back. */
const CLOCK_SLACK_MS = 60 * 60 * 1000;
/** A temporary file that has not grown for so long is left from a crash, and is no other process's work. */
const STALE_TEMP_FILE_MS = 10 * 60 * 1000;

const MIN_FREE: Record<DumpKind, (space: DiskSpace) => number> = {
  daily: minFreeForBackups,
  requested: minFreeForSaves,
  // Without this one the server does not start, and nobody can even read. The database still has its reserve.
  'before-migration': () => 8 * MIB,
};

export const dumpFolder = (dataDir: string) => path.join(dataDir, 'dumps');

/** A dump was given up before it filled the disk. */
export class NoRoomForDump extends Error {
  readonly code = 'ENOSPC';
  /** It needs at least so many bytes. */
  readonly bytes: number;

  constructor(folder: string, bytes: number) {
    super(`The disk of ${folder} has no room for a dump.`);
    this.bytes = bytes;
  }
}

async function* failBeforeDiskFills(folder: string, minFree: (space: DiskSpace) => number, bytes: Readable) {
  let total = 0;
  for await (const chunk of bytes as AsyncIterable<Buffer>) {
    const space = measureDisk(folder);
    total += chunk.length;
    if (space.free - chunk.length < minFree(space)) throw new NoRoomForDump(folder, total);
    yield chunk;
  }
}

/** The file appears whole or not at all, and only its owner can read it. The disk may be the database's own. */
export async function writeFileAtomically(file: string, bytes: Readable, minFree = minFreeForSaves): Promise<void> {
  const tempFile = `${file}.${crypto.randomUUID()}.tmp`;
  try {
    // Opened at once, or an early failure could remove the temporary file before it is made.
    const fd = fs.openSync(tempFile, 'wx', 0o600);
    await pipeline(
      failBeforeDiskFills(path.dirname(file), minFree, bytes),
      fs.createWriteStream(tempFile, { fd, flush: true }),
    );
    fs.renameSync(tempFile, file);
    syncPath(path.dirname(file));
  } finally {
    fs.rmSync(tempFile, { force: true });
  }
}

const namesIn = (folder: string) => (fs.existsSync(folder) ? fs.readdirSync(folder).sort() : []);

export const newDumpName = (kind: DumpKind) => `${kind}-${new Date().toISOString().replaceAll(':', '-')}.hfdump`;

/** Oldest first, and dated by name, which survives copying. Those of a clock that ran ahead are listed apart. */
export function listDumps(folder: string, kind: DumpKind) {
  const pattern = new RegExp(`^${kind}-(\\d{4}-\\d\\d-\\d\\dT\\d\\d)-(\\d\\d)-([\\d.]+Z)\\.hfdump$`);
  const dumps = namesIn(folder).map((name) => ({
    name,
    time: Date.parse(pattern.exec(name)?.slice(1).join(':') ?? ''),
  }));
  const horizon = Date.now() + CLOCK_SLACK_MS;
  return { past: dumps.filter(({ time }) => time <= horizon), future: dumps.filter(({ time }) => time > horizon) };
}

function removeStaleTempFiles(folder: string): void {
  for (const name of namesIn(folder).filter((each) => /\.hfdump\..*\.tmp$/.test(each))) {
    const changedAt = fs.statSync(path.join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Math.abs(Date.now() - changedAt) > STALE_TEMP_FILE_MS) fs.rmSync(path.join(folder, name), { force: true });
  }
}

/** Also clears away the oldest of its kind, and temporary files that a crash left. */
export async function saveDump(folder: string, kind: DumpKind, name: string, bytes: Readable): Promise<void> {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  removeStaleTempFiles(folder);
  await writeFileAtomically(path.join(folder, name), bytes, MIN_FREE[kind]);
  for (const old of listDumps(folder, kind).past.slice(0, -KEPT_OF_EACH_KIND))
    fs.rmSync(path.join(folder, old.name), { force: true });
}
