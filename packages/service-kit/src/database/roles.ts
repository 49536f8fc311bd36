import { type Kysely, sql } from 'kysely';
import type { Database } from './database.ts';
import type { SchemaPlan } from './migrate.ts';

export const roleOf = (schema: string) => `holdfast_${schema}`;

/** Tables first, since each takes its own sequences along. */
async function handOver(db: Kysely<unknown>, schema: string): Promise<void> {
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

/** Gives each part a role that owns its schema and reads the views that it names. Safe to run again. */
export function grantRoles(database: Database, parts: readonly { plan: SchemaPlan; password: string }[]) {
  return database
    .schema('public')
    .transaction()
    .execute(async (trx) => {
      const { rows } = await sql<{ name: string }>`select rolname as name from pg_roles`.execute(trx);
      for (const { plan, password } of parts) {
        const name = roleOf(plan.schema);
        const role = sql.id(name);
        if (!rows.some((row) => row.name === name)) {
          await sql`create role ${role}`.execute(trx);
          // An administrator who is no superuser can hand things only to a role that it is in.
          await sql`grant ${role} to current_user`.execute(trx);
        }
        await sql`alter role ${role} login password ${sql.lit(password)}`.execute(trx);
        await handOver(trx, plan.schema);
        for (const view of plan.reads ?? []) {
          const [schema = '', relation = ''] = view.split('.');
          await sql`grant usage on schema ${sql.id(schema)} to ${role}`.execute(trx);
          await sql`grant select on ${sql.id(schema, relation)} to ${role}`.execute(trx);
        }
      }
    });
}
