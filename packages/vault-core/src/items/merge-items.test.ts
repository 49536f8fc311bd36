import { beforeEach, expect, it } from 'vitest';
import { syncAll } from '../../testing/device.ts';
import { newMemoryServer } from '../../testing/memory-server.ts';

const [KEY, OTHER_KEY, PASSWORD] = ['JBSWY3DPEHPK3PXP', 'KRSXG5CTMVRXEZLU', 'x9$Lq!72mZp#vR4t'];
const at = (url, more) => ({ username: 'ada', password: PASSWORD, urls: [{ id: 'u0', url }], ...more });

let one, two, a, b;
const merge = async ({ items }, keep, other) => items.merge(await items.open(keep), [await items.open(other)]);
const passwordsIn = async ({ items }, id) => (await items.history(id)).map(({ item }) => item.password);
const counts = async () => (await one.health.overview()).counts;

beforeEach(async () => {
  const server = await newMemoryServer();
  [one, two] = [await server.newDevice(), await server.newDevice()];
  a = await one.add('Shop', at('shop.example'));
  b = await one.add('Store', at('https://shop.example/'));
  await syncAll(one, two);
});

it('calls one account’s entries duplicates, and reused only beside another account', async () => {
  expect(await counts()).toMatchObject({ duplicate: 2, reused: 0, strong: 2 });
  await one.add('Forum', at('forum.example'));
  const { items } = await one.health.list({ kind: 'reused' }, 0, 9);
  expect(items.map(({ reused }) => reused.names)).toEqual([['Shop', 'Store'], ['Forum'], ['Forum']]);
});

it('keeps the other entry’s temporary password', async () => {
  const temporary = { password: 'For-now-1', expiresAt: '2999-01-01T00:00:00.000Z' };
  await one.edit(b, { temporary });
  await merge(one, a, b);
  expect((await one.contents())[a]).toMatchObject({ temporary });
});

it('loses nothing, even once the trash is emptied', async () => {
  const pin = (value) => [{ id: 'f0', name: 'PIN', value }];
  await one.edit(a, { notes: 'Mine', totp: KEY, tags: ['Home'], fields: pin('1') });
  await one.edit(b, { password: 'oldest' });
  await one.edit(b, { ...at('shop.example/eu'), password: 'older', notes: 'Theirs', totp: OTHER_KEY });
  await one.edit(b, { tags: ['Work'], fields: pin('2'), favorite: true });
  await merge(one, a, b);
  await one.items.purge(b);
  await syncAll(one, two);

  const contents = await two.contents();
  expect(Object.keys(contents)).toEqual([a]);
  expect(contents[a]).toMatchObject({
    password: PASSWORD,
    strength: 'strong',
    totp: KEY,
    notes: 'Mine\n\nTheirs',
    tags: ['Home', 'Work'],
    favorite: true,
    urls: [{ url: 'shop.example' }, { url: 'shop.example/eu' }],
    fields: [{ value: '1' }, { value: '2' }, { value: OTHER_KEY, hidden: true }],
  });
  expect(new Set(contents[a].fields.map(({ id }) => id)).size).toBe(3);
  expect(await passwordsIn(two, a)).toEqual(expect.arrayContaining(['older', 'oldest']));
});

it('is undone, apart from what was edited since', async () => {
  await one.edit(b, { notes: 'Theirs', totp: KEY });
  const before = await one.contents();
  const receipt = await merge(one, a, b);
  await one.edit(a, { tags: ['Later'] });
  await one.items.unmerge(receipt);
  expect(await one.contents()).toEqual({ ...before, [a]: { ...before[a], tags: ['Later'] } });
});

it('refuses entries that changed after they were shown', async () => {
  const seen = [await one.items.open(a), await one.items.open(b)];
  await one.edit(b, { password: 'just changed' });
  await expect(one.items.merge(seen[0], seen)).rejects.toMatchObject({ code: 'conflict' });
  expect(await counts()).toMatchObject({ all: 2 });
});

it('keeps what another device edits meanwhile, in either entry', async () => {
  await one.edit(b, { totp: KEY });
  await syncAll(one, two);
  await two.edit(a, { password: 'new here', totp: OTHER_KEY });
  await two.edit(b, { password: 'new there' });
  await merge(one, a, b);
  await syncAll(one, two);
  expect(await one.contents()).toMatchObject({
    [a]: { password: 'new here', totp: OTHER_KEY },
    [b]: { password: 'new there', totp: KEY },
  });
});

it('does not trash both when two devices each keep another entry', async () => {
  await Promise.all([merge(one, a, b), merge(two, b, a)]);
  await syncAll(one, two);
  expect(await counts()).toMatchObject({ all: 2 });
});

it('never has a device conflict with itself', async () => {
  await Promise.all(['first', 'second'].map((password) => one.items.update(a, { password })));
  const { item } = await one.items.open(a);
  expect([item.password, item.conflicts]).toEqual(['second', undefined]);
});
