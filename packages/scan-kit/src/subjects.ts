import { PREPARED, schemaOf } from '@holdfast/service-kit';
import { type Kysely, type RawBuilder, type Selectable, sql } from 'kysely';
import type { ScanTables } from './tables.ts';
import type { Subject } from './types.ts';

type SubjectRow = Omit<Selectable<ScanTables['subjects']>, 'key' | 'requested_at'>;

export type Service = Parameters<typeof schemaOf>[0];

export const tableOf = (service: Service, table: keyof ScanTables) => sql.id(schemaOf(service), table);

export function toSubject<Data>(row: SubjectRow): Subject<Data> {
  const { id, user_id: userId, label, data, vault_id: vaultId, verdict, created_at: createdAt } = row;
  return { id, userId, label, data: data as Data, vaultId, verdict, createdAt };
}

export function subjectsOf(db: Kysely<ScanTables>, userId: string) {
  return db.selectFrom('subjects').selectAll().where('user_id', '=', userId).orderBy('created_at').orderBy('id');
}

async function selectSubject<Data>(
  db: Kysely<ScanTables>,
  service: Service,
  userId: string,
  rest: RawBuilder<unknown>,
) {
  const { rows } = await sql<SubjectRow>`
    select id, user_id, label, data, vault_id, verdict, created_at from ${tableOf(service, 'subjects')}
    where user_id = ${userId} and ${rest} ${PREPARED}`.execute(db);
  return rows[0] && toSubject<Data>(rows[0]);
}

export const readSubject = <Data>(db: Kysely<ScanTables>, service: Service, userId: string, id: string) =>
  selectSubject<Data>(db, service, userId, sql`id = ${id}`);

/** Locks its row until the transaction ends, so that results are stored one at a time. */
export const lockSubject = <Data>(trx: Kysely<ScanTables>, service: Service, userId: string, id: string) =>
  selectSubject<Data>(trx, service, userId, sql`id = ${id} for update`);

export const lockSubjectByKey = <Data>(trx: Kysely<ScanTables>, service: Service, userId: string, key: string) =>
  selectSubject<Data>(trx, service, userId, sql`key = ${key} for update`);
