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

/** When the calls, of one asker or of all, will next be under the limit. Null if they are now. */
function freeAt(source: string, { max, seconds }: RateLimit, share: number, asker?: string) {
  const allowed = seconds < SHARED_FROM_SECONDS ? max : Math.max(1, Math.floor(max * share));
  const window = sql`${seconds * 1000 + MARGIN_MS}::float8 * interval '1 millisecond'`;
  return sql`(select at + ${window} from dark_web.source_calls
    where source = ${source} and at > clock.now - ${window} ${asker ? sql`and asker = ${asker}` : sql``}
    order by at desc offset ${sql.lit(allowed - 1)} limit 1)`;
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
  const times = [
    sql`(select until from dark_web.source_pauses where source = ${source})`,
    ...limits.flatMap((limit) => [freeAt(source, limit, all), freeAt(source, limit, own, asker)]),
  ];
  // Every replica queues for this lock, so it is held for one statement.
  const acquire = sql<{ wait: number }>`
    with clock as (select date_trunc('milliseconds', clock_timestamp()) as now),
    slot as (select now, greatest(now, ${sql.join(times)}) as free_at from clock),
    counted as (
      insert into dark_web.source_calls (source, asker, at) select ${source}, ${asker}, now from slot where free_at = now)
    select extract(epoch from free_at - now)::float8 * 1000 as wait from slot ${PREPARED}`;
  return db.transaction().execute(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext('dark_web.source_calls'), hashtext(${source})) ${PREPARED}`.execute(
      trx,
    );
    const { rows } = await acquire.execute(trx);
    return Math.ceil(rows[0]?.wait ?? MAX_WAIT_MS);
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
