/** Sources' rate limits, kept in the database so that they hold across replicas and restarts. */
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { databaseTime } from '@holdfast/scan-kit';
import { inSeconds } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { RateLimit } from '../sources/source.ts';
import type { DarkWebTables, Db } from '../tables.ts';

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

/** When the calls, of one asker or of all, will next be under the limit. */
async function freeAt(db: Db, source: string, { max, seconds }: RateLimit, share: number, asker?: string) {
  const allowed = seconds < SHARED_FROM_SECONDS ? max : Math.max(1, Math.floor(max * share));
  const calls = db.selectFrom('source_calls').select('at').where('source', '=', source);
  const oldest = await (asker ? calls.where('asker', '=', asker) : calls)
    .orderBy('at', 'desc')
    .offset(allowed - 1)
    .limit(1)
    .executeTakeFirst();
  return oldest ? oldest.at.getTime() + seconds * 1000 + MARGIN_MS : 0;
}

/** Counts a call and resolves to 0, or else to the milliseconds until one is allowed. */
function tryAcquireSlot(
  db: Db,
  source: string,
  limits: readonly RateLimit[],
  { userId, isRepeat }: SlotRequest,
): Promise<number> {
  const { own, all } = isRepeat ? SHARES.repeat : SHARES.needed;
  // A call still counts after its user is erased, so it does not hold their id.
  const asker = createHash('sha256').update(userId).digest('base64url');
  return db.transaction().execute(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext('dark_web.source_calls'), hashtext(${source}))`.execute(trx);
    const now = await databaseTime<DarkWebTables>(trx);
    const pause = await trx.selectFrom('source_pauses').select('until').where('source', '=', source).executeTakeFirst();
    const times = [pause?.until.getTime() ?? 0];
    for (const limit of limits)
      times.push(await freeAt(trx, source, limit, all), await freeAt(trx, source, limit, own, asker));
    const wait = Math.max(...times) - now.getTime();
    if (wait > 0) return wait;
    await trx.insertInto('source_calls').values({ source, asker, at: now }).execute();
    return 0;
  });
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
