import fc from 'fast-check';
import { expect, it } from 'vitest';
import { replaceRecords } from '../records/changes.ts';
import { Draft } from '../sync/draft.ts';
import { listedItems, tagsIn } from './listing.ts';

const id = fc.constantFrom(...'abcdef');
const time = fc.constantFrom('2024-01-01T00:00:00.000Z', '2025-01-01T00:00:00.000Z');
const data = fc.record(
  {
    type: fc.constant('login'),
    siteName: fc.constantFrom('Bank', 'bank', 'Site 2', 'Site 10', 7),
    strength: fc.constantFrom('weak', 'strong'),
    tags: fc.array(fc.constantFrom('home', 'work'), { maxLength: 2 }),
    deletedAt: time,
  },
  { requiredKeys: ['type', 'siteName'] },
);
const content = fc.oneof(
  { weight: 4, arbitrary: fc.record({ kind: fc.constant('item'), version: fc.uuid(), savedAt: time, data }) },
  { weight: 1, arbitrary: fc.constant({ kind: 'tombstone' }) },
);
const record = fc.oneof(
  { weight: 4, arbitrary: fc.record({ content }) },
  { weight: 1, arbitrary: fc.record({ content, damage: fc.constant('damaged') }, { requiredKeys: ['damage'] }) },
);
const some = (value) => fc.array(fc.tuple(id, value), { maxLength: 3 });

function shown(records, unsent) {
  const view = new Draft(records);
  view.apply(unsent);
  const lists = ['name', 'strength', 'updated'].flatMap((sort) =>
    [false, true].map((trashed) => listedItems(view, { sort, trashed })),
  );
  return { lists, tags: tagsIn(view) };
}

it('lists the same after any pulls and unsent saves as it would afresh', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(some(record), some(content))), (steps) => {
      const records = new Map();
      for (const [pulled, unsent] of steps) {
        replaceRecords(records, new Map(pulled));
        expect(shown(records, unsent)).toEqual(shown(new Map(records), unsent));
      }
    }),
    { seed: 9, numRuns: 300 },
  );
});
