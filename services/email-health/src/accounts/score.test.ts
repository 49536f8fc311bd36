import { expect, it } from 'vitest';
import { scoreOf } from './score.ts';

const ran = (name) => ({ name, reason: null, checkedAt: '2026-01-01T00:00:00.000Z' });
const failed = (check) => ({ ...check, reason: 'It failed.' });
const found = (severity, check = 'password-strength') => ({
  id: 'id',
  type: 'weak_password',
  severity,
  check,
  isCounted: true,
});
const PASSWORD = ran('password-strength');
const NEEDED = [PASSWORD, ran('password-reuse'), ran('password-leaks'), ran('breaches')];
const OWN_DOMAIN = [ran('dns-mx'), ran('dns-spf'), ran('dns-dmarc')];
const points = (...given) => scoreOf(...given).score.lines.map((line) => line.points);

it('gives no score for spelling, or for the DNS of someone else’s domain', () => {
  const checks = [ran('spelling'), ran('disposable'), ran('dns-spf'), { ...failed(PASSWORD), checkedAt: null }];
  expect(scoreOf(checks, [], false)).toMatchObject({
    healthScore: null,
    score: { lines: [], checksRun: 3, checksTotal: 4 },
  });
  expect(points(checks, [], true)).toEqual([100, -21]);
  expect(points(checks, [found('high', 'disposable')], false)).toEqual([100, -25]);
});

it('takes off each finding that counts, marked or not, and shows where a limit applies', () => {
  const all = ['critical', 'high', 'medium', 'low'].map((severity) => found(severity));
  expect(points(NEEDED, [...all, { ...found('high'), isCounted: false }])).toEqual([100, -45, -25, -10, -3]);
  expect(points(NEEDED, [{ ...found('high'), isResolved: true }])).toEqual([100, -25]);
  expect(scoreOf(NEEDED, all).healthScore).toBe(17);
  expect(points(NEEDED, Array(3).fill(found('high', 'breaches')))).toEqual([100, -25, -25, -25, 30]);
  expect(points(NEEDED, Array(3).fill(found('critical')))).toEqual([100, -45, -45, -45, 35]);
});

it.each([...NEEDED, ...OWN_DOMAIN])('is short of Good without $name, and says so', (gap) => {
  const checks = [...NEEDED, ...OWN_DOMAIN].map((check) => (check === gap ? failed(check) : check));
  expect(scoreOf(checks, [], true)).toMatchObject({ healthScore: 79, missingChecks: [{ name: gap.name }] });
});

it('can be Good without Pwned Passwords, or the DNS of someone else’s domain', () => {
  const checks = [...NEEDED, ...[ran('pwned-passwords'), ...OWN_DOMAIN].map(failed)];
  expect(scoreOf(checks, [], false)).toMatchObject({ healthScore: 100, missingChecks: [] });
});

it('is neither raised nor withdrawn by a check that fails', () => {
  const checks = [...NEEDED, ...OWN_DOMAIN];
  for (const findings of [[], [found('low')], [found('critical'), found('high', 'breaches')]])
    for (let failing = 1; failing < 2 ** checks.length; failing++) {
      const after = checks.map((check, at) => (failing & (1 << at) ? failed(check) : check));
      expect(scoreOf(after, findings, true).healthScore).toBeLessThanOrEqual(
        scoreOf(checks, findings, true).healthScore,
      );
    }
});
