import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { openTestResources, sqlOn } from '../../testing/index.ts';
import { migrateSchema } from '../database/migrate.ts';
import { grantTeamRole, roleOf } from '../database/roles.ts';
import { restoreDump } from '../dump/restore.ts';
import { writeDump } from '../dump/write.ts';
import { deleteRowsOf } from '../erasure.ts';
import { openDatabase } from '../resources.ts';

let holdfast;
beforeAll(async () => void (holdfast = await openTestResources()));
afterAll(() => holdfast.close());

/** Roles belong to the whole server, which other test files share. */
async function addTeam() {
  const [schema, password] = [`team_t${crypto.randomUUID().slice(0, 8)}`, crypto.randomUUID()];
  await grantTeamRole(holdfast.database, schema, password);
  const url = Object.assign(new URL(holdfast.settings.databaseUrl), { username: roleOf(schema), password });
  const database = await openDatabase({ ...holdfast.settings, databaseUrl: url.href }, holdfast.log);
  onTestFinished(() => database.close());
  return { schema, database, sql: sqlOn(database) };
}

async function dumpOf(database, schema) {
  let dump;
  await writeDump(database, async (bytes) => (dump = await buffer(bytes)), [schema]);
  return dump;
}

it('lets a team’s role read, change and make nothing outside its schema', async () => {
  const [team, other] = [await addTeam(), await addTeam()];
  await other.sql(`create table ${other.schema}.notes (text text)`);
  const relations = await holdfast.sql(`select schemaname, tablename as name from pg_tables
    union select schemaname, viewname from pg_views`);
  const theirs = relations.filter(({ schemaname }) => !/^(pg_|information_schema)/.test(schemaname));
  expect(theirs).toContainEqual({ schemaname: 'account', name: 'existing_users' });
  for (const statement of [
    ...theirs.map(({ schemaname, name }) => `select from ${schemaname}.${name}`),
    `drop table ${other.schema}.notes`,
    'create table vault.mine ()',
    'create table public.mine ()',
    'create schema mine',
    `set role ${roleOf(other.schema)}`,
    'alter role current_user connection limit 1000',
  ])
    await expect(team.sql(statement), statement).rejects.toMatchObject({ code: '42501' });
});

it('dumps and restores a schema whatever tables another team has made', async () => {
  const [team, tangled] = [await addTeam(), await addTeam()];
  await tangled.sql(`create table ${tangled.schema}.a (id int primary key, b int)`);
  await tangled.sql(`create table ${tangled.schema}.b (id int primary key, a int references ${tangled.schema}.a)`);
  await tangled.sql(`alter table ${tangled.schema}.a add foreign key (b) references ${tangled.schema}.b`);
  await tangled.sql(`insert into ${tangled.schema}.a values (1)`);
  expect((await dumpOf(holdfast.database, 'vault')).length).toBeGreaterThan(0);

  const migrations = { '0001': [`create table ${team.schema}.notes (id serial, text text)`] };
  const plan = { schema: team.schema, migrationsByTable: { kysely_migration: migrations } };
  await migrateSchema(team.database, plan);
  await team.sql(`insert into ${team.schema}.notes (text) values ('Milk')`);
  const dump = await dumpOf(team.database, team.schema);
  for (const table of ['notes', 'kysely_migration', 'kysely_migration_lock'])
    await team.sql(`drop table ${team.schema}.${table}`);
  await restoreDump(team.database, Readable.from([dump]), { plans: [plan], isShared: true }, async () => undefined);
  expect(await team.sql(`select * from ${team.schema}.notes`)).toEqual([{ id: 1, text: 'Milk' }]);
  expect(await tangled.sql(`select id from ${tangled.schema}.a`)).toEqual([{ id: 1 }]);
});

it('erases a user from tables that refer to one another without cascading', async () => {
  const [{ schema, database, sql }, leaver, stayer] = [await addTeam(), crypto.randomUUID(), crypto.randomUUID()];
  await sql(`create table ${schema}.folders (id int primary key, user_id uuid)`);
  await sql(`create table ${schema}.notes (folder int references ${schema}.folders, user_id uuid)`);
  for (const table of ['folders', 'notes'])
    await sql(`insert into ${schema}.${table} values (1, $1), (2, $2)`, [leaver, stayer]);
  await deleteRowsOf(database.schema(schema), schema, leaver);
  expect(await sql(`select user_id from ${schema}.folders union all select user_id from ${schema}.notes`)).toEqual([
    { user_id: stayer },
    { user_id: stayer },
  ]);
});
