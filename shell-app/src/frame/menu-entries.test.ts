import type { Remote } from '@holdfast/contracts';
import { expect, it } from 'vitest';
import { bottomBarEntries, menuEntries } from './menu-entries.ts';

function entriesWith(...changes: Partial<Remote['menu'][number]>[]) {
  const menu = changes.map((change) => ({ path: '/notes', label: 'Notes', icon: 'grid', order: 60, ...change }));
  const requires = { platform: '^1.0.0', ui: '^1.0.0' };
  const remote = { name: 'mf-notes', entry: '/entry.js', requires, provides: [], routes: [], menu, widgets: [] };
  return menuEntries([remote], (feature) => feature !== 'vpn');
}
const groupOfNotes = (...changes: Parameters<typeof entriesWith>) =>
  entriesWith(...changes).find(({ label }) => label === 'Notes')?.group;

it('puts an entry in the group that it names', () => {
  expect(groupOfNotes({ group: 'tools' })).toBe('tools');
});

it.each([undefined, 'not-yet-known'])('puts an entry of the group %s after its neighbour', (group) => {
  const scan = { label: 'Scan', order: 50, group: 'security' };
  expect(groupOfNotes({ group }, scan)).toBe('security');
  expect(groupOfNotes({ group }, { ...scan, feature: 'vpn' })).toBe('security');
  expect(groupOfNotes({ group, order: -1 }, scan)).toBe('vault');
  expect(groupOfNotes({ group, order: 999 }, scan)).toBe('more');
});

it('fills the bottom bar with the first entries that ask for it and are in the plan', () => {
  const labels = (...changes: Parameters<typeof entriesWith>) =>
    bottomBarEntries(entriesWith(...changes)).map(({ shortLabel }) => shortLabel);
  expect(labels({})).toEqual(['Dashboard']);
  expect(
    labels(
      { shortLabel: 'Late', order: 9 },
      { shortLabel: 'Gated', order: 1, feature: 'vpn' },
      { shortLabel: 'Second', order: 3 },
      { shortLabel: 'First', order: 2 },
    ),
  ).toEqual(['Dashboard', 'First', 'Second']);
});
