import { HELD_BACK } from '@holdfast/contracts';
import { expect, it } from 'vitest';
import { scoreOf } from './score.ts';

const ran = (name) => ({ name, reason: null, checkedAt: '2026-01-01T00:00:00.000Z' });
const failed = (check) => ({ ...check, reason: 'It failed.' });
const found = (severity, check = 'password-strength') => ({ id: 'id', type: 'weak_password', severity, check });
const PASSWORD = ran('password-strength');
const points = (...given) => scoreOf(...given).score.lines.map((line) => line.points);

it('gives no score for spelling, or for the DNS of someone else’s domain', () => {
  const checks = [ran('spelling'), ran('disposable'), ran('dns-spf'), { ...failed(PASSWORD), checkedAt: null }];
  expect(scoreOf(checks, [], false)).toEqual({ healthScore: null, score: { lines: [], checksRun: 3, checksTotal: 4 } });
  expect(points(checks, [], true)).toEqual([100, -21]);
  expect(points(checks, [found('high', 'disposable')], false)).toEqual([100, -25]);
});

it('takes off each open finding, and shows where a limit applies', () => {
  const all = ['critical', 'high', 'medium', 'low'].map((severity) => found(severity));
  expect(points([PASSWORD], [...all, { ...found('high'), isResolved: true }])).toEqual([100, -45, -25, -10, -3]);
  expect(scoreOf([PASSWORD], all).healthScore).toBe(17);
  expect(points([PASSWORD], Array(3).fill(found('high', 'breaches')))).toEqual([100, -25, -25, -25, 30]);
  expect(points([PASSWORD], Array(3).fill(found('critical')))).toEqual([100, -45, -45, -45, 35]);
});

it.each(Object.values(HELD_BACK))('is short of Good while the operator holds the breach check back', (reason) => {
  expect(scoreOf([PASSWORD, { name: 'breaches', reason, checkedAt: null }], []).healthScore).toBe(79);
});

it('is neither raised nor withdrawn by a check that fails', () => {
  const checks = [PASSWORD, ran('breaches'), ran('dns-spf')];
  for (const findings of [[], [found('low')], [found('critical'), found('high', 'breaches')]])
    for (let failing = 1; failing < 8; failing++) {
      const after = checks.map((check, at) => (failing & (1 << at) ? failed(check) : check));
      expect(scoreOf(after, findings, true).healthScore).toBeLessThanOrEqual(
        scoreOf(checks, findings, true).healthScore,
      );
    }
});
