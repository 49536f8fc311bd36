import { expect, it } from 'vitest';
import { bestFirst } from './ranking.ts';

const ITEMS = [
  { siteName: 'Bank' },
  { siteName: 'Forum', favorite: true },
  { siteName: 'Gmail' },
  { siteName: 'Máil Club' },
  { siteName: 'Mailbox', favorite: true },
];

it.each([
  ['', ['Forum', 'Mailbox', 'Bank', 'Gmail', 'Máil Club']],
  [' MAIL ', ['Mailbox', 'Máil Club', 'Gmail', 'Forum', 'Bank']],
])('orders what "%s" has found by name first, and keeps the order of equals', (search, names) => {
  expect(bestFirst(ITEMS, search).map(({ siteName }) => siteName)).toEqual(names);
});
