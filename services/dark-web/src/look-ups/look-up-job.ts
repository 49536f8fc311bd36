/** Looks an identifier up, and gives the report to the user's item and to each service that wants it. */
import { ADDRESS_CHECK, addressResult, KEPT_FAILING, type Scans } from '@holdfast/scan-kit';
import type { JobKind, ServiceContext } from '@holdfast/service-kit';
import type { Identifier } from '../items/identifier.ts';
import type { CurrentSources } from '../sources/index.ts';
import type { DarkWebTables } from '../tables.ts';
import { deleteUnused } from './delete-unused.ts';
import { lookUp } from './look-up.ts';
import { readState } from './read-state.ts';
import type { LookUpJob, QueueLookUp } from './types.ts';

/** Follows the database's clock with no round trip. It may lag by the one in which `time` was read, and is never ahead. */
function clockFrom(time: Date): () => Date {
  const start = performance.now();
  return () => new Date(time.getTime() + performance.now() - start);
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
      const state = await readState(context.db, userId, key);
      // The report is dated from the start, so that a scan which is asked for later cannot take it for its answer.
      const { now: asOf, askedAt, wants, marks } = state;
      if (!askedAt) return (trx) => deleteUnused(trx, userId);
      const freshSince = new Date(askedAt.getTime() - reuseSeconds * 1000);
      if (isScan) progress('Searching breach records', 0, 1);
      const wanted = { userId, key, now: asOf, clock: clockFrom(asOf), askedAt, freshSince };
      const { report: found, retryAt } = await lookUp(context, wanted, state, await sources(state.lists));

      return async (trx, emit) => {
        const item = await scans.lockByKey(trx, emit, userId, key);
        // A want or a mark that has come since has a job of its own, but a removal has none.
        if (!item && (await readState(trx, userId, key)).wants.length === 0) return deleteUnused(trx, userId);
        if (retryAt) {
          const delaySeconds = (retryAt.getTime() - wanted.clock().getTime()) / 1000 + 0.1;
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
