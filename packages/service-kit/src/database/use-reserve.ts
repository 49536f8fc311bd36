/** When the disk refuses one of PGlite's writes, the reserve frees some space and the write is tried again. */
import fs from 'node:fs';
import { isDiskFull } from '../disk-space/measure.ts';
import { RESERVED_FOR_WAL, type Reserve } from '../disk-space/reserve.ts';
import type { EmscriptenModule } from './emscripten.ts';

/** Emscripten's numbers for ENOSPC and EDQUOT. */
const FULL_ERRNOS: unknown[] = [51, 19];
const TABLE_FILE = /[\\/]base[\\/][^\\/]+[\\/][^\\/]+$/;
const WAL_FILE = /[\\/]pg_wal[\\/][^\\/]+$/;

/** `onWalGrown` is called when the WAL has had to use the reserve, which a checkpoint would give back. */
export function useReserve(module: EmscriptenModule, reserve: Reserve, onWalGrown: () => void): void {
  const { NODEFS } = module;

  function releaseReserveFor(file: string): boolean {
    // A table that cannot grow only fails its statement, whereas a WAL that cannot would take the database down.
    if (!reserve.release(TABLE_FILE.test(file) ? RESERVED_FOR_WAL : 0)) return false;
    if (!WAL_FILE.test(file)) return true;
    queueMicrotask(onWalGrown);
    // There is no room for a segment after this one, so the statement is cancelled before it needs that.
    if (reserve.size() < RESERVED_FOR_WAL)
      module.HEAPU8[module._QueryCancelPending] = module.HEAPU8[module._InterruptPending] = 1;
    return true;
  }

  NODEFS.stream_ops.write = ({ nfd, node }, bytes, offset, length, at) =>
    NODEFS.tryFSOperation(() => {
      for (let done = 0; done < length;) {
        try {
          done += fs.writeSync(nfd, bytes, offset + done, length - done, at + done);
        } catch (error) {
          if (!isDiskFull(error) || !releaseReserveFor(NODEFS.realPath(node))) throw error;
        }
      }
      return length;
    });

  // A folder needs room for a new name too.
  for (const name of ['mknod', 'rename'] as const) {
    const operation = NODEFS.node_ops[name];
    NODEFS.node_ops[name] = (...args) => {
      try {
        return operation(...args);
      } catch (error) {
        if (!FULL_ERRNOS.includes((error as { errno?: number }).errno) || !reserve.release(0)) throw error;
        return operation(...args);
      }
    };
  }
}
