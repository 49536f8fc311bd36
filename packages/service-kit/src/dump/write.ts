import type { Readable } from 'node:stream';
import { sql } from 'kysely';
import type { Database } from '../database/database.ts';
import { StartupError } from '../startup-error.ts';
import { type Db, holdsData, isLedger, listTables, type Table } from './catalogue.ts';
import { type DumpHead, FORMAT, pack, TEXT_SETTINGS } from './format.ts';

async function readHead(db: Db, tables: Table[]): Promise<DumpHead> {
  const migrations: DumpHead['migrations'] = {};
  for (const { schema, name } of tables.filter(isLedger)) {
    const { rows } = await sql<{ name: string }>`select name from ${sql.id(schema, name)} order by name`.execute(db);
    (migrations[schema] ??= {})[name] = rows.map((row) => row.name);
  }
  const { rows } = await sql<{ now: Date }>`select now()`.execute(db);
  return { takenAt: (rows[0]?.now ?? new Date()).toISOString(), migrations };
}

async function* rowsOf(db: Db, { schema, name, columns }: Table): AsyncGenerator<string> {
  yield JSON.stringify({ schema, table: name, columns: columns.map((column) => column.name) });
  const values = sql.join(columns.map((column) => sql`${sql.id(column.name)}::text`));
  await sql`declare dumped no scroll cursor for select to_json(array[${values}])::text as line from ${sql.id(schema, name)}`.execute(
    db,
  );
  for (;;) {
    const { rows } = await sql<{ line: string }>`fetch 200 from dumped`.execute(db);
    if (rows.length === 0) break;
    yield rows.map(({ line }) => line).join('\n');
  }
  await sql`close dumped`.execute(db);
}

async function* linesOf(db: Db, only?: readonly string[]): AsyncGenerator<string> {
  for (const setting of TEXT_SETTINGS) await sql.raw(`set local ${setting}`).execute(db);
  const isOurs = ({ schema }: { schema: string }) => only?.includes(schema) ?? true;
  const tables = (await listTables(db)).filter(isOurs);
  if (only && tables.length === 0)
    throw new StartupError('This database holds nothing of Holdfast’s, so there is nothing to dump.');
  yield JSON.stringify({ ...FORMAT, ...(await readHead(db, tables)) });
  for (const table of tables.filter(holdsData)) yield* rowsOf(db, table);
  const { rows } = await sql<{ schema: string; sequence: string }>`
    select schemaname as schema, sequencename as sequence, last_value::text as value from pg_sequences
    where last_value is not null order by 1, 2`.execute(db);
  for (const row of rows.filter(isOurs)) yield JSON.stringify(row);
}

/** Gives `save` the database as it stood at one moment, and resolves once that has. `only` names schemas. */
export function writeDump(
  database: Pick<Database, 'schema'>,
  save: (dump: Readable) => Promise<void>,
  only?: readonly string[],
): Promise<void> {
  return database
    .schema('public')
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute((trx) => save(pack(linesOf(trx, only))));
}
