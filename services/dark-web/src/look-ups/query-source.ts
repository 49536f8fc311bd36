import type { Identifier } from '../items/identifier.ts';
import { TIMEOUT_MS } from '../sources/request.ts';
import { type Breach, type BreachSource, SourceFailure } from '../sources/source.ts';
import type { Db, LookUp } from '../tables.ts';
import { acquireSlot, backlogSeconds, pauseSource, type SlotRequest } from './rate-limits.ts';

/** After the last, it waits for the next scan. Waiting for a slot in the rate limit is not a failure, and goes on until it comes. */
const RETRY_SECONDS = [30, 120, 600, 1800, 2 * 3600, 8 * 3600];

/** Well above any real answer, and low enough for the report to fit in one event. */
const MAX = { breaches: 1000, bytes: 200_000 };

/** `breaches` is set only if the source answered. */
export type Attempt = Pick<LookUp, 'tried_at' | 'failure' | 'failures' | 'retry_at' | 'is_queued'> & {
  breaches?: Breach[];
};

const after = (time: Date, seconds: number) => new Date(time.getTime() + seconds * 1000);

async function queued(
  db: Db,
  source: BreachSource,
  last: LookUp | undefined,
  now: Date,
  failure: string,
  seconds: number,
) {
  // One that is in the queue keeps its place.
  const place = last?.is_queued ? last.retry_at : null;
  const ahead = place ? 0 : await backlogSeconds(db, source.id, source.limits ?? []);
  const earliest = after(now, seconds + ahead);
  const retry_at = place && place > earliest ? place : earliest;
  return { tried_at: now, failure, failures: last?.failures ?? 0, retry_at, is_queued: true };
}

async function failed(
  db: Db,
  source: BreachSource,
  last: LookUp | undefined,
  now: Date,
  error: SourceFailure,
): Promise<Attempt> {
  const { message, isFinal, pauseSeconds } = error;
  // A new scan starts the count again.
  const earlier = last?.retry_at && last.retry_at <= now ? last.failures : 0;
  if (pauseSeconds) {
    await pauseSource(db, source.id, pauseSeconds);
    // Asked to pause again and again, it backs off as after any failure.
    if (earlier === 0) return { ...(await queued(db, source, last, now, message, pauseSeconds)), failures: 1 };
  }
  const backOff = isFinal ? undefined : RETRY_SECONDS[earlier];
  const seconds = backOff && Math.max(backOff, pauseSeconds ?? 0);
  const retry_at = seconds ? after(now, seconds) : null;
  return { tried_at: now, failure: message, failures: earlier + 1, retry_at, is_queued: false };
}

/** Resolves to nothing for a repeat that gets no slot, which leaves the last try as it was. */
export async function querySource(
  db: Db,
  source: BreachSource,
  identifier: Identifier,
  { clock, ...slot }: SlotRequest & { clock: () => Date },
  last?: LookUp,
): Promise<Attempt | undefined> {
  const { id, credit, limits } = source;
  const refusal = source.refusal?.(identifier);
  if (refusal) return failed(db, source, last, clock(), new SourceFailure(refusal, { isFinal: true }));
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const wait = limits ? await acquireSlot(db, id, limits, slot) : 0;
  if (wait > 0 && slot.isRepeat) return undefined;
  if (wait > 0)
    return queued(
      db,
      source,
      last,
      clock(),
      `${credit.name} is taking no more look-ups from you for the moment.`,
      wait,
    );
  try {
    const breaches = await source.lookUp(identifier, signal);
    if (breaches.length > MAX.breaches || Buffer.byteLength(JSON.stringify(breaches)) > MAX.bytes)
      throw new SourceFailure(`${credit.name} sent an answer that is too large.`);
    return { breaches, tried_at: clock(), failure: null, failures: 0, retry_at: null, is_queued: false };
  } catch (error) {
    if (!(error instanceof SourceFailure)) throw error;
    return failed(db, source, last, clock(), error);
  }
}
