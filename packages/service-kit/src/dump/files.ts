import fs from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { syncPath } from '../files.ts';

export type DumpKind = 'daily' | 'before-migration' | 'requested';

const KEPT_OF_EACH_KIND = 7;
const SUFFIX = '.hfdump';

export const dumpFolder = (dataDir: string) => path.join(dataDir, 'dumps');

/** The file appears whole or not at all, and only its owner can read it. */
export async function saveWhole(file: string, bytes: Readable): Promise<void> {
  const draft = `${file}.${crypto.randomUUID()}.tmp`;
  try {
    await pipeline(bytes, fs.createWriteStream(draft, { mode: 0o600, flags: 'wx' }));
    syncPath(draft);
    fs.renameSync(draft, file);
    syncPath(path.dirname(file));
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

function filesOf(folder: string, kind: DumpKind, suffix = SUFFIX): string[] {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names
    .filter((name) => name.startsWith(kind) && name.endsWith(suffix))
    .sort()
    .map((name) => path.join(folder, name));
}

export function lastDumpTime(folder: string, kind: DumpKind): Date | undefined {
  const newest = filesOf(folder, kind).at(-1);
  return newest === undefined ? undefined : fs.statSync(newest).mtime;
}

export const newDumpName = (kind: DumpKind) => `${kind}-${new Date().toISOString().replaceAll(':', '-')}${SUFFIX}`;

/** Also clears away the oldest of its kind, and drafts that a crash left. */
export async function keepDump(folder: string, kind: DumpKind, name: string, bytes: Readable): Promise<void> {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  await saveWhole(path.join(folder, name), bytes);
  for (const old of [...filesOf(folder, kind).slice(0, -KEPT_OF_EACH_KIND), ...filesOf(folder, kind, '.tmp')])
    fs.rmSync(old);
}
