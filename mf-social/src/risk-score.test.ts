import { expect, it } from 'vitest';
import { riskScore } from './risk-score.ts';

it.each([
  [['high', 'unknown'], 100, 'high'],
  [['high', 'medium'], 75, 'high'],
  [['high', 'high', 'low'], 70, 'medium'],
  [['high', 'low', 'low'], 40, 'medium'],
  [['medium', 'medium', 'low'], 37, 'low'],
])('scores %j', (levels, percent, level) => {
  expect(riskScore(levels)).toEqual({ percent, level });
});

it('gives no score until an account is checked', () => {
  expect(riskScore([])).toBeNull();
  expect(riskScore(['unknown'])).toBeNull();
});
