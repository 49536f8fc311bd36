/** Sources' rate limits, kept in the database so that they hold across replicas and restarts. */
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { inSeconds, PREPARED } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { RateLimit } from '../sources/source.ts';
import type { Db } from '../tables.ts';

// The source times a call by its arrival, which may lag.
const MARGIN_MS = 250;
const MAX_WAIT_MS = 1500;

export interface SlotRequest {
  userId: string;
  /** It was asked a short while ago, so it can do without. */
  isRepeat: boolean;
}

/**
 * How much of a limit may be spent already, by the user and by everyone. So one user cannot use up a source, and
 * repeats leave room for first and scheduled look-ups.
 */
const SHARES = { needed: { own: 0.8, all: 1 }, repeat: { own: 0.5, all: 0.8 } };
// A shorter limit frees itself while a look-up waits.
const SHARED_FROM_SECONDS = 60;

/** Counts a call and resolves to 0, or else to the milliseconds until one is allowed. */
async function tryAcquireSlot(
  db: Db,
  source: string,
  limits: readonly RateLimit[],
  { userId, isRepeat }: SlotRequest,
): Promise<number> {
  const { own, all } = isRepeat ? SHARES.repeat : SHARES.needed;
  // A call still counts after its user is erased, so it does not hold their id.
  const asker = createHash('sha256').update(userId).digest('base64url');
  const windows = limits.map(({ seconds }) => seconds * 1000 + MARGIN_MS);
  const allowed = (share: number) =>
    limits.map(({ max, seconds }) => (seconds < SHARED_FROM_SECONDS ? max : Math.max(1, Math.floor(max * share))));
  const { rows } = await sql<{ wait: number }>`
    select dark_web.acquire_slot(${source}, ${asker}, ${windows}, ${allowed(all)}, ${allowed(own)}) as wait
    ${PREPARED}`.execute(db);
  return rows[0]?.wait ?? MAX_WAIT_MS;
}

/** Resolves to 0 if the source may be called now, waiting a moment if need be, or else to the seconds until it may. */
export async function acquireSlot(
  db: Db,
  source: string,
  limits: readonly RateLimit[],
  slot: SlotRequest,
): Promise<number> {
  const deadline = performance.now() + MAX_WAIT_MS;
  for (;;) {
    const wait = await tryAcquireSlot(db, source, limits, slot);
    if (wait === 0 || performance.now() + wait > deadline) return wait / 1000;
    await sleep(wait);
  }
}

export async function pauseSource(db: Db, source: string, seconds: number): Promise<void> {
  await db
    .insertInto('source_pauses')
    .values({ source, until: inSeconds(seconds) })
    .onConflict((conflict) =>
      conflict.column('source').doUpdateSet({ until: sql`greatest(source_pauses.until, excluded.until)` }),
    )
    .execute();
}

/** How many seconds the look-ups that are waiting already will take, so that they do not all come back at once. */
export async function backlogSeconds(db: Db, source: string, limits: readonly RateLimit[]): Promise<number> {
  const { count } = await db
    .selectFrom('look_ups')
    .select(sql<number>`count(*)`.as('count'))
    .where('source', '=', source)
    .where('is_queued', '=', true)
    .where('retry_at', '>', inSeconds(0))
    .executeTakeFirstOrThrow();
  return Math.max(0, ...limits.map(({ max, seconds }) => Math.floor(count / max) * (seconds + 1)));
}

export async function sweepCalls(db: Db): Promise<void> {
  await db
    .deleteFrom('source_calls')
    .where('at', '<', inSeconds(-25 * 3600))
    .execute();
}
