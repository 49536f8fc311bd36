import fc from 'fast-check';
import { expect, it } from 'vitest';
import { treeRoot } from './index.ts';

const entry = fc.record({ id: fc.uuid(), revision: fc.nat(), hash: fc.uint8Array({ minLength: 32, maxLength: 32 }) });
const entries = fc.uniqueArray(entry, { selector: ({ id }) => id, minLength: 2, maxLength: 40 });

it('has one root for a set of entries, in any order', async () => {
  const property = fc.asyncProperty(entries, async (list) => {
    expect(await treeRoot(list.toReversed())).toBe(await treeRoot(list));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

it('has another root when an entry is dropped, or its revision or hash changes', async () => {
  const property = fc.asyncProperty(entries, async ([first, ...rest]) => {
    const variants = [
      [first],
      [],
      [{ ...first, revision: first.revision + 1 }],
      [{ ...first, hash: first.hash.with(31, first.hash[31] ^ 1) }],
    ];
    expect(new Set(await Promise.all(variants.map((some) => treeRoot([...some, ...rest])))).size).toBe(4);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
