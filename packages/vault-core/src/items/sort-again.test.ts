import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { sortAgain } from './sort-again.ts';

const ascending = (a, b) => a - b;
const numbers = fc.uniqueArray(fc.nat(40), { size: 'max', maxLength: 30 });

it('gives what a sort gives, whatever was added and removed', () => {
  fc.assert(
    fc.property(numbers, numbers, (all, before) => {
      const [gone, added] = [
        before.filter((n) => !all.includes(n) || n % 3 === 0),
        all.filter((n) => !before.includes(n) || n % 3 === 0),
      ];
      expect(sortAgain(before.sort(ascending), gone, added, ascending)).toEqual(all.toSorted(ascending));
    }),
    { seed: 9, numRuns: 500 },
  );
});

it('places one change among thousands with a handful of comparisons', () => {
  const before = Array.from({ length: 4096 }, (_, index) => index);
  const compare = vi.fn(ascending);
  expect(sortAgain(before, [0], [77.5], compare)[77]).toBe(77.5);
  expect(compare.mock.calls.length).toBeLessThan(30);
});
