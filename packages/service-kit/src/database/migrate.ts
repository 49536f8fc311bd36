import { Migrator, sql } from 'kysely';
import { StartupError } from '../startup-error.ts';
import type { Database } from './database.ts';

/** SQL statements by migration name, run in order of name. A released migration is never edited. */
export type Migrations = Readonly<Record<string, readonly string[]>>;

export async function migrate(database: Database, schema: string, migrations: Migrations): Promise<void> {
  const db = database.schema<{ kysely_migration: { name: string } }>(schema);
  const table = `${schema}.kysely_migration`;
  const found = await sql<{ found: boolean }>`select to_regclass(${table}) is not null as found`.execute(db);
  const done = found.rows[0]?.found ? await db.selectFrom('kysely_migration').select('name').execute() : [];
  if (done.some(({ name }) => !Object.hasOwn(migrations, name))) {
    throw new StartupError(`The ${schema} schema was written by a newer Holdfast. Run that version or a later one.`);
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
    provider: { getMigrations: () => Promise.resolve(Object.fromEntries(steps)) },
  }).migrateToLatest();
  if (error) {
    const cause = error instanceof Error ? error.message : 'no reason given';
    throw new StartupError(
      `Migrating the ${schema} schema failed and changed nothing (${cause}). Mend that and start again.`,
    );
  }
}
