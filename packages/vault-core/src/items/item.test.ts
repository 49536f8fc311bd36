import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isItem, itemSchema } from './item.ts';

it('judges an item just as its schema does', () => {
  const names = fc.constantFrom(...Object.keys(itemSchema.shape), 'later', 'constructor');
  const values = fc.constantFrom('text', '2024-01-02T03:04:05.000Z', true, 7, null, undefined, [], ['a'], {}, [{}]);
  const bases = fc.constantFrom({ type: 'login', siteName: '' }, { type: 'login' }, {});
  const verdicts = new Set();
  fc.assert(
    fc.property(bases, fc.dictionary(names, values, { maxKeys: 2 }), (base, more) => {
      const data = { ...base, ...more };
      verdicts.add(isItem(data));
      expect(isItem(data)).toBe(itemSchema.safeParse(data).success);
    }),
    { seed: 9, numRuns: 2000 },
  );
  expect(verdicts.size).toBe(2);
});
