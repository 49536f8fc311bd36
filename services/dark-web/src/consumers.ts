import { databaseTime } from '@holdfast/scan-kit';
import { approveAll } from './consent/approvals.ts';
import type { DarkWebContext } from './context.ts';
import { keyOf, readIdentifier } from './items/identifier.ts';
import { deleteUnused } from './look-ups/delete-unused.ts';
import type { DarkWebTables } from './tables.ts';

const NOT_AN_ADDRESS = {
  sources: [],
  checkedAt: null,
  failure: 'Breach sources cannot look up an address of this form.',
  breaches: [],
};

export async function addConsumers({ consume, commit, queueLookUp }: DarkWebContext): Promise<void> {
  // Other services' requests. The latest about a subject wins, and at the same moment its removal does.
  await consume('wants', 'address.wanted', ({ data: { userId, service, subjectId, address, at, isPrivate } }) =>
    commit(async (trx, emit) => {
      const identifier = address === null ? null : readIdentifier('email', address);
      const key = identifier && keyOf(identifier);
      const values = { address: key && address, key, at: new Date(at) };
      const isNewer = await trx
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
      if (isPrivate) await approveAll(trx, emit, queueLookUp, userId);
      if (!isNewer) return;
      await deleteUnused(trx, userId);
      if (key) await queueLookUp(trx, emit, userId, key);
      else if (address !== null) {
        const now = (await databaseTime<DarkWebTables>(trx)).toISOString();
        emit('address.reported', { userId, service, subjectId, address, at: now, report: NOT_AN_ADDRESS });
      }
    }),
  );

  await consume('marks', 'address.marked', ({ data: { userId, type, value, marks } }) =>
    commit(async (trx, emit) => {
      const identifier = readIdentifier(type, value);
      if (!identifier) return;
      const key = keyOf(identifier);
      const newer = await trx
        .insertInto('marks')
        .values(
          marks.map((mark) => ({
            user_id: userId,
            key,
            breach: mark.key,
            is_marked: mark.isMarked,
            at: new Date(mark.at),
          })),
        )
        .onConflict((conflict) =>
          conflict
            .columns(['user_id', 'key', 'breach'])
            .doUpdateSet((eb) => ({ is_marked: eb.ref('excluded.is_marked'), at: eb.ref('excluded.at') }))
            .whereRef('marks.at', '<', 'excluded.at'),
        )
        .returning('breach')
        .execute();
      // No scan has asked, so this calls no source. It only sends the report again, or deletes a mark that nobody needs.
      if (newer.length > 0) await queueLookUp(trx, emit, userId, key);
    }),
  );

  await consume('confirmations', 'address.confirmation-handled', ({ data: { userId, requestId, outcome } }) =>
    commit(async (trx, emit) => {
      const row = await trx
        .updateTable('confirmations')
        .set({ state: outcome })
        .where('user_id', '=', userId)
        .where('request_id', '=', requestId)
        .where('state', '=', 'asked')
        .returning('key')
        .executeTakeFirst();
      if (!row) return;
      // The owner is being asked now, so the operator no longer is.
      if (outcome !== 'no-mail')
        await trx.deleteFrom('approvals').where('user_id', '=', userId).where('key', '=', row.key).execute();
      await queueLookUp(trx, emit, userId, row.key);
    }),
  );
}
