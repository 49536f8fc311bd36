import { expect, it } from 'vitest';
import { mostRecent, overallScore, ringColour, standingOf } from './health.ts';

it.each([
  [80, 'green', 'Good'],
  [79, 'yellow', 'Fair'],
  [60, 'yellow', 'Fair'],
  [59, 'orange', 'At Risk'],
  [40, 'orange', 'At Risk'],
  [39, 'red', 'At Risk'],
  [0, 'red', 'At Risk'],
  [null, 'grey', 'Not checked'],
])('shows %s as %s and %s', (score, colour, word) => {
  expect([ringColour(score), standingOf(score, 'At Risk').word]).toEqual([colour, word]);
});

it('averages only the accounts that have a score', () => {
  const overall = (...scores) => overallScore(scores.map((healthScore) => ({ healthScore })));
  expect([overall(75, null, 0), overall(null), overall()]).toEqual([38, null, null]);
});

it('picks the five latest issues, and keeps their order', () => {
  const issues = [3, 1, 7, 2, 6, 4, 5].map((day) => ({ day, detectedAt: `2026-01-0${day}` }));
  expect(mostRecent(issues).map(({ day }) => day)).toEqual([3, 7, 6, 4, 5]);
});
