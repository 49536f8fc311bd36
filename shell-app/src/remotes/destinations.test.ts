import { expect, test } from 'vitest';
import { addressOf, idIn } from './destinations.ts';

const remotes = [{ name: 'mf-other' }, { name: 'mf-notes', destinations: { item: '/notes?view=:id' } }];

test('an id stays one value of the address', () => {
  expect(addressOf(remotes, 'item', 'a&b=$&')).toBe('/notes?view=a%26b%3D%24%26');
});

test('a destination that no remote lists has no address', () => {
  expect(addressOf(remotes, 'alerts')).toBeUndefined();
});

test.each([
  ['/notes/edit/:id', '/notes/edit/7?tag=a', '7'],
  ['/notes/edit/:id', '/notes/edit/7/', '7'],
  ['/notes/edit/:id', '/notes/edit', undefined],
  ['/notes/edit/:id', '/notes/view/7', undefined],
  ['/notes?add=:id', '/notes?tag=a&add=7', '7'],
  ['/notes?add=:id', '/notes?add', ''],
  ['/notes?add=:id', '/notes', undefined],
  ['/notes?add=:id', '/notes/trash?add=7', undefined],
  ['/notes?tab=a&add=:id', '/notes?tab=b&add=7', undefined],
  [undefined, '/notes', undefined],
])('the pattern %s finds in %s the id %j', (pattern, address, id) => {
  expect(idIn(pattern, new URL(address, 'https://holdfast.test'))).toBe(id);
});
