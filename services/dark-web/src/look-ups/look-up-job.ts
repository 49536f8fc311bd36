/** One job for each user and identifier, whoever wants it, so that three services cost a source one call. */
import { type AddressReport, hasCode } from '@holdfast/contracts';
import { addressResult, databaseTime, type Scans } from '@holdfast/scan-kit';
import type { JobKind, ServiceContext } from '@holdfast/service-kit';
import type { Identifier } from '../items/identifier.ts';
import type { CurrentSources } from '../sources/index.ts';
import type { DarkWebTables, Db } from '../tables.ts';
import { deleteUnused } from './delete-unused.ts';
import { lookUp } from './look-up.ts';
import { readMarks } from './marks.ts';
import type { QueueLookUp } from './types.ts';

export const lookUpJobKey = (userId: string, key: string) => `${userId} ${key}`;

async function findRequesters(db: Db, userId: string, key: string) {
  const wants = await db
    .selectFrom('wants')
    .selectAll()
    .where('user_id', '=', userId)
    .where('key', '=', key)
    .$narrowType<{ address: string }>()
    .execute();
  const item = await db
    .selectFrom('subjects')
    .select(['id', 'requested_at'])
    .where('user_id', '=', userId)
    .where('key', '=', key)
    .executeTakeFirst();
  const askedAt = Math.max(item?.requested_at?.getTime() ?? 0, ...wants.map(({ at }) => at.getTime()));
  return { wants, item, askedAt };
}

export function lookUpJob(
  context: ServiceContext<DarkWebTables>,
  scans: Scans<Identifier>,
  sources: CurrentSources,
  reuseSeconds: number,
  queueLookUp: QueueLookUp,
): JobKind<DarkWebTables, { key: string }> {
  const { db } = context;

  async function recordOnItem(userId: string, key: string, report: AddressReport, asOf: Date): Promise<void> {
    const { item } = await findRequesters(db, userId, key);
    if (!item) return;
    await scans
      .change(userId, item.id, ({ record }) => record([{ ...addressResult(report), asOf }]))
      .catch((error: unknown) => {
        // It was removed meanwhile.
        if (!hasCode(error, 'not-found')) throw error;
      });
  }

  return {
    async run({ userId, data: { key } }) {
      // A scan that is asked for from now on must wait for the next job, and not take this one's report for its answer.
      const asOf = await databaseTime(db);
      const { askedAt } = await findRequesters(db, userId, key);
      if (askedAt === 0) return (trx) => deleteUnused(trx, userId);
      const freshSince = new Date(askedAt - reuseSeconds * 1000);
      const wanted = { userId, key, askedAt: new Date(askedAt), freshSince };
      const { report: found, retryAt } = await lookUp(context, wanted, await sources());
      const report = found && { ...found, marks: await readMarks(db, userId, key) };
      if (report) await recordOnItem(userId, key, report, asOf);

      return async (trx, emit) => {
        const { wants, item } = await findRequesters(trx, userId, key);
        if (!item && wants.length === 0) return deleteUnused(trx, userId);
        const now = await databaseTime<DarkWebTables>(trx);
        if (retryAt) await queueLookUp(trx, emit, userId, key, (retryAt.getTime() - now.getTime()) / 1000 + 0.1);
        if (!report) return;
        for (const { service, subject_id: subjectId, address } of wants)
          emit('address.reported', { userId, service, subjectId, address, at: asOf.toISOString(), report });
      };
    },
  };
}
