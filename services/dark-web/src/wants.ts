import { databaseTime } from '@holdfast/scan-kit';
import { allowAll } from './approvals.ts';
import { keyOf, readIdentifier } from './identifier.ts';
import { forgetUnwanted } from './look-ups/forget.ts';
import type { QueueLookUp } from './look-ups/look-up-job.ts';
import type { DarkWebContext, DarkWebTables } from './tables.ts';

const NOT_AN_ADDRESS = {
  sources: [],
  checkedAt: null,
  failure: 'Breach sources cannot look up an address of this form.',
  breaches: [],
};

/** Takes other services' requests. The latest about a subject wins, and at the same moment its removal does. */
export function answerWants({ commit, consume }: DarkWebContext, queueLookUp: QueueLookUp): Promise<void> {
  return consume('wants', 'address.wanted', ({ data: { userId, service, subjectId, address, at, isPrivate } }) =>
    commit(async (trx, emit) => {
      const identifier = address === null ? null : readIdentifier('email', address);
      const key = identifier && keyOf(identifier);
      const values = { address: key && address, key, at: new Date(at) };
      const isNews = await trx
        .insertInto('wants')
        .values({ user_id: userId, service, subject_id: subjectId, ...values })
        .onConflict((conflict) =>
          conflict
            .columns(['user_id', 'service', 'subject_id'])
            .doUpdateSet(values)
            .where('wants.at', address === null ? '<=' : '<', values.at),
        )
        .returning('at')
        .executeTakeFirst();
      if (isPrivate) await allowAll(trx, emit, queueLookUp, userId);
      if (!isNews) return;
      await forgetUnwanted(trx, userId);
      if (key) await queueLookUp(trx, emit, userId, key);
      else if (address !== null) {
        const now = (await databaseTime<DarkWebTables>(trx)).toISOString();
        emit('address.reported', { userId, service, subjectId, address, at: now, report: NOT_AN_ADDRESS });
      }
    }),
  );
}
