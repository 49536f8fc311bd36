import { expect, test } from 'vitest';
import { withEntries } from './slots.ts';

test('entries stand among the shell’s parts by order, and cannot rename or precede its tabs', () => {
  const own = [
    { key: 'general', label: 'General', parts: [10, 20].map((order) => ({ title: `Own ${order}`, order })) },
  ];
  const entries = [
    { tab: 'notes', title: 'Late', order: 9, tabLabel: 'Notes' },
    { tab: 'general', title: 'Tie', order: 20, tabLabel: 'Renamed' },
    { tab: 'general', title: 'Between', order: 15 },
    { tab: 'notes', title: 'Early', order: 2 },
    { tab: 'maps', title: 'Maps', order: 1 },
  ];
  const tabs = withEntries(own, entries, (entry) => entry);
  expect(tabs.map(({ label, parts }) => [label, ...parts.map(({ title }) => title)])).toEqual([
    ['General', 'Own 10', 'Between', 'Own 20', 'Tie'],
    ['Maps', 'Maps'],
    ['Notes', 'Early', 'Late'],
  ]);
});
