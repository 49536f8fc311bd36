import { inSeconds, type Repeating } from '@holdfast/service-kit';
import type { Db } from '../tables.ts';

const ABANDONED_SECONDS = 3600;
const ROWS_AT_ONCE = 10_000;

/** Deletes removed lists and abandoned loads a little at a time, since PGlite does nothing else meanwhile. */
export async function sweepLists(db: Db, sweeper: Repeating): Promise<void> {
  await db
    .updateTable('lists')
    .set({ state: 'removed' })
    .where('state', '=', 'loading')
    .where('changed_at', '<', inSeconds(-ABANDONED_SECONDS))
    .execute();
  const list = await db.selectFrom('lists').select('number').where('state', '=', 'removed').executeTakeFirst();
  if (!list) return;
  const last = await db
    .selectFrom('list_entries')
    .select('hash')
    .where('list', '=', list.number)
    .orderBy('hash')
    .offset(ROWS_AT_ONCE)
    .limit(1)
    .executeTakeFirst();
  const entries = db.deleteFrom('list_entries').where('list', '=', list.number);
  await (last ? entries.where('hash', '<', last.hash) : entries).execute();
  if (!last) await db.deleteFrom('lists').where('number', '=', list.number).execute();
  setTimeout(() => {
    sweeper.wake();
  }, 20).unref();
}
