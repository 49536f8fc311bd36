import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { newDataDir, removeFolder, sqlOn } from '../../testing/index.ts';
import { createLog } from '../log.ts';
import { openEmbedded } from './embedded.ts';
import { migrate } from './migrate.ts';

let folder, database;
const open = async (progress = () => undefined) =>
  sqlOn((database = await openEmbedded(folder, createLog('error'), progress)));
const dumps = () => (fs.existsSync(path.join(folder, 'dumps')) ? fs.readdirSync(path.join(folder, 'dumps')) : []);

beforeEach(() => {
  folder = newDataDir({ isEmpty: true });
});
afterEach(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  await database.close();
  removeFolder(folder);
});

it('syncs to disk before it acknowledges each commit', async () => {
  const sql = await open();
  await sql('create table notes (id int)');
  const fsync = vi.spyOn(fs, 'fsyncSync');
  for (let id = 0; id < 10; id++) {
    fsync.mockClear();
    await sql('insert into notes values ($1)', [id]);
    expect(fsync).toHaveBeenCalled();
  }
  fsync.mockClear();
  await sql('select * from notes');
  expect(fsync).not.toHaveBeenCalled();
});

it('starts again after a creation that was cut off', async () => {
  fs.renameSync(path.join(folder, 'database'), path.join(folder, 'database.new'));
  removeFolder(path.join(folder, 'database.new', 'global'));
  const progress = vi.fn();
  const sql = await open(progress);
  expect(progress).toHaveBeenCalledWith('Creating the database');
  expect(await sql('select 1 as one')).toEqual([{ one: 1 }]);
});

it('dumps before a migration, without transient rows, and can write afterwards', async () => {
  const sql = await open();
  const first = {
    '0001': [
      `create table s.kept as select 'KEPT' as text`,
      `create table s.transient_keys as select 'LEFT-OUT' as text`,
    ],
  };
  await migrate(database, 's', first);
  expect(dumps()).toEqual([]);
  await migrate(database, 's', { ...first, '0002': ['delete from s.kept'] });

  expect(dumps()).toEqual([expect.stringMatching(/^before-migration-.*\.hfdump$/)]);
  const dump = gunzipSync(fs.readFileSync(path.join(folder, 'dumps', dumps()[0]))).toString();
  expect(dump).toContain('KEPT');
  expect(dump).not.toContain('LEFT-OUT');
  expect(await sql('select * from s.kept')).toEqual([]);
});

it('vacuums and checkpoints on a timer', async () => {
  vi.useFakeTimers({ toFake: ['setInterval'] });
  const sql = await open();
  await sql('create table notes as select generate_series(1, 100) as id');
  const checkpoint = async () =>
    (await sql('select checkpoint_lsn::text from pg_control_checkpoint()'))[0].checkpoint_lsn;
  const before = await checkpoint();
  vi.advanceTimersByTime(5 * 60_000);
  await expect.poll(checkpoint, { timeout: 30_000 }).not.toBe(before);
  expect(await sql(`select relallvisible from pg_class where relname = 'notes'`)).toEqual([{ relallvisible: 1 }]);
});

it('dumps before a migration on a disk that is too full for saves, so that an upgrade starts', async () => {
  const sql = await open();
  const first = { '0001': ['create table s.notes (id int)'] };
  await migrate(database, 's', first);
  vi.spyOn(fs, 'statfsSync').mockReturnValue({ bsize: 2 ** 20, blocks: 100_000, bavail: 100 });
  expect(database.diskGuard.state()).toBe('full');
  await migrate(database, 's', { ...first, '0002': ['insert into s.notes values (1)'] });
  expect([dumps().length, await sql('select id from s.notes')]).toEqual([1, [{ id: 1 }]]);
});
