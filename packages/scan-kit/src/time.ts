import { setTimeout as sleep } from 'node:timers/promises';
import { PREPARED, type ServiceContext } from '@holdfast/service-kit';
import { type Kysely, sql } from 'kysely';

/** Services share a database, so its clock is the one that they all agree on. */
export async function databaseTime<Tables>(db: Kysely<Tables>): Promise<Date> {
  const { rows } = await sql<{
    now: Date;
  }>`select date_trunc('milliseconds', clock_timestamp()) as now ${PREPARED}`.execute(db);
  return rows[0]?.now ?? new Date();
}

const POLL_MS = 100;

/** Resolves to whether `isDone` came true in time. Another replica may be the one to make it so. */
export async function waitUntil(
  isDone: () => Promise<boolean>,
  milliseconds: number,
  signal?: AbortSignal,
): Promise<boolean> {
  const deadline = performance.now() + milliseconds;
  while (!(await isDone())) {
    if (performance.now() + POLL_MS > deadline || signal?.aborted) return false;
    await sleep(POLL_MS);
  }
  return true;
}

const UNPROMPTED_MS = 1000;

/**
 * As `waitUntil`, for what comes with a `scans.changed` for this user. It looks after each such event, at the end, and
 * now and then in case the bus is down.
 */
export async function waitForChange(
  { watchChanges }: Pick<ServiceContext<unknown>, 'watchChanges'>,
  userId: string,
  isDone: () => Promise<boolean>,
  milliseconds: number,
  signal?: AbortSignal,
): Promise<boolean> {
  let lookAt = 0;
  const stopWatching = watchChanges(userId, () => (lookAt = 0));
  async function lookIfPrompted(): Promise<boolean> {
    if (performance.now() < lookAt) return false;
    lookAt = performance.now() + UNPROMPTED_MS;
    return isDone();
  }
  return (await waitUntil(lookIfPrompted, milliseconds, signal).finally(stopWatching)) || isDone();
}
