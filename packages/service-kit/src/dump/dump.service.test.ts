import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { openTestResources } from '../../testing/index.ts';
import { migrateSchema } from '../database/migrate.ts';
import { restoreDump } from './restore.ts';
import { writeDump } from './write.ts';

const first = [
  `create table s.z_parents (id bigint generated always as identity primary key, label text)`,
  `insert into s.z_parents (label) values ('from the migration')`,
  `create table s.children (parent bigint references s.z_parents, words text, bytes bytea, data jsonb, list text[],
    at timestamptz, big bigint, part float8, twice bigint generated always as (parent * 2) stored)`,
  `create table s.transient_sessions as select 'SESSION' as id where false`,
];
const planOf = (more = {}) => ({ schema: 's', migrationsByTable: { kysely_migration: { '0001': first, ...more } } });
const ROWS = `select to_jsonb(t)::text as row, data is null as absent from s.children as t order by 1, 2`;
let source, target, dump;

const restore = (bytes, plan = planOf(), finish = async (_, takenAt) => takenAt) =>
  restoreDump(target.database, Readable.from([bytes]), { plans: [plan], whenUsed: 'Use another.' }, finish);

function rewritten(change, { signed = false } = {}) {
  const lines = change(gunzipSync(dump).toString()).split(/(?<=\n)/);
  const body = lines.slice(0, -1).join('');
  const sha256 = createHash('sha256').update(body).digest('hex');
  return gzipSync(signed ? `${body}${JSON.stringify({ sha256 })}\n` : lines.join(''));
}

/** In text that repeats, some flips only point gzip at an equal copy, and so damage nothing. */
function flippedFrom(at) {
  const bytes = Buffer.from(dump);
  bytes[at] ^= 1;
  try {
    return gunzipSync(bytes).equals(gunzipSync(dump)) ? flippedFrom(at + 1) : bytes;
  } catch {
    return bytes;
  }
}

beforeAll(async () => {
  [source, target] = [await openTestResources({}, { isEmpty: true }), await openTestResources({}, { isEmpty: true })];
  await migrateSchema(source.database, planOf());
  await source.sql(`insert into s.transient_sessions values ('SESSION')`);
  await source.sql(
    `insert into s.z_parents (label) select repeat(md5(n::text), 100) from generate_series(1, 900) as n`,
  );
  await source.sql(
    `insert into s.children values
      (1, $1, '\\x000aff', 'null', array['a,"b"', null, '{}'], '2024-02-29 01:02:03.456789+05:30', 9007199254740993, 0.1::float8 + 0.2),
      (2, '', '', '{"n": 12345678901234567890.10}', '{}', 'infinity', 0, 'NaN'),
      (null, null, null, null, null, null, null, null)`,
    [`line\nfeed\r\u2028 \\N "quoted" '); drop table s.children; -- 🔑`],
  );
  await writeDump(source.database, async (bytes) => (dump = await buffer(bytes)));
});
afterAll(() => Promise.all([source.close(), target.close()]));

it('refuses a dump that is damaged, foreign or later, and leaves nothing behind', async () => {
  const signed = { signed: true };
  for (const [bytes, cause] of [
    [Buffer.alloc(0), /not a Holdfast dump/],
    [Buffer.from('SQLite format 3'), /not a Holdfast dump/],
    [gzipSync('create table t ();\n'), /not a Holdfast dump/],
    [dump.subarray(0, dump.length >> 1), /damaged or cut short/],
    [dump.subarray(0, -1), /damaged or cut short/],
    [flippedFrom(dump.length >> 1), /damaged/],
    [rewritten((text) => text.replace('from the migration', 'from the MIGRATION')), /damaged/],
    [rewritten((text) => text.replace('9007199254740993', 'no number')), /damaged/],
    [rewritten((text) => text.replace(/\["7",.*\n/, '')), /damaged/],
    [rewritten((text) => text.replace(/{"sha256.*\n/, '')), /damaged/],
    [rewritten((text) => text.replace('"version":1', '"version":2'), signed), /later format/],
    [rewritten((text) => text.replace('["0001"]', '["0001","0002"]'), signed), /later Holdfast/],
    [rewritten((text) => text.replace('"words"', '"words\\"); --"'), signed), /did not make/],
    [rewritten((text) => text.replace('9007199254740993', 'private'), signed), /did not load \(22P02\)\./],
  ]) {
    await expect(restore(bytes), String(cause)).rejects.toThrow(new RegExp(`${cause.source}.* Nothing was restored`));
  }
  await expect(restore(dump, planOf(), () => Promise.reject(new Error()))).rejects.toThrow('Nothing was restored');
  expect(await target.sql(`select from pg_namespace where nspname = 's'`)).toEqual([]);
});

it('restores every value and sequence but no session, migrates to today, and will not do so twice', async () => {
  const later = planOf({ '0002': [`alter table s.z_parents rename label to name`] });
  expect(Date.now() - (await restore(dump, later))).toBeLessThan(3_600_000);
  expect(await target.sql(ROWS)).toEqual(await source.sql(ROWS));
  expect(await target.sql('select id, name as label from s.z_parents order by id')).toEqual(
    await source.sql('select * from s.z_parents order by id'),
  );
  expect(gunzipSync(dump).toString()).not.toContain('SESSION');
  expect(await target.sql('insert into s.z_parents default values returning id')).toEqual([{ id: 902 }]);

  // The ordinary migrator carries on from the migration table that the restore wrote.
  await migrateSchema(
    target.database,
    planOf({ ...later.migrationsByTable.kysely_migration, '0003': ['create table s.more ()'] }),
  );
  await expect(restore(dump)).rejects.toThrow('This database is not empty. Use another. Nothing was restored.');
  expect(await target.sql('select count(*) from s.z_parents')).toEqual([{ count: 902 }]);
});

it('restores beside a team’s schema and leaves its rows, but not beside a stranger’s', async () => {
  for (const statement of [
    'drop schema s cascade',
    'create schema team_notes',
    `create table team_notes.notes as select 'kept' as text`,
    'create table public.strangers ()',
  ])
    await target.sql(statement);
  await expect(restore(dump)).rejects.toThrow('This database is not empty.');
  await target.sql('drop table public.strangers');
  await restore(dump);
  expect(await target.sql(ROWS)).toEqual(await source.sql(ROWS));
  expect(await target.sql('select * from team_notes.notes')).toEqual([{ text: 'kept' }]);
});
