import { expect, it } from 'vitest';
import { plural, pluralForm } from './counts.ts';

it('counts with the singular only for one, and groups thousands', () => {
  expect([0, 1, 2, 1001].map((count) => plural(count, 'item'))).toEqual([
    '0 items',
    '1 item',
    '2 items',
    '1,001 items',
  ]);
});

it('takes an irregular plural', () => {
  expect([1, 2].map((count) => plural(count, 'breach', 'breaches'))).toEqual(['1 breach', '2 breaches']);
  expect([1, 2].map((count) => pluralForm(count, 'is', 'are'))).toEqual(['is', 'are']);
});
