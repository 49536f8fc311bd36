import { expect, it } from 'vitest';
import { riskBadges, riskScore } from './risk-score.ts';

const whole = (riskLevel) => ({ riskLevel, missingChecks: [], lastScanned: '2026-01-01T00:00:00.000Z' });
const partial = (riskLevel) => ({ ...whole(riskLevel), missingChecks: [{ name: 'login' }] });

it.each([
  [['high', 'medium'], [], 75, 'high'],
  [['high', 'high', 'low'], [], 70, 'medium'],
  [['high', 'low', 'low'], [], 40, 'medium'],
  [['medium', 'medium', 'low'], [], 37, 'low'],
  [['high'], ['unknown', 'medium'], 100, 'high'],
  [[], ['high', 'medium'], 100, 'high'],
  [['low'], ['high'], 55, 'medium'],
  [['low'], ['unknown'], 10, 'unknown'],
])('scores %j with the partly checked %j', (levels, partialLevels, percent, level) => {
  expect(riskScore([...levels.map(whole), ...partialLevels.map(partial)])).toEqual({ percent, level });
});

it('gives no score until an account has a risk level', () => {
  expect(riskScore([])).toBeNull();
  expect(riskScore([partial('unknown')])).toBeNull();
});

it.each([
  [whole('low'), ['Low Risk']],
  [partial('high'), ['High Risk', 'Partly checked']],
  [partial('unknown'), ['Partly checked']],
  [{ ...partial('unknown'), lastScanned: null }, ['Not checked']],
])('gives the badges for %j', (account, words) => {
  expect(riskBadges(account.riskLevel, [account]).map(({ label }) => label)).toEqual(words);
});
