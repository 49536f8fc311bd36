/** Keeps which breaches of an identifier its user has dealt with, for every scan that finds them. */
import type { BreachMark } from '@holdfast/contracts';
import { keyOf, readIdentifier } from './identifier.ts';
import type { QueueLookUp } from './look-ups/look-up-job.ts';
import type { DarkWebContext, Db } from './tables.ts';

export async function readMarks(db: Db, userId: string, key: string): Promise<BreachMark[]> {
  const rows = await db.selectFrom('marks').selectAll().where('user_id', '=', userId).where('key', '=', key).execute();
  return rows.map(({ breach, is_marked, at }) => ({ key: breach, isMarked: is_marked, at: at.toISOString() }));
}

export function keepMarks({ commit, consume }: DarkWebContext, queueLookUp: QueueLookUp): Promise<void> {
  return consume('marks', 'address.marked', ({ data: { userId, type, value, marks } }) =>
    commit(async (trx, emit) => {
      const identifier = readIdentifier(type, value);
      if (!identifier) return;
      const key = keyOf(identifier);
      const news = await trx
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
      // No scan has asked, so this calls no source. It only sends the report again, or forgets a mark that nobody needs.
      if (news.length > 0) await queueLookUp(trx, emit, userId, key);
    }),
  );
}
