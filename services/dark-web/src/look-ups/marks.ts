/** Keeps which breaches of an identifier its user has dealt with, for every scan that finds them. */
import type { BreachMark } from '@holdfast/contracts';
import type { Db } from '../tables.ts';

export async function readMarks(db: Db, userId: string, key: string): Promise<BreachMark[]> {
  const rows = await db.selectFrom('marks').selectAll().where('user_id', '=', userId).where('key', '=', key).execute();
  return rows.map(({ breach, is_marked, at }) => ({ key: breach, isMarked: is_marked, at: at.toISOString() }));
}
