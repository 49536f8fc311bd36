import { expect, test } from 'vitest';
import { enqueue, withoutTab } from './queue.ts';

const queued = (id, key = id, more = {}) => ({ id, key, tabId: 1, ...more });
const idsOf = (queue) => queue.map(({ id }) => id).join('');

test('a notice waits its turn, takes the place of one with its key, or goes first if urgent', () => {
  const queue = [queued('a'), queued('b')];
  expect(idsOf(enqueue(queue, queued('c')))).toBe('abc');
  expect(idsOf(enqueue(queue, queued('c', 'a')))).toBe('cb');
  expect(idsOf(enqueue(queue, queued('c', 'a', { tabId: 2 })))).toBe('abc');
  expect(idsOf(enqueue(queue, queued('c', 'b'), true))).toBe('ca');
});

test('a tab’s queue is bounded without touching another’s', () => {
  const queue = ['a', 'b', 'c', 'd', 'e', 'f'].reduce(
    (all, id) => enqueue(all, queued(id)),
    [queued('x', 'x', { tabId: 2 })],
  );
  expect(idsOf(queue)).toBe('xbcdef');
});

test('only a notice that outlives its tab moves to another', () => {
  const queue = [queued('a'), queued('b', 'b', { outlivesTab: true })];
  expect(withoutTab(queue, 1, 2)).toMatchObject([{ id: 'b', tabId: 2 }]);
  expect(withoutTab(queue, 1, undefined)).toEqual([]);
});
