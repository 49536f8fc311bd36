// The conformance suite: PGlite and Postgres must both pass it.
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { openTestResources } from '../../testing/index.ts';
import { migrate } from './migrate.ts';

let resources, db;

beforeAll(async () => {
  resources = await openTestResources();
  await migrate(resources.database, 'sample', {
    '0001': [
      `create table sample.rows (id int primary key, big bigint, bytes bytea, at timestamptz, doc jsonb, words text[])`,
    ],
  });
  db = resources.database.schema('sample');
});
afterAll(() => resources.close());

const row = (id) => db.selectFrom('rows').selectAll().where('id', '=', id).executeTakeFirst();

describe('a database', () => {
  it('gives back each type as it was stored', async () => {
    const values = {
      id: 1,
      big: Number.MAX_SAFE_INTEGER,
      bytes: Buffer.from([0, 92, 120, 255]),
      at: new Date('2030-01-02T03:04:05.678Z'),
      doc: { text: `'; drop table rows; --`, list: [1, null] },
      words: ['a,b', '"{c}"', 'é'],
    };
    await db.insertInto('rows').values(values).execute();
    expect(await row(1)).toEqual(values);
    expect(Buffer.isBuffer((await row(1)).bytes)).toBe(true);
  });

  it('counts changed rows, and names a broken constraint by its code', async () => {
    await db
      .insertInto('rows')
      .values([{ id: 2 }, { id: 3 }])
      .execute();
    const { numUpdatedRows } = await db
      .updateTable('rows')
      .set({ big: 1 })
      .where('id', 'in', [2, 3, 99])
      .executeTakeFirst();
    expect(numUpdatedRows).toBe(2n);
    await expect(db.insertInto('rows').values({ id: 2 }).execute()).rejects.toMatchObject({ code: '23505' });
  });

  it('rolls back a failed transaction, and only that one', async () => {
    const failing = db.transaction().execute(async (trx) => {
      await trx.insertInto('rows').values({ id: 4 }).execute();
      await new Promise((resolve) => setTimeout(resolve, 50));
      throw new Error('on purpose');
    });
    const alongside = db.insertInto('rows').values({ id: 5 }).execute();
    await expect(failing).rejects.toThrow('on purpose');
    await alongside;
    expect([await row(4), (await row(5)).id]).toEqual([undefined, 5]);
  });

  it('loses no update between transactions that lock a row', async () => {
    await db.insertInto('rows').values({ id: 6, big: 0 }).execute();
    const increment = () =>
      db.transaction().execute(async (trx) => {
        const { big } = await trx.selectFrom('rows').select('big').where('id', '=', 6).forUpdate().executeTakeFirst();
        await trx
          .updateTable('rows')
          .set({ big: big + 1 })
          .where('id', '=', 6)
          .execute();
      });
    await Promise.all(Array.from({ length: 25 }, increment));
    expect((await row(6)).big).toBe(25);
  });
});

describe('migrations', () => {
  const tablesOf = async (schema) =>
    (
      await resources.sql(
        `select tablename from pg_tables where schemaname = $1 and tablename !~ 'kysely' order by 1`,
        [schema],
      )
    ).map(({ tablename }) => tablename);

  it('run once when replicas start together', async () => {
    const migrations = { '0001': ['create table racing.a (id int)', 'insert into racing.a values (1)'] };
    await Promise.all(Array.from({ length: 6 }, () => migrate(resources.database, 'racing', migrations)));
    expect(await resources.sql('select id from racing.a')).toEqual([{ id: 1 }]);
  });

  it('change nothing when one fails', async () => {
    const migrations = { '0001': ['create table failing.a (id int)'], '0002': ['not sql'] };
    await expect(migrate(resources.database, 'failing', migrations)).rejects.toThrow(
      /failing schema failed and changed nothing/,
    );
    expect(await tablesOf('failing')).toEqual([]);
  });

  it('are announced only when they change a schema that exists, and refuse a newer schema', async () => {
    const database = { ...resources.database, beforeMigration: vi.fn() };
    const first = { '0001': ['create table growing.a (id int)'] };
    await migrate(database, 'growing', first);
    await migrate(database, 'growing', first);
    expect(database.beforeMigration).not.toHaveBeenCalled();
    await migrate(database, 'growing', { ...first, '0002': ['create table growing.b (id int)'] });
    expect(database.beforeMigration).toHaveBeenCalledOnce();
    expect(await tablesOf('growing')).toEqual(['a', 'b']);
    await expect(migrate(database, 'growing', first)).rejects.toThrow(/written by a newer Holdfast/);
  });
});
