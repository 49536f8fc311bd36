import fs from 'node:fs';
import type { Database } from '../database/database.ts';
import { isDiskFull, bytesFreeForBackups } from '../disk-space/measure.ts';
import { codeOf } from '../startup-error.ts';
import { saveDump, listDumps, newDumpName, NoRoomForDump } from './files.ts';
import { writeDump } from './write.ts';

/** How often to ask whether one is due. */
export const DUMP_CHECK_MS = 5 * 60 * 1000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** What `holdfast doctor` is told. */
export interface DumpStatus {
  folder: string;
  lastAt: string | null;
  /** The names of those dated in the future. */
  future: string[];
  /** Why the one that is due was not taken. */
  failure: string | null;
}

/** `schemas` leaves out what else a Postgres database may hold. */
export function dailyDumps(database: Pick<Database, 'schema'>, folder: string, schemas?: readonly string[]) {
  let failure: string | null = null;
  /** A dump that is known not to fit is not begun, since requests may wait for it. */
  let neededBytes = 0;

  async function take(): Promise<void> {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (bytesFreeForBackups(folder) < neededBytes) throw new NoRoomForDump(folder, neededBytes);
    await writeDump(database, (bytes) => saveDump(folder, 'daily', newDumpName('daily'), bytes), schemas);
  }

  return {
    takeIfDue: async (): Promise<void> => {
      try {
        if (Date.now() - (listDumps(folder, 'daily').past.at(-1)?.time ?? 0) >= DAY_MS) await take();
        [failure, neededBytes] = [null, 0];
      } catch (error) {
        if (error instanceof NoRoomForDump && error.bytes > neededBytes) neededBytes = error.bytes * 1.1;
        failure = isDiskFull(error) ? 'the disk has no room for it' : (codeOf(error) ?? 'the log says why');
        throw error;
      }
    },
    status(): DumpStatus {
      const { past, future } = listDumps(folder, 'daily');
      const last = past.at(-1);
      const lastAt = last ? new Date(last.time).toISOString() : null;
      return { folder, lastAt, future: future.map(({ name }) => name), failure };
    },
  };
}
