import { type Kysely, sql } from 'kysely';

export type Db = Kysely<unknown>;

export interface Table {
  schema: string;
  name: string;
  columns: { name: string; type: string }[];
}

/** The tables of these schemas, or of all, each after those that it refers to. A team's schema may hold anything. */
export async function listTables(db: Db, schemas?: readonly string[]): Promise<Table[]> {
  const { rows: all } = await sql<Table & { id: string; parents: string[] }>`
    select class.oid::text as id, nspname as schema, relname as name,
      (select json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum)
        from pg_attribute where attrelid = class.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns,
      to_json(array(select confrelid::text from pg_constraint
        where conrelid = class.oid and contype = 'f' and confrelid <> class.oid)) as parents
    from pg_class as class join pg_namespace on pg_namespace.oid = relnamespace
    where relkind = 'r' and nspname !~ '^pg_|^information_schema$' order by nspname, relname`.execute(db);
  const rows = all.filter(({ schema }) => schemas?.includes(schema) ?? true);
  const ordered = new Map<string, Table>();
  const isWaiting = (table: string) => !ordered.has(table) && rows.some(({ id }) => id === table);
  while (ordered.size < rows.length) {
    const next = rows.find(({ id, parents }) => !ordered.has(id) && !parents.some(isWaiting));
    if (!next) throw new Error('Tables refer to each other in a circle, so their rows have no order to load in.');
    ordered.set(next.id, next);
  }
  return [...ordered.values()];
}

export async function schemasWithTables(db: Db): Promise<string[]> {
  const { rows } = await sql<{ schema: string }>`
    select distinct schemaname as schema from pg_tables where schemaname !~ '^pg_|^information_schema$'`.execute(db);
  return rows.map(({ schema }) => schema);
}

export const isMigrationTable = ({ name }: Table) => name.endsWith('_migration');

/** Sessions and other tables named `transient_*` are left out of dumps. */
export const holdsData = ({ name }: Table) => !/^transient_|_migration(_lock)?$/.test(name);
