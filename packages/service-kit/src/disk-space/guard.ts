/** Decides whether the database's disk has room for more, and tells the operator when that changes. */
import type { SetUpCheck } from '@holdfast/contracts';
import { checkOf } from '../checks.ts';
import type { Log } from '../log.ts';
import { describeSpace, diskFull, minFreeForBackups, minFreeForSaves, measureDisk, MIB } from './measure.ts';
import { RESERVED_FOR_WAL, type Reserve } from './reserve.ts';

export type DiskState = 'ok' | 'low' | 'full';

export interface DiskGuard {
  /** Measures the disk now. */
  state(): DiskState;
  /**
   * Sets disk space aside for a request with a body of this size, or throws `storage-full`. Call the result when it has ended.
   * A deletion may use part of the reserve.
   */
  allocate(bodyBytes: number, isDeletion: boolean): () => void;
  check(): SetUpCheck;
}

/** What is stored is written to the WAL and to a table. */
const COPIES_WRITTEN = 2;
const MIN_FREE_FOR_DELETIONS = RESERVED_FOR_WAL + 6 * MIB;

const CONSEQUENCES = {
  low: 'is nearly full, so backups, daily dumps and large saves wait',
  full: 'is full, so nothing new is stored. Saves wait on their devices, and signing in, reading and deleting go on',
};

/** Only the embedded database has a `reserve`, since only its writes pass through this process. */
export function openDiskGuard(folder: string, log: Log, reserve?: Reserve): DiskGuard {
  let allocatedBytes = 0;
  let lastState: DiskState = 'ok';

  function measure() {
    const isReserveWhole = reserve?.refill() ?? true;
    const space = measureDisk(folder);
    const isFull = !isReserveWhole || space.free < minFreeForSaves(space);
    const state: DiskState = isFull ? 'full' : space.free < minFreeForBackups(space) ? 'low' : 'ok';
    if (state !== lastState) {
      const about = { folder, freeBytes: space.free };
      if (state === 'ok') log.info(about, 'The disk has room again');
      else log[isFull ? 'error' : 'warn'](about, `The disk ${CONSEQUENCES[state]}`);
    }
    lastState = state;
    return { state, space };
  }

  return {
    state: () => measure().state,
    allocate(bodyBytes, isDeletion) {
      const { state, space } = measure();
      const needed = bodyBytes * COPIES_WRITTEN;
      const left = space.free - allocatedBytes - needed;
      const fits = state !== 'full' && left >= minFreeForSaves(space);
      // Any client can call a write a deletion, and Postgres stops when its WAL cannot grow.
      const fitsInReserve = reserve
        ? left + reserve.size() >= MIN_FREE_FOR_DELETIONS
        : left >= Math.max(minFreeForSaves(space) / 2, MIN_FREE_FOR_DELETIONS);
      if (!fits && !(isDeletion && fitsInReserve)) throw diskFull();
      allocatedBytes += needed;
      return () => void (allocatedBytes -= needed);
    },
    check() {
      const { ok, problem } = checkOf('Disk');
      const { state, space } = measure();
      if (state === 'ok') return ok(`${describeSpace(space)}.`);
      return problem(
        `The disk of ${folder} ${CONSEQUENCES[state]}. ${describeSpace(space)}.`,
        'Make room on it. Holdfast then carries on by itself.',
      );
    },
  };
}
