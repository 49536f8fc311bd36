import { setTimeout as sleep } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';

/** Services share a database, so its clock is the one that they all agree on. */
export async function databaseTime<Tables>(db: Kysely<Tables>): Promise<Date> {
  const { rows } = await sql<{ now: Date }>`select date_trunc('milliseconds', clock_timestamp()) as now`.execute(db);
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
