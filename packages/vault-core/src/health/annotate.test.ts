import { beforeEach, expect, it } from 'vitest';
import { syncAll } from '../../testing/device.ts';
import { newMemoryServer } from '../../testing/memory-server.ts';
import { planImport, runImport } from '../index.ts';

const CLEAN = { error: null, problems: [], notices: [], unsent: 0 };
const STRONG = 'vivid-Otter-91-plank-umbra';
let a, b, id;

beforeEach(async () => {
  const server = await newMemoryServer();
  [a, b] = [await server.newDevice(), await server.newDevice()];
  const item = { type: 'login', siteName: 'Shop', password: 'password1' };
  await runImport(a.engine, planImport(await a.engine.readAll(), [{ where: 'Row 1', item }]));
  await syncAll(a, b);
  [id] = await a.items.ids({});
});

it('gives every device an imported password’s rating, and adds no record', async () => {
  const before = await a.items.open(id);
  expect(before.item.strength).toBeUndefined();
  await Promise.all([a.health.rateUnrated(), b.health.rateUnrated()]);
  await syncAll(a, b);
  for (const device of [a, b]) {
    expect(device.engine.status).toMatchObject({ ...CLEAN, records: 1, revision: 2 });
    expect(await device.items.open(id)).toMatchObject({ ...before, item: { strength: 'weak', exposed: {} } });
  }
});

it.each(['before', 'after'])('does not put a rating on the password that replaced it %s it was sent', async (when) => {
  await a.health.rateUnrated();
  await b.edit(id, { password: STRONG });
  await (when === 'before' ? syncAll(b, a) : syncAll(a, b));
  const { item } = await a.items.open(id);
  expect([item.password, item.strength, item.exposed, item.conflicts]).toEqual([
    STRONG,
    'strong',
    undefined,
    undefined,
  ]);
  expect((await a.items.history(id)).map((was) => was.item.password)).toEqual(['password1']);
});

it('keeps a rating through an edit that did not see it', async () => {
  await a.health.rateUnrated();
  await b.items.tag(id, ['home'], []);
  await syncAll(a, b);
  expect((await a.items.open(id)).item).toMatchObject({ tags: ['home'], strength: 'weak' });
  expect(await a.items.history(id)).toHaveLength(1);
});
