// Counts the pages of the records' table and indexes that a call touches, which no load on the machine changes.
import { openTestService } from '@holdfast/service-kit/testing';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { clientOf, record } from '../../testing/client.ts';
import { vaultService } from '../index.ts';
import { accessOf } from '../vaults/access.ts';
import { lockFreeVaults } from '../vaults/lock.ts';
import { createPuller, PAGE_RECORDS, pull } from './pull.ts';
import { readRecord } from './read.ts';
import { applyWrite, applyWrites } from './write.ts';

const edited = record();
let service, large;

async function vaultOf(count) {
  const client = clientOf(service);
  await client.write([]);
  await service.sql(
    `insert into vault.records select $1::uuid, gen_random_uuid(), 1, '', $2 from generate_series(1, ${count})`,
    [client.userId, Buffer.alloc(400)],
  );
  await client.write([edited]);
  return client;
}

beforeAll(async () => {
  service = await openTestService(vaultService);
  await service.sql('alter table vault.records set (autovacuum_enabled = false)');
  await vaultOf(0);
});
afterAll(() => service.close());

/** `counter` names one of Postgres's statistics for the current transaction. */
function costOf(counter, work, tables = 'records') {
  const read = sql`select sum(${sql.raw(`pg_stat_get_xact_${counter}`)}(oid))::int as total from pg_class
    where relnamespace = 'vault'::regnamespace and relname ~ ${`^(${tables})`}`;
  const total = async (trx) => (await read.execute(trx)).rows[0].total;
  return service.resources.database
    .schema('vault')
    .transaction()
    .execute(async (trx) => {
      const before = await total(trx);
      await work(trx, accessOf(large));
      return (await total(trx)) - before;
    });
}

describe.each([
  ['imported onto a server that had one record', true],
  ['imported beside another', true],
  ['with fresh statistics', false],
])('a large vault %s', (_, isNew) => {
  beforeAll(async () => {
    await service.sql('analyze vault.records');
    if (isNew) large = await vaultOf(5 * PAGE_RECORDS);
  });

  it.each([
    ['a pull of one change', (trx, access) => pull(trx, access, 1)],
    ['the same in a batch', (trx, access) => createPuller(trx)(access, 1)],
    ['reading one record', (trx, access) => readRecord(trx, access, edited.id)],
    ['a write of one record', (trx, access, write) => applyWrite(trx, () => undefined, { access, write }, 1e9)],
  ])('touches only a few pages for %s', async (_, work) => {
    const write = await large.nextWrite([edited]);
    const pages = await costOf('blocks_fetched', (trx, access) => work(trx, access, write));
    expect(pages).toBeGreaterThan(0);
    expect(pages).toBeLessThan(40);
  });

  it('reads no more records for a page than it holds', async () => {
    const rows = await costOf('tuples_returned', (trx, access) => pull(trx, access, 0));
    expect(rows).toBeGreaterThanOrEqual(PAGE_RECORDS);
    expect(rows).toBeLessThan(PAGE_RECORDS + 10);
  });
});

it('reads only a few rows for a batch, among thousands of other vaults', async () => {
  await service.sql(`with made as (
      insert into vault.vaults (id, owner_id) select id, id from (select gen_random_uuid() as id from generate_series(1, 3000)) as ids
      returning id
    ), joined as (insert into vault.memberships (user_id, vault_id) select id, id from made),
    indexed as (insert into vault.transient_indexes (vault_id, revision) select id, 1 from made)
    insert into vault.writes (vault_id, id, revision, head_hash) select id, id, 1, '' from made`);
  await service.sql('analyze vault.vaults, vault.memberships, vault.transient_indexes, vault.writes');
  const write = await large.nextWrite([edited]);
  async function pullAndWrite(trx, access) {
    await createPuller(trx)(access, write.baseRevision);
    const [vault] = await lockFreeVaults(trx, [access]);
    expect(await applyWrites(trx, () => undefined, [{ access, write, vault }], 1e9)).toEqual([write.baseRevision + 1]);
  }
  const rows = await costOf('tuples_returned', pullAndWrite, 'vaults|memberships|transient_indexes|writes');
  expect(rows).toBeGreaterThan(0);
  expect(rows).toBeLessThan(100);
});
