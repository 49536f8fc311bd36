import { beforeEach, expect, it, vi } from 'vitest';
import { syncAll } from '../../testing/device.ts';
import { newMemoryServer } from '../../testing/memory-server.ts';
import { conflictsIn } from './conflicts.ts';

let one, two;
const itemOf = async (id) => (await one.items.open(id)).item;
const conflictsOf = async (id) => conflictsIn(await itemOf(id), await one.items.history(id));
const values = (conflicts) => conflicts.map(({ key, now, other }) => [key, now?.value, other?.value]);

async function editedOnBoth(item, earlier, later) {
  const id = await one.add('Item', item);
  await syncAll(one, two);
  await one.edit(id, earlier);
  const { savedAt } = await one.items.open(id);
  await vi.waitUntil(() => Date.now() > Date.parse(savedAt), { interval: 1 });
  await two.edit(id, later);
  await syncAll(one, two);
  return id;
}

beforeEach(async () => {
  const server = await newMemoryServer();
  [one, two] = [await server.newDevice(), await server.newDevice()];
});

const CARD = {
  holder: 'Ada',
  brand: 'Visa',
  number: '4111',
  code: '000',
  expiryMonth: '1',
  expiryYear: '2030',
  pin: '1',
};
const card = (change) => ({ type: 'card', card: { ...CARD, ...change } });
const fields = (...list) => ({ fields: list.map((value, id) => ({ id: String(id), name: `Field ${id}`, value })) });

it('shows the one part of a card that both changed, and not those that merged', async () => {
  const id = await editedOnBoth(card(), card({ code: '111', holder: 'A. L.' }), card({ code: '222', pin: '2' }));
  expect(values(await conflictsOf(id))).toEqual([['card.code', '222', '111']]);
});

it.each([
  ['identity.city', (city, phone) => ({ identity: { city, phone } })],
  ['wifi.password', (password, ssid) => ({ wifi: { password, ssid } })],
  ['pin.code', (code, notes) => ({ pin: { code }, notes })],
  ['fields.0', fields],
  ['urls.0', (...list) => ({ urls: list.map((url, id) => ({ id: String(id), url })) })],
])('shows %s alone', async (key, make) => {
  const id = await editedOnBoth(make('a', 'x'), make('b', 'x'), make('c', 'y'));
  expect(values(await conflictsOf(id))).toEqual([[key, 'c', 'b']]);
});

it('shows that the other device had cleared a value', async () => {
  const id = await editedOnBoth({ notes: 'a' }, { notes: 'b' }, { notes: '' });
  expect(values(await conflictsOf(id))).toEqual([['notes', 'b', undefined]]);
});

it('shows what differs under the marks of an earlier release, which name no parts', () => {
  const named = (item) => ({ siteName: 'Visa', ...item });
  const item = named({
    ...card({ code: '222' }),
    conflicts: ['a', 'b', 'gone'].map((id) => ({ id, fields: ['card'] })),
  });
  const history = ['a', 'b'].map((version) => ({ version, item: named({ ...card({ code: '111' }), notes: 'Old' }) }));
  expect(values(conflictsIn(item, history))).toEqual([['card.code', '222', '111']]);
});

it('names only the field where its parts would make the mark too large', async () => {
  const many = (value) => fields(...Array(40).fill(value));
  const id = await editedOnBoth(many('a'), many('b'), many('c'));
  expect((await itemOf(id)).conflicts).toEqual([{ id: expect.any(String), fields: ['fields'] }]);
  expect(await conflictsOf(id)).toHaveLength(40);
});

it('settles one entry at a time, on every device', async () => {
  const id = await editedOnBoth(card(), card({ code: '111', pin: '11' }), card({ code: '222', pin: '22' }));
  await one.items.settleConflict(id, 'card.code');
  const [left, ...more] = await conflictsOf(id);
  expect([left.key, more]).toEqual(['card.pin', []]);
  await one.items.settleConflict(id, left.key, left.version);
  await syncAll(one, two);
  const { item } = await two.items.open(id);
  expect([item.card, item.conflicts]).toEqual([{ ...CARD, code: '222', pin: '11' }, undefined]);
});

it('takes the other password with its own rating', async () => {
  const id = await editedOnBoth({ password: 'first' }, { password: 'sunshine1' }, { password: 'x9$Lq!72mZp#vR4t' });
  await one.items.settleConflict(id, 'password', (await conflictsOf(id))[0].version);
  expect(await itemOf(id)).toMatchObject({ password: 'sunshine1', strength: 'weak', exposed: {} });
});
