import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { PGlite } from '@electric-sql/pglite';
import { pgDump } from '@electric-sql/pglite-tools/pg_dump';
import { createFileOnce } from '../files.ts';

export type DumpKind = 'daily' | 'before-migration';

const KEPT_OF_EACH_KIND = 7;
const DAY_MS = 24 * 60 * 60 * 1000;

function dumpsOf(folder: string, kind: DumpKind): string[] {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names
    .filter((name) => name.startsWith(kind) && name.endsWith('.sql.gz'))
    .sort()
    .map((name) => path.join(folder, name));
}

export function isDailyDumpDue(folder: string): boolean {
  const newest = dumpsOf(folder, 'daily').at(-1);
  return !newest || Date.now() - fs.statSync(newest).mtimeMs >= DAY_MS;
}

/** Needs the connection to itself. Rows of tables named `transient_*`, such as sessions, are left out. */
export async function dumpDatabase(pglite: PGlite): Promise<Uint8Array> {
  try {
    const file = await pgDump({ pg: pglite, args: ['--no-owner', '--exclude-table-data=*.transient_*'] });
    return new Uint8Array(await file.arrayBuffer());
  } finally {
    // pg_dump expects to disconnect, so it leaves its read-only transaction and its settings behind.
    await pglite.exec('rollback; reset all');
  }
}

export async function saveDump(folder: string, kind: DumpKind, sql: Uint8Array): Promise<void> {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const time = new Date().toISOString().replaceAll(':', '-');
  createFileOnce(path.join(folder, `${kind}-${time}.sql.gz`), await promisify(gzip)(sql));
  for (const old of dumpsOf(folder, kind).slice(0, -KEPT_OF_EACH_KIND)) fs.rmSync(old);
}
