import { createHash, randomUUID } from 'node:crypto';
import { vaultRoutes } from '@holdfast/contracts';
import { migrateSchema } from '@holdfast/service-kit';
import { openTestService } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { clientOf, record, sealedUnder } from '../../testing/client.ts';
import { vaultService } from '../index.ts';
import { migrations } from './index.ts';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest();

it('opens a vault that was keyed by its user, without rewriting its records', async () => {
  const [userId, id, writeId] = [randomUUID(), randomUUID(), randomUUID()];
  const [head, envelope] = [sealedUnder(1), sealedUnder(1, 500)];
  const RECORDS_FILE = `select pg_relation_filenode('vault.records')::int8 as file, xmin::text from vault.records`;
  let before;

  async function buildOnOldRows(resources) {
    const earlier = Object.fromEntries(Object.entries(migrations).filter(([name]) => name < '0007'));
    await migrateSchema(resources.database, { schema: 'vault', migrationsByTable: { kysely_migration: earlier } });
    await resources.sql('insert into vault.vaults values ($1, 1, $2, 1, 500)', [userId, head]);
    await resources.sql('insert into vault.records values ($1, $2, 1, $3, $4)', [
      userId,
      id,
      sha256(envelope),
      envelope,
    ]);
    await resources.sql('insert into vault.writes values ($1, $2, 1, $3)', [userId, writeId, sha256(head)]);
    await resources.sql(`insert into vault.findings values ($1, 'weak_password', $2)`, [userId, id]);
    before = await resources.sql(RECORDS_FILE);
    return vaultService.build(resources);
  }
  const service = await openTestService({ name: 'vault', build: buildOnOldRows }, {}, { isEmpty: true });
  onTestFinished(() => service.close());

  expect(await service.sql(RECORDS_FILE)).toEqual(before);
  expect(await service.sql('select * from vault.backup_heads')).toEqual([{ user_id: userId, revision: 1, head }]);
  expect(await service.sql('select user_id, id from vault.backup_records')).toEqual([{ user_id: userId, id }]);
  expect((await service.call('GET', '/api/health/findings', { userId })).body).toEqual({ weak_password: [id] });
  const client = clientOf(service, userId);
  expect(await client.pull()).toMatchObject({
    revision: 1,
    head: head.toString('base64url'),
    records: [{ id, revision: 1, envelope: envelope.toString('base64url') }],
  });
  expect(await client.call(vaultRoutes.getVaultUsage)).toMatchObject({ usedBytes: 500 + 256 });
  const retry = { writeId, baseRevision: 0, baseHead: null, head: head.toString('base64url'), records: [] };
  expect(await client.call(vaultRoutes.writeVault, { body: retry })).toEqual({ revision: 1 });
  expect(await client.write([record()])).toEqual({ revision: 2 });
});
