/** A file that reserves disk space for the embedded database, so that no other program can take it. */
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { isDiskFull, measureDisk, MIB } from './measure.ts';

/** Postgres makes its write-ahead log (WAL) in files of this size, and crashes if it cannot make the next. */
export const WAL_SEGMENT_BYTES = 16 * MIB;
/** Tables may not take this much of the reserve. It is for the next WAL segment, and a checkpoint's small files. */
export const RESERVED_FOR_WAL = WAL_SEGMENT_BYTES + 2 * MIB;
const RESERVE_BYTES = 3 * WAL_SEGMENT_BYTES;
const STEP_BYTES = MIB;

export function openReserve(dataDir: string) {
  const file = path.join(dataDir, 'reserve');
  const size = () => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;

  return {
    size,

    /** Takes back what was given up, as far as there is room. Returns whether the reserve is whole. */
    refill(): boolean {
      // Zeros would take no room on a file system that compresses.
      let filling: Buffer | undefined;
      try {
        while (size() < RESERVE_BYTES && measureDisk(dataDir).free >= 2 * STEP_BYTES)
          fs.appendFileSync(file, (filling ??= randomBytes(STEP_BYTES)), { mode: 0o600 });
      } catch (error) {
        if (!isDiskFull(error)) throw error;
      }
      return size() >= RESERVE_BYTES;
    },

    /** Gives a little room back to the disk, unless only `keep` bytes are left. Returns whether it did. */
    release(keep: number): boolean {
      if (size() <= keep) return false;
      fs.truncateSync(file, Math.max(keep, size() - STEP_BYTES));
      return true;
    },
  };
}

export type Reserve = ReturnType<typeof openReserve>;
