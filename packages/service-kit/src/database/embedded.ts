import path from 'node:path';
import { Kysely, PostgresDialect } from 'kysely';
import { dumpFolder, type DumpKind, keepDump, lastDumpTime, newDumpName } from '../dump/files.ts';
import { writeDump } from '../dump/write.ts';
import { ensurePrivateFolder } from '../files.ts';
import type { Log } from '../log.ts';
import { repeat } from '../repeat.ts';
import { StartupError } from '../startup-error.ts';
import type { Database } from './database.ts';
import { openDurablePglite } from './durable-pglite.ts';
import { lockFolder } from './folder-lock.ts';
import { singleConnection } from './single-connection.ts';

const UPKEEP_INTERVAL_MS = 5 * 60 * 1000;
const DAY_MS = 24 * 60 * 60 * 1000;

export async function openEmbedded(dataDir: string, log: Log, progress: (step: string) => void): Promise<Database> {
  ensurePrivateFolder(dataDir, 'HOLDFAST_DATA_DIR');
  const unlock = await lockFolder(dataDir);
  const [folder, dumps] = [path.join(dataDir, 'database'), dumpFolder(dataDir)];
  const pglite = await openDurablePglite(folder, () => {
    progress('Creating the database');
  }).catch((error: unknown) => {
    unlock();
    log.debug({ err: error }, 'The database did not open');
    throw new StartupError(
      `The database in ${folder} does not open. Check the disk's space, or restore from ${dumps}.`,
    );
  });
  const { pool, exclusively } = singleConnection(pglite);
  const db = new Kysely<unknown>({ dialect: new PostgresDialect({ pool }) });

  const schema = <Tables>(name: string) => db.withSchema(name) as Kysely<Tables>;

  async function dump(kind: DumpKind): Promise<string> {
    const name = newDumpName(kind);
    await writeDump({ schema }, (bytes) => keepDump(dumps, kind, name, bytes));
    return name;
  }

  // PGlite has no background workers to do these.
  const upkeep = repeat('Database upkeep', UPKEEP_INTERVAL_MS, log, async () => {
    await exclusively(() => pglite.exec('vacuum analyze'));
    await exclusively(() => pglite.exec('checkpoint'));
    if (Date.now() - (lastDumpTime(dumps, 'daily')?.getTime() ?? 0) >= DAY_MS) await dump('daily');
  });

  let dumped: Promise<unknown> | undefined;
  return {
    schema,
    dumpToFolder: () => dump('requested'),
    // One dump covers all the migrations of a start.
    async beforeMigration() {
      await (dumped ??= dump('before-migration'));
    },
    async close() {
      await upkeep.stop();
      await exclusively(() => pglite.close());
      unlock();
    },
  };
}
