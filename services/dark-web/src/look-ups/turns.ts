/** Sources' rate limits, kept in the database so that they hold across replicas and restarts. */
import { setTimeout as sleep } from 'node:timers/promises';
import { databaseTime } from '@holdfast/scan-kit';
import { inSeconds } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { RateLimit } from '../sources/source.ts';
import type { DarkWebTables, Db } from '../tables.ts';

// The source times a call by its arrival, which may lag.
const MARGIN_MS = 250;
const PATIENCE_MS = 1500;

/** Counts a call and resolves to 0, or else to the milliseconds until one is allowed. */
function tryTurn(db: Db, source: string, limits: readonly RateLimit[]): Promise<number> {
  return db.transaction().execute(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext('dark_web.source_calls'), hashtext(${source}))`.execute(trx);
    const now = await databaseTime<DarkWebTables>(trx);
    const pause = await trx.selectFrom('source_pauses').select('until').where('source', '=', source).executeTakeFirst();
    let freeAt = pause?.until.getTime() ?? 0;
    for (const { max, seconds } of limits) {
      const oldest = await trx
        .selectFrom('source_calls')
        .select('at')
        .where('source', '=', source)
        .orderBy('at', 'desc')
        .offset(max - 1)
        .limit(1)
        .executeTakeFirst();
      if (oldest) freeAt = Math.max(freeAt, oldest.at.getTime() + seconds * 1000 + MARGIN_MS);
    }
    if (freeAt > now.getTime()) return freeAt - now.getTime();
    await trx.insertInto('source_calls').values({ source, at: now }).execute();
    return 0;
  });
}

/** Resolves to 0 if the source may be called now, waiting a moment if need be, or else to the seconds until it may. */
export async function takeTurn(db: Db, source: string, limits: readonly RateLimit[]): Promise<number> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const wait = await tryTurn(db, source, limits);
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
