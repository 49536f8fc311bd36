import { expect, it } from 'vitest';
import { actionFor } from './actions.ts';
import { findRows, highlightedRow } from './rows.ts';

const vaultOf = (listed, trashed = []) => ({
  list: async () => ({ items: listed.map((id) => ({ id })) }),
  summaries: async ([id]) => [{ id, deletedAt: trashed.includes(id) ? '2026-01-01' : null }],
});
const keyOf = (found, highlight = { steps: [] }) => highlightedRow(found, highlight)?.key;

it('leads with the item that was last used until something is typed', async () => {
  const vault = vaultOf(['a', 'b']);
  expect((await findRows(vault, '', [], 'b')).rows.map(({ key }) => key)).toEqual(['b', 'a']);
  expect([keyOf(await findRows(vault, '', [], 'b')), keyOf(await findRows(vault, 'x', [], 'b'))]).toEqual(['b', 'a']);
});

it('highlights nothing that was not asked for, as when the last item is in the trash', async () => {
  for (const lastId of [undefined, 'b']) {
    const found = await findRows(vaultOf(['a', 'c'], ['b']), ' ', [], lastId);
    expect([keyOf(found), keyOf(found, { steps: [1] }), keyOf(found, { steps: [-1] })]).toEqual([undefined, 'a', 'c']);
  }
});

it('applies early arrow keys to the rows that come, and finds a page by its words', async () => {
  const found = await findRows(vaultOf(['a', 'b']), 'gen pass', [{ path: '/g', label: 'Password Generator' }]);
  expect([[1], [-1], [1, 1, 1]].map((steps) => keyOf(found, { steps }))).toEqual(['b', '/g', 'a']);
});

it('follows an item that moves, and gives its place to no other', async () => {
  const found = await findRows(vaultOf(['new', 'a']), 'x', []);
  expect([keyOf(found, { key: 'a' }), keyOf(found, { key: 'gone' })]).toEqual(['a', undefined]);
});

it.each([
  ['login', 'secret', { key: 'password' }],
  ['card', 'secret', { key: 'card.number' }],
  ['wifi', 'secret', { key: 'wifi.password' }],
  ['pin', 'secret', { key: 'pin.code' }],
  ['note', 'secret', { kind: 'item' }],
])('gives a %s its own %s', (type, intent, action) => {
  expect(actionFor({ type, hasMainSecret: type !== 'note' }, intent)).toMatchObject(action);
});

it('offers no code from a broken key, and no address that is not a web page', () => {
  const item = { type: 'login', hasTotp: true, isTotpBroken: true, siteUrl: 'javascript:alert(1)' };
  expect(['code', 'site', 'username'].map((intent) => actionFor(item, intent))).toEqual(Array(3).fill(undefined));
});
