import { expect, test } from 'vitest';
import { assignRowKeys } from './row-keys.ts';

/** The keys of the last page. Each page is a search and its items' one-letter ids. */
function keysAfter(...pages) {
  let keys;
  for (const [search, ids] of pages) keys = assignRowKeys({ search, items: ids.split('').map((id) => ({ id })) }, keys);
  return Object.fromEntries(keys.byId);
}

test('a new search reuses the rows of items that have left', () => {
  expect(keysAfter(['', 'abc'], ['x', 'xyzw'])).toEqual({ x: 0, y: 1, z: 2, w: 3 });
});

test('an item that stays listed keeps its row, and shares it with no other', () => {
  expect(keysAfter(['', 'abc'], ['x', 'xya'])).toEqual({ x: 3, y: 1, a: 0 });
});

test('a change to the vault never gives a row to another item', () => {
  expect(keysAfter(['x', 'abc'], ['x', 'adc'])).toEqual({ a: 0, d: 3, c: 2 });
});
