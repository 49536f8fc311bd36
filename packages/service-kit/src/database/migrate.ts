import { Migrator, sql } from 'kysely';
import { StartupError } from '../startup-error.ts';
import type { Database } from './database.ts';

/** SQL statements by migration name, run in order of name. A released migration is never edited. */
export type Migrations = Readonly<Record<string, readonly string[]>>;

/** One part's schema, and its series of migrations by the table that lists what has run of each. */
export interface SchemaPlan {
  schema: string;
  migrationsByTable: Readonly<Record<string, Migrations>>;
  /** The views of other parts that it reads. Its database role gets these, and nothing else of theirs. */
  reads?: readonly string[];
}

export async function migrateSchema(database: Database, { schema, migrationsByTable }: SchemaPlan): Promise<void> {
  for (const [migrationTable, migrations] of Object.entries(migrationsByTable))
    await migrate(database, schema, migrations, migrationTable);
}

/** `migrationTable` lists the migrations that have run. A second series in one schema needs its own. */
export async function migrate(
  database: Database,
  schema: string,
  migrations: Migrations,
  migrationTable = 'kysely_migration',
): Promise<void> {
  const db = database.schema<Record<string, { name: string }>>(schema);
  const table = `${schema}.${migrationTable}`;
  const found = await sql<{ found: boolean }>`select to_regclass(${table}) is not null as found`.execute(db);
  const done = found.rows[0]?.found ? await db.selectFrom(migrationTable).select('name').execute() : [];
  if (done.some(({ name }) => !Object.hasOwn(migrations, name))) {
    const writer = isTeamSchema(schema) ? 'build of this service' : 'Holdfast';
    throw new StartupError(`The ${schema} schema was written by a newer ${writer}. Run that version or a later one.`);
  }
  if (done.length === Object.keys(migrations).length) return;
  if (done.length > 0) await database.beforeMigration();

  const steps = Object.entries(migrations).map(([name, statements]) => {
    async function up(trx: typeof db) {
      for (const statement of statements) await sql.raw(statement).execute(trx);
    }
    return [name, { up }] as const;
  });
  // The migrator holds a lock and uses one transaction, so replicas can start together and a failure changes nothing.
  const { error } = await new Migrator({
    db: db.withoutPlugins(),
    migrationTableSchema: schema,
    migrationTableName: migrationTable,
    provider: { getMigrations: () => Promise.resolve(Object.fromEntries(steps)) },
  }).migrateToLatest();
  if (error) {
    const cause = error instanceof Error ? error.message : 'no reason given';
    throw new StartupError(
      `Migrating the ${schema} schema failed and changed nothing (${cause}). Fix that and start again.`,
    );
  }
}

export const isTeamSchema = (schema: string) => schema.startsWith('team_');
