import { expect, it } from 'vitest';
import { bottomBarEntries, inGroups } from './menu-layout.ts';

const OTHERS = [
  { order: 100, group: 'account' },
  { order: 0, group: 'vault' },
  { order: 50, group: 'security' },
];
const groupOf = (order: number, group?: string) =>
  inGroups([{ order, group }, ...OTHERS]).find((entry) => entry.order === order)?.group;

it('puts an entry in the group that it names', () => {
  expect(groupOf(60, 'tools')).toBe('tools');
});

it.each([undefined, 'not-yet-known'])('puts an entry of the group %s with the one before it', (group) => {
  expect([-1, 10, 60, 999].map((order) => groupOf(order, group))).toEqual(['vault', 'vault', 'security', 'account']);
});

it('fills the bottom bar with the first three entries that ask for it', () => {
  const entries = ['A', undefined, 'B', 'C', 'D'].map((shortLabel) => ({ shortLabel }));
  expect(bottomBarEntries(entries).map(({ shortLabel }) => shortLabel)).toEqual(['A', 'B', 'C']);
});
