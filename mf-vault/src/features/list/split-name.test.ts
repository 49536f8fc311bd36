import { expect, test } from 'vitest';
import { splitName } from './split-name.ts';

test.each([
  ['County Library', 'County Library', ''],
  ['Riverside School portal (lunch payments)', 'Riverside School portal (lunch', ' payments)'],
  ['Riverside School portal for child 2', 'Riverside School portal', ' for child 2'],
  ['accounts.intranet.example.org', 'accounts.intranet', '.example.org'],
  [`Family ${'👨‍👩‍👧'.repeat(13)}`, 'Family 👨‍👩‍👧', '👨‍👩‍👧'.repeat(12)],
])('%s keeps its ending', (name, start, ending) => {
  expect(splitName(name)).toEqual([start, ending]);
});
