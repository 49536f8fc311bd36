import type { Kysely, Selectable } from 'kysely';
import type { AccountTables } from '../tables.ts';

export type FactorRow = Selectable<AccountTables['factors']>;

export function factorsOf(db: Kysely<AccountTables>, userId: string): Promise<FactorRow[]> {
  return db.selectFrom('factors').selectAll().where('user_id', '=', userId).orderBy('created_at').execute();
}
