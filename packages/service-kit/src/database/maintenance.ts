/** PGlite has no background workers, so nothing else would vacuum it, or recycle its write-ahead log (WAL). */
import type { PGlite } from '@electric-sql/pglite';
import type { Log } from '../log.ts';
import { repeat } from '../repeat.ts';
import { isDiskFull } from '../disk-space/measure.ts';
import { WAL_SEGMENT_BYTES } from '../disk-space/reserve.ts';
import type { DiskGuard } from '../disk-space/guard.ts';
import { wasCancelled } from './single-connection.ts';

const VACUUM_INTERVAL_MS = 5 * 60 * 1000;
const WATCH_MS = 1000;
const WAL_SINCE_CHECKPOINT = `select (pg_current_wal_insert_lsn() - redo_lsn)::int8 as bytes from pg_control_checkpoint()`;

export function startMaintenance(
  pglite: PGlite,
  exclusively: <Result>(work: () => Promise<Result>) => Promise<Result>,
  diskGuard: DiskGuard,
  log: Log,
) {
  // In this order, since the first change to a page after a checkpoint writes all of it to the WAL.
  async function vacuumAndCheckpoint(): Promise<void> {
    try {
      await pglite.exec('vacuum analyze');
    } catch (error) {
      // The checkpoint makes room, and the next vacuum goes on from here.
      if (!wasCancelled(error) && !isDiskFull(error)) throw error;
    } finally {
      await pglite.exec('checkpoint');
    }
  }

  const routine = repeat('Database maintenance', VACUUM_INTERVAL_MS, log, () => exclusively(vacuumAndCheckpoint));
  // With frequent checkpoints the WAL reuses two files, and needs no more space.
  const onFullDisk = repeat('Database maintenance on a full disk', WATCH_MS, log, async () => {
    const state = diskGuard.state();
    if (state === 'ok') return;
    await exclusively(async () => {
      const { rows } = await pglite.query<{ bytes: number }>(WAL_SINCE_CHECKPOINT);
      const bytes = rows[0]?.bytes ?? 0;
      if (state === 'full' && bytes > WAL_SEGMENT_BYTES / 4) await vacuumAndCheckpoint();
      else if (bytes > WAL_SEGMENT_BYTES) await pglite.exec('checkpoint');
    });
  });

  return {
    wake: () => {
      onFullDisk.wake();
    },
    stop: () => Promise.all([routine.stop(), onFullDisk.stop()]),
  };
}
