import { fromBase64, openHead } from '@holdfast/crypto';
import { beforeEach, expect, it } from 'vitest';
import { expectConvergence } from '../../testing/convergence.ts';
import { losingAnswers, online, syncAll } from '../../testing/device.ts';
import { newMemoryServer } from '../../testing/memory-server.ts';

const CLEAN = { error: null, blocked: false, problems: [], notices: [], unsent: 0 };
let server, a, b;

const versioned = (kind, data) => ({ kind, version: crypto.randomUUID(), savedAt: new Date().toISOString(), data });

beforeEach(async () => {
  server = await newMemoryServer();
  [a, b] = [await server.newDevice(), await server.newDevice()];
});

it('merges two devices’ edits of one item, and lets an edit beat a deletion', async () => {
  const [both, trashed, purged] = [await a.add('Both'), await a.add('Trashed'), await a.add('Purged')];
  await syncAll(a, b);
  await a.edit(both, { username: 'from a' });
  await a.items.trash(trashed);
  await a.purge(purged);
  for (const id of [both, trashed, purged]) await b.edit(id, { notes: 'from b' });
  await a.sync('send');
  expect(await b.sync('send')).toMatchObject(CLEAN);
  expect(await a.sync()).toMatchObject(CLEAN);
  expect(await a.contents()).toMatchObject({
    [both]: { username: 'from a', notes: 'from b' },
    [trashed]: { notes: 'from b' },
    [purged]: { notes: 'from b' },
  });
});

it('makes a write once when its answer is lost, even if another device has edited since', async () => {
  const id = await a.add('Site', { notes: 'one' });
  await syncAll(a, b);
  await a.edit(id, { notes: 'two' });
  a.profile.intercept = losingAnswers;
  expect(await a.sync()).toMatchObject({ unsent: 1, error: { code: 'unreachable' } });
  await b.sync();
  await b.edit(id, { notes: 'three' });
  const { revision } = await b.sync();
  a = await a.restart();
  a.profile.intercept = online;
  expect(await a.sync()).toMatchObject({ ...CLEAN, revision });
  expect(await a.contents()).toEqual(await b.contents());
  expect((await a.items.history(id)).map(({ item }) => item.notes).sort()).toEqual(['one', 'two']);
});

it('keeps kinds that it does not know, and flags an item that it cannot read', async () => {
  const [settings, strange] = [crypto.randomUUID(), crypto.randomUUID()];
  const content = versioned('settings', { theme: 'dark' });
  await a.engine.save([
    { op: 'edit', id: settings, base: null, next: content },
    { op: 'edit', id: strange, base: null, next: versioned('item', { siteName: ['not', 'text'] }) },
  ]);
  await syncAll(a, b);
  server.dropVault();
  await b.sync();
  const { engine, items } = await server.newDevice();
  expect((await engine.read(settings)).content).toEqual(content);
  expect((await items.list({}, 0, 10)).items).toMatchObject([{ id: strange, damage: 'newer' }]);
});

it('refuses to let an item creep past the limit, and can still trash and send it', async () => {
  let notes = 'x'.repeat(255_500);
  const id = await a.add('Big', { notes });
  const grow = async () => {
    for (let step = 0; step < 100; step++) await a.edit(id, { notes: (notes += 'y'.repeat(90)) });
  };
  await expect(grow()).rejects.toMatchObject({ code: 'item-too-large' });
  await a.items.trash(id);
  expect(await a.sync()).toMatchObject(CLEAN);
});

it('leaves nothing of a purged item, even one that was merged and never sent', async () => {
  const id = await a.add('Site', { notes: 'SECRET' });
  const form = await a.items.open(id);
  await a.edit(id, { username: 'one' });
  await a.items.edit(form, { siteName: 'Renamed' });
  await a.items.trash(id);
  await a.items.purge(id);
  await syncAll(a, b);
  const { records } = await b.engine.readAll();
  expect(new Set([...records.values()].map(({ content }) => JSON.stringify(content)))).toEqual(
    new Set(['{"kind":"tombstone"}']),
  );
});

it('lets two tabs share one store', async () => {
  const tab = await a.restart();
  const ids = await Promise.all([a.add('One'), tab.add('Two'), a.add('Three')]);
  await Promise.all([a.sync(), tab.sync()]);
  await b.sync();
  for (const device of [a, tab, b]) expect(Object.keys(await device.contents()).sort()).toEqual(ids.toSorted());
  expect(await a.store.readQueue()).toEqual([]);
});

it('keeps the head small however many devices have written, without seeing a fork', async () => {
  await a.add('First');
  await a.sync();
  for (let writer = 0; writer < 20; writer++) {
    const device = await server.newDevice();
    await device.add(`Site ${writer}`);
    await device.sync();
  }
  expect(await a.sync()).toMatchObject(CLEAN);
  const { revision, head } = await (await a.profile.fetch('/api/vault')).json();
  expect(Object.keys((await openHead(a.keys, revision, fromBase64(head))).counters)).toHaveLength(16);
});

it(
  'brings three devices together through edits, deletions, lost answers, outages and restores',
  { timeout: 600_000 },
  async () =>
    expectConvergence(
      await newMemoryServer({ minIndexedRecords: 1 }),
      Number(process.env.HOLDFAST_TEST_RUNS ?? (process.env.HOLDFAST_TEST_FULL === '1' ? 200 : 20)),
    ),
);
