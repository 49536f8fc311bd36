import type { Readable } from 'node:stream';
import { sql } from 'kysely';
import type { Database } from '../database/database.ts';
import { StartupError } from '../startup-error.ts';
import { type Db, holdsData, isMigrationTable, listTables, type Table } from './catalogue.ts';
import { type DumpHeader, FORMAT, encodeDump, TEXT_SETTINGS } from './format.ts';

async function readHeader(db: Db, tables: Table[]): Promise<DumpHeader> {
  const migrations: DumpHeader['migrations'] = {};
  for (const { schema, name } of tables.filter(isMigrationTable)) {
    const { rows } = await sql<{ name: string }>`select name from ${sql.id(schema, name)} order by name`.execute(db);
    (migrations[schema] ??= {})[name] = rows.map((row) => row.name);
  }
  const { rows } = await sql<{ now: Date }>`select now()`.execute(db);
  return { takenAt: (rows[0]?.now ?? new Date()).toISOString(), migrations };
}

/** Rows are fetched in classes by size, so that a batch is a few megabytes at most, or one row. */
const SIZE_BOUNDS = [1024, 8 * 1024, 64 * 1024, 512 * 1024];
const BATCH_ROWS = [1000, 128, 16, 2, 1];

function sizeClassOf({ columns }: Table) {
  const sizes = columns.flatMap(({ name, type }) => {
    // These two are measured without being read.
    if (type === 'bytea' || type === 'text') return sql`coalesce(octet_length(${sql.id(name)}), 0)`;
    return /^(json|character)|\[\]$/.test(type) ? sql`coalesce(octet_length(${sql.id(name)}::text), 0)` : [];
  });
  return sql`width_bucket(${sql.join([sql`0`, ...sizes], sql` + `)}, ${sql.raw(`array[${SIZE_BOUNDS.join()}]`)})`;
}

async function* rowsOf(db: Db, table: Table): AsyncGenerator<string> {
  const { schema, name, columns } = table;
  yield JSON.stringify({ schema, table: name, columns: columns.map((column) => column.name) });
  const values = sql.join(columns.map((column) => sql`${sql.id(column.name)}::text`));
  const [source, sizeClass] = [sql.id(schema, name), sizeClassOf(table)];
  const classes = await sql<{ size: number }>`select distinct ${sizeClass} as size from ${source}`.execute(db);
  for (const { size } of classes.rows) {
    await sql`declare dumped no scroll cursor for
      select to_json(array[${values}])::text as line from ${source} where ${sizeClass} = ${sql.lit(size)}`.execute(db);
    for (;;) {
      const { rows } = await sql<{ line: string }>`fetch ${sql.lit(BATCH_ROWS[size])} from dumped`.execute(db);
      if (rows.length === 0) break;
      yield rows.map(({ line }) => line).join('\n');
    }
    await sql`close dumped`.execute(db);
  }
}

async function* linesOf(db: Db, only?: readonly string[]): AsyncGenerator<string> {
  for (const setting of TEXT_SETTINGS) await sql.raw(`set local ${setting}`).execute(db);
  const isOurs = ({ schema }: { schema: string }) => only?.includes(schema) ?? true;
  const tables = await listTables(db, only);
  if (only && tables.length === 0)
    throw new StartupError('This database holds nothing of Holdfast’s, so there is nothing to dump.');
  yield JSON.stringify({ ...FORMAT, ...(await readHeader(db, tables)) });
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
    .execute(async (trx) => {
      const lines = linesOf(trx, only);
      const dump = encodeDump(lines);
      try {
        await save(dump);
      } finally {
        // Reading runs ahead of saving. A statement sent after the rollback would land in the next caller's transaction.
        dump.destroy();
        await lines.return(undefined);
      }
    });
}
