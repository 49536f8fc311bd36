import { expect, it } from 'vitest';
import { isInShare } from './audience.ts';

const USERS = Array.from({ length: 10_000 }, (_, n) => `00000000-0000-4000-8000-${String(n).padStart(12, '0')}`);
const shareOf = (seed, percent) => new Set(USERS.filter((userId) => isInShare({ seed, percent }, userId)));
const common = (a, b) => [...a].filter((userId) => b.has(userId)).length;

it('takes about the share that is asked for, and each share holds the smaller ones', () => {
  let smaller = shareOf('one', 0);
  expect(smaller.size).toBe(0);
  for (const percent of [1, 10, 50, 99]) {
    const share = shareOf('one', percent);
    const [expected, deviation] = [percent * 100, Math.sqrt(percent * (100 - percent))];
    expect(Math.abs(share.size - expected)).toBeLessThan(4 * deviation);
    expect(common(smaller, share)).toBe(smaller.size);
    smaller = share;
  }
});

it('picks the users of each release afresh', () => {
  // By chance, a tenth of one tenth.
  const overlap = common(shareOf('one', 10), shareOf('two', 10));
  expect(overlap).toBeGreaterThan(60);
  expect(overlap).toBeLessThan(140);
});
