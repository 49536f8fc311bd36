import { expect, it } from 'vitest';
import { healthBadges, mostRecent, overallHealth, ringColour } from './health.ts';

const shown = (health) => [ringColour(health), ...healthBadges(health, 'At Risk').map(({ label }) => label)];

it.each([
  [80, 'green', 'Good'],
  [79, 'yellow', 'Fair'],
  [60, 'yellow', 'Fair'],
  [59, 'orange', 'At Risk'],
  [40, 'orange', 'At Risk'],
  [39, 'red', 'At Risk'],
  [0, 'red', 'At Risk'],
  [null, 'grey', 'Not checked'],
])('shows %s as %s and %s', (score, colour, label) => {
  expect(shown({ score, isPartial: false })).toEqual([colour, label]);
});

it.each([
  [100, 'grey', 'Partly checked'],
  [79, 'grey', 'Partly checked'],
  [75, 'yellow', 'Fair', 'Partly checked'],
  [30, 'red', 'At Risk', 'Partly checked'],
])('shows a partial %s as %s and %s', (score, ...expected) => {
  expect(shown({ score, isPartial: true })).toEqual(expected);
});

const whole = (healthScore) => ({ healthScore, missingChecks: [] });
const partial = (healthScore) => ({ healthScore, missingChecks: [{ name: 'breaches' }] });

it.each([
  [[], null, false],
  [[partial(null)], null, true],
  [[whole(75), whole(0)], 38, false],
  [[whole(100), partial(null)], 100, true],
  [[whole(30), partial(79)], 30, true],
  [[whole(100), partial(50)], 75, true],
])('lets a partly checked account lower the overall score, and never raise it: %#', (accounts, score, isPartial) => {
  expect(overallHealth(accounts)).toEqual({ score, isPartial });
});

it('picks the five latest issues, and keeps their order', () => {
  const issues = [3, 1, 7, 2, 6, 4, 5].map((day) => ({ day, detectedAt: `2026-01-0${day}` }));
  expect(mostRecent(issues).map(({ day }) => day)).toEqual([3, 7, 6, 4, 5]);
});
