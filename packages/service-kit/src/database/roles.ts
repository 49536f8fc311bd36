import { type Kysely, sql } from 'kysely';
import { listTables } from '../dump/catalogue.ts';
import type { Database } from './database.ts';
import type { SchemaPlan } from './migrate.ts';

export const roleOf = (schema: string) => `holdfast_${schema}`;

/** Tables first, since each takes its own sequences along. */
async function transferOwnership(db: Kysely<unknown>, schema: string): Promise<void> {
  const role = sql.id(roleOf(schema));
  await sql`alter schema ${sql.id(schema)} owner to ${role}`.execute(db);
  for (const kind of ['r', 'v', 'S']) {
    const { rows } = await sql<{ name: string }>`select relname as name from pg_class
      where relnamespace = ${schema}::regnamespace and relkind::text = ${kind} and relowner <> ${roleOf(schema)}::regrole`.execute(
      db,
    );
    for (const { name } of rows) await sql`alter table ${sql.id(schema, name)} owner to ${role}`.execute(db);
  }
}

async function ensureRole(db: Kysely<unknown>, name: string, password: string): Promise<void> {
  const role = sql.id(name);
  const { rows } = await sql`select from pg_roles where rolname = ${name}`.execute(db);
  if (rows.length === 0) {
    await sql`create role ${role}`.execute(db);
    // An administrator who is no superuser can transfer ownership only to a role that it is a member of.
    await sql`grant ${role} to current_user`.execute(db);
  }
  await sql`alter role ${role} login password ${sql.lit(password)}`.execute(db);
}

/** Gives each part a role that owns its schema and reads the views that it names. Safe to run again. */
export function grantRoles(database: Database, parts: readonly { plan: SchemaPlan; password: string }[]) {
  return database
    .schema('public')
    .transaction()
    .execute(async (trx) => {
      for (const { plan, password } of parts) {
        const role = sql.id(roleOf(plan.schema));
        await ensureRole(trx, roleOf(plan.schema), password);
        await transferOwnership(trx, plan.schema);
        for (const view of plan.reads ?? []) {
          const [schema = '', relation = ''] = view.split('.');
          await sql`grant usage on schema ${sql.id(schema)} to ${role}`.execute(trx);
          await sql`grant select on ${sql.id(schema, relation)} to ${role}`.execute(trx);
        }
      }
    });
}

/** The role of the part that takes dumps. It reads what a dump holds of these schemas, and writes only to the table `reportsTo`. */
export function grantDumpRole(database: Database, schemas: readonly string[], reportsTo: string, password: string) {
  const role = sql.id(roleOf('dumps'));
  return database
    .schema('public')
    .transaction()
    .execute(async (trx) => {
      await ensureRole(trx, roleOf('dumps'), password);
      for (const schema of schemas) {
        await sql`grant usage on schema ${sql.id(schema)} to ${role}`.execute(trx);
        for (const objects of [sql`tables`, sql`sequences`]) {
          await sql`grant select on all ${objects} in schema ${sql.id(schema)} to ${role}`.execute(trx);
          // A part may migrate its own schema later.
          await sql`alter default privileges for role ${sql.id(roleOf(schema))} in schema ${sql.id(schema)}
            grant select on ${objects} to ${role}`.execute(trx);
        }
      }
      for (const { schema, name } of await listTables(trx, schemas)) {
        if (name.startsWith('transient_'))
          await sql`revoke select on ${sql.id(schema, name)} from ${role}`.execute(trx);
      }
      await sql`grant select, insert, update on ${sql.table(reportsTo)} to ${role}`.execute(trx);
    });
}

/** Enough for two replicas' pools and a third that is starting. A service that leaks connections cannot take Holdfast's. */
const TEAM_CONNECTIONS = 25;

/** A schema for a team's service, and a role that owns it and can read nothing else. Running it again changes the password. */
export function grantTeamRole(database: Database, schema: string, password: string) {
  return database
    .schema('public')
    .transaction()
    .execute(async (trx) => {
      await ensureRole(trx, roleOf(schema), password);
      await sql`alter role ${sql.id(roleOf(schema))} connection limit ${sql.lit(TEAM_CONNECTIONS)}`.execute(trx);
      await sql`create schema if not exists ${sql.id(schema)}`.execute(trx);
      await transferOwnership(trx, schema);
    });
}
