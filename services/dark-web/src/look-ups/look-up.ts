import type { MonitoredType } from '@holdfast/contracts';
import { MONITORED_NOUNS } from '@holdfast/security-core';
import { PREPARED, type ServiceContext } from '@holdfast/service-kit';
import { sql } from 'kysely';
import { requestConsent } from '../consent/request-consent.ts';
import { identifierOf } from '../items/identifier.ts';
import { isList } from '../lists/list-sources.ts';
import type { BreachSource } from '../sources/source.ts';
import type { DarkWebTables, Db, LookUp } from '../tables.ts';
import { keyBreaches } from './match-breaches.ts';
import { querySource } from './query-source.ts';
import type { LookUpState } from './read-state.ts';
import { buildReport } from './report.ts';
import type { LookUpRequest } from './types.ts';

// Short enough for a user who waits on a scan to be told that mail is silent.
const MAIL_ANSWER_MS = 3500;
// Well under a day, so that a daily scan is not taken for a repeat.
const REPEAT_MS = 12 * 3_600_000;

function noSourceFor(type: MonitoredType): string {
  return `This server has no breach source for ${MONITORED_NOUNS[type].many}. Whoever runs it can add one.`;
}

const isRetryDue = ({ retry_at }: LookUp, now: Date) => retry_at !== null && retry_at <= now;

const isRepeat = (last: LookUp | undefined, now: Date) =>
  last !== undefined && !isRetryDue(last, now) && now.getTime() - last.tried_at.getTime() < REPEAT_MS;

function isDue(source: BreachSource, last: LookUp | undefined, { now, askedAt, freshSince }: LookUpRequest): boolean {
  if (!last || !source.limits) return true;
  if (last.failure === null) return last.tried_at < freshSince;
  // One that is waiting for the rate limit cannot get ahead by asking again.
  return (!last.is_queued && last.tried_at < askedAt) || isRetryDue(last, now);
}

/** A list that the operator has removed is withdrawn, with all that it said. */
async function withoutRemovedLists(db: Db, { userId, key }: LookUpRequest, sources: BreachSource[], rows: LookUp[]) {
  const lookUps = new Map<string, LookUp>(rows.map((row) => [row.source, row]));
  const withdrawn = [];
  for (const { source, breaches } of rows) {
    if (!isList(source) || sources.some(({ id }) => id === source)) continue;
    lookUps.delete(source);
    withdrawn.push(...breaches.map((breach) => breach.key));
    await db
      .deleteFrom('look_ups')
      .where('user_id', '=', userId)
      .where('key', '=', key)
      .where('source', '=', source)
      .execute();
  }
  const kept = [...lookUps.values()].flatMap(({ breaches }) => breaches.map((breach) => breach.key));
  return { lookUps, withdrawn: withdrawn.filter((each) => !kept.includes(each)) };
}

async function storeLookUp(db: Db, { userId, key }: LookUpRequest, lookUp: LookUp): Promise<void> {
  const { source, credit, breaches, answered_at, tried_at, failure, failures, retry_at, is_queued } = lookUp;
  await sql`
    insert into dark_web.look_ups
      (user_id, key, source, credit, breaches, answered_at, tried_at, failure, failures, retry_at, is_queued)
    values (${userId}, ${key}, ${source}, ${credit}, ${JSON.stringify(breaches)}, ${answered_at}, ${tried_at},
      ${failure}, ${failures}, ${retry_at}, ${is_queued})
    on conflict (user_id, key, source) do update set credit = excluded.credit, breaches = excluded.breaches,
      answered_at = excluded.answered_at, tried_at = excluded.tried_at, failure = excluded.failure,
      failures = excluded.failures, retry_at = excluded.retry_at, is_queued = excluded.is_queued ${PREPARED}`.execute(
    db,
  );
}

async function refresh(
  db: Db,
  wanted: LookUpRequest,
  sources: BreachSource[],
  lookUps: Map<string, LookUp>,
): Promise<void> {
  const { userId, key, now, clock } = wanted;
  const due = sources.filter((source) => isDue(source, lookUps.get(source.id), wanted));
  const attempts = await Promise.all(
    due.map(async (source) => {
      const last = lookUps.get(source.id);
      const attempt = await querySource(
        db,
        source,
        identifierOf(key),
        { userId, isRepeat: isRepeat(last, now), clock },
        last,
      );
      return attempt ? [{ source, ...attempt }] : [];
    }),
  );
  for (const { source, breaches: answer, ...attempt } of attempts.flat()) {
    const { breaches: before = [], answered_at = null } = lookUps.get(source.id) ?? {};
    const others = [...lookUps.values()].flatMap((each) => (each.source === source.id ? [] : each.breaches));
    const lookUp: LookUp = {
      ...attempt,
      source: source.id,
      credit: source.credit,
      breaches: answer ? keyBreaches(answer, before, others) : before,
      answered_at: answer ? attempt.tried_at : answered_at,
    };
    lookUps.set(source.id, lookUp);
    await storeLookUp(db, wanted, lookUp);
  }
}

/** Asks the sources that are due. There is no report in the moment that `mail` takes to say whether they may be. */
export async function lookUp(
  context: ServiceContext<DarkWebTables>,
  wanted: LookUpRequest,
  state: LookUpState,
  allSources: BreachSource[],
) {
  const { db } = context;
  const { type } = identifierOf(wanted.key);
  const sources = allSources.filter(({ types }) => types.includes(type));
  const { lookUps, withdrawn } = await withoutRemovedLists(db, wanted, sources, state.lookUps);
  const report = (blockedReason: string | null) => ({
    ...buildReport(sources, [...lookUps.values()], blockedReason),
    withdrawn,
  });
  if (sources.length === 0) return { report: report(noSourceFor(type)), retryAt: null };

  const consent = await requestConsent(context, wanted, state);
  if (consent !== 'given') {
    const answerBy = new Date((consent.mailAskedAt?.getTime() ?? 0) + MAIL_ANSWER_MS);
    const isLate = answerBy <= wanted.now;
    return isLate ? { report: report(consent.reason), retryAt: null } : { report: null, retryAt: answerBy };
  }

  await refresh(db, wanted, sources, lookUps);
  const retries = sources.flatMap(({ id }) => lookUps.get(id)?.retry_at?.getTime() ?? []);
  return { report: report(null), retryAt: retries.length > 0 ? new Date(Math.min(...retries)) : null };
}
