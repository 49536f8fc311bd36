import type { Readable } from 'node:stream';
import { sql } from 'kysely';
import type { Database } from '../database/database.ts';
import { isTeamSchema, type SchemaPlan } from '../database/migrate.ts';
import { codeOf, StartupError } from '../startup-error.ts';
import { type Db, holdsData, listTables, schemasWithTables, type Table } from './catalogue.ts';
import { type DumpHeader, headerSchema, restoreError, sectionSchema, TEXT_SETTINGS, decodeDump } from './format.ts';

const BATCH_CHARACTERS = 2_000_000;

/** Every migration, in the order that it runs in, and whether the dump was taken after it. */
function stepsOf(plans: readonly SchemaPlan[], { migrations }: DumpHeader) {
  const steps = plans.flatMap(({ schema, migrationsByTable }) =>
    Object.entries(migrationsByTable).flatMap(([migrationTable, series]) =>
      Object.entries(series).map(([name, statements]) => {
        const isInDump = migrations[schema]?.[migrationTable]?.includes(name) ?? false;
        return { schema, migrationTable, name, statements, isInDump };
      }),
    ),
  );
  const listed = Object.values(migrations).flatMap((migrationsByTable) => Object.values(migrationsByTable).flat());
  if (steps.filter(({ isInDump }) => isInDump).length < listed.length)
    throw restoreError('This dump was taken by a later Holdfast. Use that version or a later one.');
  return steps;
}

/** The migrator cannot join a transaction, so this writes its migration table as it would. */
async function runSteps(db: Db, steps: ReturnType<typeof stepsOf>): Promise<void> {
  for (const { schema, migrationTable, name, statements } of steps) {
    // A role that owns its schema and no more is refused even "if not exists".
    const found = await sql`select from pg_namespace where nspname = ${schema}`.execute(db);
    if (found.rows.length === 0) await sql`create schema ${sql.id(schema)}`.execute(db);
    const table = sql.id(schema, migrationTable);
    await sql`create table if not exists ${table} (name varchar(255) primary key, timestamp varchar(255) not null)`.execute(
      db,
    );
    for (const statement of statements) await sql.raw(statement).execute(db);
    await sql`insert into ${table} values (${name}, ${new Date().toISOString()})`.execute(db);
  }
}

/** Names and types are the database's own. Nothing in a dump is ever run. */
function openTable(db: Db, tables: Table[], named: { schema: string; table: string; columns: string[] }) {
  const table = tables.find(({ schema, name }) => schema === named.schema && name === named.table);
  const columns = named.columns.flatMap((name) => table?.columns.find((column) => column.name === name) ?? []);
  if (!table || columns.length < named.columns.length)
    throw restoreError(
      `This dump has a table or column that Holdfast did not make, in ${named.schema}.${named.table}.`,
    );
  const names = sql.join(columns.map(({ name }) => sql.id(name)));
  const values = sql.join(columns.map(({ type }, index) => sql.raw(`(item ->> ${index})::${type}`)));
  let [rows, size] = [[] as string[], 0];

  const flush = async () => {
    const batch = `[${rows.join()}]`;
    [rows, size] = [[], 0];
    await sql`insert into ${sql.id(table.schema, table.name)} (${names}) overriding system value
      select ${values} from json_array_elements(${batch}::text::json) as item`.execute(db);
  };
  return {
    flush,
    async add(row: string) {
      rows.push(row);
      size += row.length;
      if (size > BATCH_CHARACTERS) await flush();
    },
  };
}

async function loadRows(db: Db, tables: Table[], lines: AsyncIterable<string>): Promise<void> {
  // The dump has its own copy of any row that a migration adds.
  for (const { schema, name } of tables.toReversed()) await sql`delete from ${sql.id(schema, name)}`.execute(db);
  let open: ReturnType<typeof openTable> | undefined;
  for await (const line of lines) {
    if (open && line.startsWith('[')) {
      await open.add(line);
      continue;
    }
    await open?.flush();
    const section = sectionSchema.parse(JSON.parse(line));
    open = 'table' in section ? openTable(db, tables, section) : undefined;
    if ('sequence' in section)
      await sql`select setval(format('%I.%I', ${section.schema}::text, ${section.sequence}::text), ${section.value}::text::bigint)`.execute(
        db,
      );
  }
  await open?.flush();
}

/**
 * Builds the schemas as they stood, loads the rows, migrates to today and runs `finish`, all in one transaction.
 * `whenUsed` says what to do about a database that is not empty. Teams' schemas may be in use, and with `isShared`
 * any other may.
 */
export async function restoreDump<Result>(
  database: Database,
  source: Readable,
  { plans, whenUsed, isShared }: { plans: readonly SchemaPlan[]; whenUsed: string; isShared?: boolean },
  finish: (trx: Db, takenAt: Date) => Promise<Result>,
): Promise<Result> {
  const schemas = plans.map(({ schema }) => schema);
  const mustBeEmpty = (schema: string) => schemas.includes(schema) || (!isShared && !isTeamSchema(schema));
  const lines = decodeDump(source);
  // Without `return`, so that the rest can still be read after a failure.
  const rest = { [Symbol.asyncIterator]: () => ({ next: () => lines.next() }) };
  try {
    return await database
      .schema('public')
      .transaction()
      .execute(async (trx) => {
        if ((await schemasWithTables(trx)).some(mustBeEmpty))
          throw restoreError(`This database is not empty. ${whenUsed}`);
        const header = headerSchema.parse(JSON.parse((await lines.next()).value ?? ''));
        const steps = stepsOf(plans, header);
        for (const setting of TEXT_SETTINGS) await sql.raw(`set local ${setting}`).execute(trx);
        await runSteps(
          trx,
          steps.filter(({ isInDump }) => isInDump),
        );
        await loadRows(trx, (await listTables(trx, schemas)).filter(holdsData), rest);
        await runSteps(
          trx,
          steps.filter(({ isInDump }) => !isInDump),
        );
        return finish(trx, new Date(header.takenAt));
      });
  } catch (error) {
    if (error instanceof StartupError) throw error;
    // Damage shows first as a row that makes no sense, and only the checksum can tell.
    while (!(await lines.next()).done);
    // Postgres quotes values in its messages, but not in those about rights or room.
    const code = codeOf(error) ?? 'not valid';
    throw restoreError(`The dump did not load (${/^(42501|53)/.test(code) ? (error as Error).message : code}).`);
  } finally {
    source.destroy();
  }
}
