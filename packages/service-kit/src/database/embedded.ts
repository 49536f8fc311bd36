import fs from 'node:fs';
import path from 'node:path';
import { ApiError } from '@holdfast/contracts';
import { formatBytes } from '@holdfast/humanize';
import { Kysely, PostgresDialect } from 'kysely';
import { dumpFolder, type DumpKind, saveDump, newDumpName } from '../dump/files.ts';
import { writeDump } from '../dump/write.ts';
import { ensurePrivateFolder } from '../files.ts';
import type { Log } from '../log.ts';
import { isDiskFull, measureDisk, MIB } from '../disk-space/measure.ts';
import { openReserve, type Reserve } from '../disk-space/reserve.ts';
import { openDiskGuard } from '../disk-space/guard.ts';
import { StartupError } from '../startup-error.ts';
import type { Database } from './database.ts';
import { openDurablePglite } from './durable-pglite.ts';
import { lockFolder } from './folder-lock.ts';
import { singleConnection } from './single-connection.ts';
import { startMaintenance } from './maintenance.ts';
import { useReserve } from './use-reserve.ts';

const BYTES_TO_OPEN = 2 * MIB;
/** A new database, its reserve, and a little to store. */
const BYTES_TO_CREATE = 128 * MIB;

function requireSpaceToStart(dataDir: string, isNew: boolean, reserve: Reserve): void {
  const needed = isNew ? BYTES_TO_CREATE : BYTES_TO_OPEN;
  if (measureDisk(dataDir).free + reserve.size() >= needed) return;
  throw new StartupError(
    `The disk of ${dataDir} is full. Free at least ${formatBytes(needed, { binary: true })}, and start again.`,
  );
}

export async function openEmbedded(dataDir: string, log: Log, progress: (step: string) => void): Promise<Database> {
  ensurePrivateFolder(dataDir, 'HOLDFAST_DATA_DIR');
  const [folder, dumps] = [path.join(dataDir, 'database'), dumpFolder(dataDir)];
  const reserve = openReserve(dataDir);
  requireSpaceToStart(dataDir, !fs.existsSync(folder), reserve);
  const unlock = await lockFolder(dataDir);
  let onWalGrown: (() => void) | undefined = undefined;
  const pglite = await openDurablePglite(
    folder,
    () => {
      progress('Creating the database');
    },
    (module) => {
      useReserve(module, reserve, () => onWalGrown?.());
    },
  ).catch((error: unknown) => {
    unlock();
    log.debug({ err: error }, 'The database did not open');
    throw new StartupError(
      `The database in ${folder} does not open. Check the disk's space, or restore from ${dumps}.`,
    );
  });
  const { pool, exclusively } = singleConnection(pglite);
  const db = new Kysely<unknown>({ dialect: new PostgresDialect({ pool }) });
  const schema = <Tables>(name: string) => db.withSchema(name) as Kysely<Tables>;

  const diskGuard = openDiskGuard(dataDir, log, reserve);
  const maintenance = startMaintenance(pglite, exclusively, diskGuard, log);
  onWalGrown = maintenance.wake;
  // The first look at the disk also makes the reserve.
  maintenance.wake();

  async function dump(kind: DumpKind, whenFull: () => Error): Promise<string> {
    const name = newDumpName(kind);
    await writeDump({ schema }, (bytes) => saveDump(dumps, kind, name, bytes)).catch((error: unknown) => {
      throw isDiskFull(error) ? whenFull() : error;
    });
    return name;
  }

  const noRoom = `The disk of ${dataDir} has no room for`;
  let dumped: Promise<unknown> | undefined;
  return {
    schema,
    diskGuard,
    dumpToFolder: () =>
      dump(
        'requested',
        () => new ApiError('storage-full', `${noRoom} a dump. Make room, or stop the server and dump to another disk.`),
      ),
    // One dump covers all the migrations of a start.
    async beforeMigration() {
      await (dumped ??= dump(
        'before-migration',
        () => new StartupError(`${noRoom} the dump that comes before an upgrade. Make room, and start again.`),
      ));
    },
    async close() {
      await maintenance.stop();
      await exclusively(() => pglite.close());
      unlock();
    },
  };
}
