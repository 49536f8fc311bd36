import { exportItems, provePassword } from '@holdfast/vault-core';
import { expect, it } from 'vitest';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { freshDevice, newAccount, PASSWORD, seed, storedAccount } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { secure } from '../support/securing.ts';

useCheapStretching();

const server = useServer({ HOLDFAST_VAULT_QUOTA_MB: '1' }, { noChores: true });
const FULL = { code: 'vault-full', message: expect.stringContaining('may take 1 MB') };
const notes = (count) =>
  Array.from({ length: count }, (_, index) => ({ siteName: `Long ${index}`, notes: 'x'.repeat(90_000) }));
const namesOnServer = async (device) =>
  Object.values(await (await freshDevice(server.url, device)).contents()).map(({ siteName }) => siteName);

it('holds a save that does not fit, and sends it once a later deletion has made room', async () => {
  const device = await storedAccount(server.url);
  const ids = await seed(device, notes(10));
  await seed(device, [{ ...notes(1)[0], siteName: 'Waiting' }]);
  expect(await device.sync()).toMatchObject({ error: FULL, unsent: 1 });
  expect(await namesOnServer(device)).not.toContain('Waiting');

  const restarted = await device.restart();
  await restarted.items.trash(ids[0]);
  expect(await restarted.sync()).toMatchObject({ error: FULL, unsent: 1 });
  await restarted.items.purge(ids[0]);
  expect(await restarted.sync()).toMatchObject({ error: null, unsent: 0 });
  expect(await namesOnServer(device)).toContain('Waiting');
});

it('opens, exports, secures and shrinks a vault that is far over a lowered quota', async () => {
  const device = await newAccount(server.url);
  const ids = await seed(device, notes(3));
  await server.sql('update vault.vaults set byte_count = byte_count + 9e6 where id = $1', [device.user.id]);
  await device.add('Waiting');
  expect(await device.sync()).toMatchObject({ error: FULL, unsent: 1 });
  expect(await namesOnServer(device)).toHaveLength(3);

  await provePassword(device.profile.api, PASSWORD);
  const { items, warnings } = await exportItems(device.profile.api, device.engine);
  expect([items.length, warnings]).toEqual([4, []]);

  const secured = await secure(device);
  expect(secured.engine.status).toMatchObject({ error: FULL, unsent: 1, unresealed: 0, problems: [] });

  const before = (await secured.engine.usage()).usedBytes;
  await secured.purge(ids[0]);
  expect(await secured.sync()).toMatchObject({ error: FULL, unsent: 1 });
  expect((await secured.engine.usage()).usedBytes).toBeLessThan(before - 90_000);
  expect(await namesOnServer(secured)).toHaveLength(2);
});
