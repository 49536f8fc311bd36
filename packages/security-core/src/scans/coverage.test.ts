import { expect, it } from 'vitest';
import { conservativeMean, missingChecksOf, staleBreachCheckTime } from './coverage.ts';

const whole = (value) => ({ value, isPartial: false });
const partial = (value) => ({ value, isPartial: true });

it('misses a needed check that failed or is not listed', () => {
  const checks = [
    { name: 'ran', reason: null },
    { name: 'failed', reason: 'It is down.' },
    { name: 'optional', reason: 'It is off.' },
  ];
  const needed = ['ran', 'failed', 'absent'].map((name) => ({ name, title: name }));
  expect(missingChecksOf(checks, needed).map(({ reason }) => reason)).toEqual(['It is down.', 'It has not run yet.']);
});

it.each([
  [[], null, null],
  [[whole(100), whole(10)], 55, 55],
  [[whole(100), partial(10)], 100, 55],
  [[partial(100), partial(10)], 100, 10],
  [[whole(10), partial(50), partial(100)], 55, 10],
])('takes the mean of %j', (results, ofRisks, ofScores) => {
  expect([conservativeMean(results, 'higher'), conservativeMean(results, 'lower')]).toEqual([ofRisks, ofScores]);
});

it('never improves because a result turns partial, or a partial one joins', () => {
  const kinds = [10, 50, 100].flatMap((value) => [whole(value), partial(value)]);
  const triples = kinds.flatMap((a) => kinds.flatMap((b) => kinds.map((c) => [a, b, c])));
  for (const [first, ...others] of triples) {
    const after = [partial(first.value), ...others];
    for (const before of [[first, ...others], others]) {
      expect(conservativeMean(after, 'higher')).toBeGreaterThanOrEqual(conservativeMean(before, 'higher'));
      expect(conservativeMean(after, 'lower')).toBeLessThanOrEqual(conservativeMean(before, 'lower'));
    }
  }
});

it('tells a breach answer that is older than the scan', () => {
  const checks = [{ name: 'breaches', checkedAt: '2026-01-01T08:00:00.000Z' }];
  expect(staleBreachCheckTime(checks, '2026-01-01T08:00:03.000Z')).toBeNull();
  expect(staleBreachCheckTime(checks, '2026-01-01T11:00:00.000Z')).toBe(checks[0].checkedAt);
  expect(staleBreachCheckTime([], '2026-01-01T11:00:00.000Z')).toBeNull();
});
