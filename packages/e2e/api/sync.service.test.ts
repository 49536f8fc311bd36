import { LIMITS } from '@holdfast/contracts';
import { openHead, fromBase64 } from '@holdfast/crypto';
import fc from 'fast-check';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { freshDevice, losingAnswers, newAccount, offline, online } from '../support/client.ts';
import { hostileHands } from '../support/hostile.ts';
import { useServer } from '../support/in-process.ts';

const server = useServer();
const CLEAN = { error: null, blocked: false, problems: [], notices: [], unsent: 0 };
let account, a, b;

const another = () => freshDevice(server.url, account);
const versioned = (kind, data) => ({ kind, version: crypto.randomUUID(), savedAt: new Date().toISOString(), data });

async function syncAll(...devices) {
  for (const device of [...devices, ...devices]) await device.sync();
}

beforeAll(async () => {
  account = await newAccount(server.url);
});
beforeEach(async () => {
  await server.sql('delete from vault.vaults');
  [a, b] = [await another(), await another()];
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

it('adds by POST, edits by PUT and deletes by DELETE, and pulls only what changed', async () => {
  for (let index = 0; index < 50; index++) await a.add(`Site ${index}`);
  await syncAll(a, b);
  const seen = [];
  a.profile.intercept = (send, { method, url }) => seen.push(`${method} ${url}`) && send();
  const id = await a.add('Site');
  await a.sync('send');
  await a.edit(id, { notes: 'edited' });
  await a.sync('send');
  await a.items.trash(id);
  await a.sync('send');
  expect(seen).toEqual(['POST /api/vault', `PUT /api/vault/${id}`, `DELETE /api/vault/${id}`]);

  const pulled = [];
  b.profile.intercept = async (send) => {
    const response = await send();
    pulled.push(...(await response.clone().json()).records);
    return response;
  };
  await b.sync();
  expect(pulled).toHaveLength(3);
});

it('keeps kinds that it does not know, and flags an item that it cannot read', async () => {
  const [settings, strange] = [crypto.randomUUID(), crypto.randomUUID()];
  const content = versioned('settings', { theme: 'dark' });
  await a.engine.save([
    { op: 'edit', id: settings, base: null, next: content },
    { op: 'edit', id: strange, base: null, next: versioned('item', { siteName: ['not', 'text'] }) },
  ]);
  await syncAll(a, b);
  await server.sql('delete from vault.vaults');
  await b.sync();
  const { engine, items } = await another();
  expect(engine.view.get(settings).content).toEqual(content);
  expect((await items.list({}, 0, 10)).items).toMatchObject([{ id: strange, damage: 'newer' }]);
});

it('sends more than fits in one batch, also through a proxy that takes less', async () => {
  const changes = Array.from({ length: 50 }, (_, index) => ({
    op: 'edit',
    id: crypto.randomUUID(),
    base: null,
    next: versioned('item', { type: 'note', siteName: `Note ${index}`, notes: 'x'.repeat(200_000) }),
  }));
  await a.engine.save(changes);
  a.profile.intercept = async (send, { body = '' }) => {
    expect(body.length).toBeLessThanOrEqual(LIMITS.batchBytes);
    return body.length > 3_000_000 ? new Response('<h1>413</h1>', { status: 413 }) : send();
  };
  for (let tries = 0; tries < 10 && a.engine.status.unsent > 0; tries++) await a.sync();
  expect(await b.sync()).toMatchObject(CLEAN);
  expect(Object.keys(await b.contents())).toHaveLength(50);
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
  const { view } = b.engine;
  expect(new Set(view.ids().map((each) => JSON.stringify(view.get(each).content)))).toEqual(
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
    const device = await another();
    await device.add(`Site ${writer}`);
    await device.sync();
  }
  expect(await a.sync()).toMatchObject(CLEAN);
  const { revision, head } = await (await a.profile.fetch('/api/vault')).json();
  expect(Object.keys((await openHead(a.keys, revision, fromBase64(head))).counters)).toHaveLength(16);
});

it(
  'brings three devices together through edits, deletions, lost answers, outages and restores',
  { timeout: 240_000 },
  async () => {
    const step = fc.record({
      device: fc.nat(2),
      item: fc.nat(5),
      field: fc.constantFrom('username', 'notes', 'totp'),
      action: fc.constantFrom(
        'add',
        'edit',
        'edit',
        'edit',
        'trash',
        'sync',
        'sync',
        'send',
        'lossy',
        'offline',
        'restart',
        'back up',
        'restore',
      ),
    });
    const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), async (steps) => {
      await server.sql('delete from vault.vaults');
      const hands = hostileHands(server.sql, account.user.id);
      const devices = [await another(), await another(), await another()];
      const saved = [];
      let restore = await hands.backUp();

      for (const [index, { device: which, item, field, action }] of steps.entries()) {
        const [device, value] = [devices[which], `value ${index}`];
        const listed = (await device.items.list({}, 0, 100)).items;
        const id = listed[item % listed.length]?.id;
        device.profile.intercept = { lossy: losingAnswers, offline }[action] ?? online;
        if (action === 'add' || (!id && action === 'edit'))
          saved.push([await device.add(value, { [field]: value }), field, value]);
        else if (action === 'edit')
          await device.edit(id, { [field]: value }).then(() => saved.push([id, field, value]));
        else if (action === 'trash' && id) await device.items.trash(id);
        else if (action === 'restart') devices[which] = await device.restart();
        else if (action === 'back up') restore = await hands.backUp();
        else if (action === 'restore') await restore();
        else await device.sync(action === 'send' ? 'send' : 'pull');
      }

      for (const device of devices) device.profile.intercept = online;
      await syncAll(...devices);
      const newcomer = await another();
      const everything = async (device) => ({
        ...(await device.contents()),
        ...(await device.contents({ trashed: true })),
      });
      const truth = await everything(newcomer);
      for (const device of devices) {
        expect(await device.sync()).toMatchObject({
          error: null,
          problems: [],
          unsent: 0,
          revision: newcomer.engine.status.revision,
        });
        expect(await everything(device)).toEqual(truth);
      }
      for (const [id, field, value] of saved) {
        const versions = [truth[id], ...(await newcomer.items.history(id)).map(({ item }) => item)];
        expect(versions.map((item) => item[field])).toContain(value);
      }
    });
    await fc.assert(property, {
      seed: 20301,
      numRuns: Number(process.env.HOLDFAST_TEST_RUNS ?? 20),
      endOnFailure: true,
    });
  },
);
