import type { Kysely, Selectable } from 'kysely';
import type { ScanTables } from './tables.ts';
import type { Subject } from './types.ts';

export function toSubject<Data>(row: Selectable<ScanTables['subjects']>): Subject<Data> {
  const { id, user_id: userId, label, data, vault_id: vaultId, verdict, created_at: createdAt } = row;
  return { id, userId, label, data: data as Data, vaultId, verdict, createdAt };
}

export function subjectsOf(db: Kysely<ScanTables>, userId: string) {
  return db.selectFrom('subjects').selectAll().where('user_id', '=', userId).orderBy('created_at').orderBy('id');
}

/** Locks its row until the transaction ends, so that results are stored one at a time. */
export async function lockSubject<Data>(trx: Kysely<ScanTables>, userId: string, id: string) {
  const row = await subjectsOf(trx, userId).where('id', '=', id).forUpdate().executeTakeFirst();
  return row && toSubject<Data>(row);
}
