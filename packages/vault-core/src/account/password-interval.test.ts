import { expect, it } from 'vitest';
import { whyPasswordIsDue } from './password-interval.ts';

const [MINUTE, DAY, TYPED] = [60_000, 24 * 3_600_000, Date.UTC(2026, 0, 1)];

it.each([
  ['just before 14 days', 14 * DAY - 1, 0, undefined],
  ['at 14 days', 14 * DAY, 0, 'time'],
  ['when the clock corrects itself', DAY - MINUTE, DAY, undefined],
  ['when the clock is set back', DAY, 13 * DAY, 'clock'],
  ['when the clock is set back after 14 days', DAY, 15 * DAY, 'time'],
  ['when the password was typed under a clock that was ahead', -DAY, -DAY, 'clock'],
  ['when the latest time seen is damaged', DAY, NaN, 'time'],
])('judges the interval %s', (_, now, latestSeen, expected) => {
  expect(whyPasswordIsDue(TYPED, TYPED + now, TYPED + latestSeen)).toBe(expected);
});
