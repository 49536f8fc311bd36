import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { openTestResources } from '../../testing/index.ts';
import { migrate } from '../database/migrate.ts';
import { dailyDumps } from './daily.ts';
import { writeDump } from './write.ts';

const nameAt = (days) => `daily-${new Date(Date.now() + days * 86_400_000).toISOString().replaceAll(':', '-')}.hfdump`;
let resources;

beforeAll(async () => {
  resources = await openTestResources({}, { isEmpty: true });
  await migrate(resources.database, 's', {
    '0001': ['create table s.notes as select n, md5(n::text) as words from generate_series(1, 20000) as n'],
  });
});
afterAll(() => resources.close());

it('takes one a day and keeps the last seven, whatever is dated in the future', async () => {
  const folder = path.join(resources.settings.dataDir, 'dumps');
  const [past, future] = [[-8, -7, -6, -5, -4, -3, -2].map(nameAt), [2, 3, 4, 5, 6, 7, 400].map(nameAt)];
  fs.mkdirSync(folder);
  for (const name of [...past, ...future]) fs.writeFileSync(path.join(folder, name), '');
  const daily = dailyDumps(resources.database, folder, ['s']);
  await daily.takeIfDue();
  await daily.takeIfDue();

  const { lastAt, ...status } = daily.status();
  expect(status).toEqual({ folder, future, failure: null });
  const taken = `daily-${lastAt.replaceAll(':', '-')}.hfdump`;
  expect(fs.readdirSync(folder).sort()).toEqual([...past.slice(1), taken, ...future]);
  expect(fs.statSync(path.join(folder, taken)).size).toBeGreaterThan(100_000);
});

it('leaves the connection usable when saving fails partway', async () => {
  const failing = writeDump(resources.database, async (bytes) => {
    let length = 0;
    for await (const chunk of bytes) if ((length += chunk.length) > 50_000) throw new Error('No room');
  });
  const next = resources.database
    .schema('s')
    .transaction()
    .execute(async (trx) => {
      for (let n = 0; n < 20; n++) await trx.insertInto('notes').values({ n: -1 }).execute();
    });
  await expect(failing).rejects.toThrow('No room');
  await next;
  expect(await resources.sql('select count(*) from s.notes where n = -1')).toEqual([{ count: 20 }]);
});
