/** Looks an identifier up, and gives the report to the user's item and to each service that wants it. */
import type { BreachMark } from '@holdfast/contracts';
import { ADDRESS_CHECK, addressResult, databaseTime, KEPT_FAILING, type Scans } from '@holdfast/scan-kit';
import { type JobKind, PREPARED, type ServiceContext } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { Identifier } from '../items/identifier.ts';
import type { CurrentSources } from '../sources/index.ts';
import type { DarkWebTables, Db } from '../tables.ts';
import { deleteUnused } from './delete-unused.ts';
import { lookUp } from './look-up.ts';
import type { LookUpJob, QueueLookUp } from './types.ts';

/** `askedAt` is when a scan last asked, in any service. Whatever asks after `now` is not seen, and has the next job. */
async function readTimes(db: Db, userId: string, key: string) {
  const { rows } = await sql<{ now: Date; askedAt: Date | null }>`
    select date_trunc('milliseconds', now()) as now, greatest(
      (select requested_at from dark_web.subjects where user_id = ${userId} and key = ${key}),
      (select max(at) from dark_web.wants where user_id = ${userId} and key = ${key})
    ) as "askedAt" ${PREPARED}`.execute(db);
  return rows[0];
}

interface Want {
  service: string;
  subjectId: string;
  address: string;
}

/** The other services' requests, and which of the breaches its user has dealt with. */
async function readWantsAndMarks(db: Db, userId: string, key: string) {
  const { rows } = await sql<{ wants: Want[] | null; marks: BreachMark[] | null }>`
    select
      (select json_agg(json_build_object('service', service, 'subjectId', subject_id, 'address', address))
        from dark_web.wants where user_id = ${userId} and key = ${key}) as wants,
      (select json_agg(json_build_object('key', breach, 'isMarked', is_marked, 'at', at))
        from dark_web.marks where user_id = ${userId} and key = ${key}) as marks ${PREPARED}`.execute(db);
  const marks = (rows[0]?.marks ?? []).map((mark) => ({ ...mark, at: new Date(mark.at).toISOString() }));
  return { wants: rows[0]?.wants ?? [], marks };
}

export function lookUpJob(
  context: ServiceContext<DarkWebTables>,
  scans: Scans<Identifier, DarkWebTables>,
  sources: CurrentSources,
  reuseSeconds: number,
  queueLookUp: QueueLookUp,
): JobKind<DarkWebTables, LookUpJob> {
  return {
    async run({ userId, data: { key, isScan }, progress }) {
      const times = await readTimes(context.db, userId, key);
      if (!times?.askedAt) return (trx) => deleteUnused(trx, userId);
      // The report is dated from the start, so that a scan which is asked for later cannot take it for its answer.
      const { now: asOf, askedAt } = times;
      const freshSince = new Date(askedAt.getTime() - reuseSeconds * 1000);
      if (isScan) progress('Searching breach records', 0, 1);
      const wanted = { userId, key, now: asOf, askedAt, freshSince };
      const { report: found, retryAt } = await lookUp(context, wanted, await sources());

      return async (trx, emit) => {
        const item = await scans.lockByKey(trx, emit, userId, key);
        const { wants, marks } = await readWantsAndMarks(trx, userId, key);
        if (!item && wants.length === 0) return deleteUnused(trx, userId);
        if (retryAt) {
          const delaySeconds = (retryAt.getTime() - (await databaseTime<DarkWebTables>(trx)).getTime()) / 1000 + 0.1;
          await queueLookUp(trx, emit, userId, key, { delaySeconds, isScan: found ? undefined : isScan });
        }
        if (!found) return;
        const report = { ...found, marks };
        await item?.record([{ ...addressResult(report), asOf }]);
        for (const want of wants) emit('address.reported', { userId, ...want, at: asOf.toISOString(), report });
      };
    },

    giveUp:
      ({ userId, data: { key, isScan } }) =>
      async (trx, emit) => {
        const item = isScan && (await scans.lockByKey(trx, emit, userId, key));
        await item?.record([{ ...ADDRESS_CHECK, failure: KEPT_FAILING }]);
      },
  };
}
