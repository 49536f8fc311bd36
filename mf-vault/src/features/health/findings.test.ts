import { expect, it } from 'vitest';
import { describeGaps } from './findings.ts';

const FETCHED = { fetchedAt: '2026-01-01T00:00:00.000Z', failure: null };
const ABSENT = { fetchedAt: null, failure: null };

it.each([
  ['given', 5, FETCHED, null],
  ['given', 4, FETCHED, 'Not fully checked for leaks'],
  ['given', 0, FETCHED, 'Not checked for leaks'],
  ['lapsed', 0, FETCHED, 'Not checked for leaks'],
  ['given', 5, ABSENT, 'Not checked for breached sites'],
  ['given', 5, { ...FETCHED, failure: 'It did not answer.' }, 'Not fully checked for breached sites'],
  ['none', 0, ABSENT, 'Not checked for leaks or breached sites'],
])('names the checks that have not covered everything: %s, %i of 5, %j', (consent, checked, catalogue, text) => {
  expect(describeGaps({ leakCheck: { consent, checked, total: 5 }, catalogue })).toBe(text);
});
