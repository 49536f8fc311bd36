import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ItemIndex } from './item-index.ts';
import { VaultIndex } from './vault-index.ts';

const time = fc.constantFrom('2024-01-01T00:00:00.000Z', '2025-01-01T00:00:00.000Z');
const item = fc.record(
  {
    type: fc.constantFrom('login', 'note'),
    siteName: fc.constantFrom('Bank', 'bank', 'Site 2', 'Site 10'),
    savedAt: time,
    strength: fc.constantFrom('weak', 'strong'),
    tags: fc.array(fc.constantFrom('home', 'work'), { maxLength: 2 }),
    deletedAt: time,
  },
  { requiredKeys: ['type', 'siteName'] },
);
const changes = fc
  .array(fc.tuple(fc.constantFrom(...'abcdef'), fc.option(item, { nil: undefined })), { maxLength: 3 })
  .map((pairs) => new Map(pairs.map(([id, fields]) => [id, fields && { id, ...fields }])));

function shown(index) {
  const lists = ['name', 'strength', 'updated'].flatMap((sort) =>
    [false, true].map((trashed) => index.list({ sort, trashed })),
  );
  return { lists, tags: index.tags(), types: index.types() };
}

it('takes many changes at once', () => {
  const [synced, index] = [new VaultIndex(), new ItemIndex()];
  const ids = Array.from({ length: 200 }, (_, at) => String(at));
  for (const order of [ids, ids.toReversed()]) {
    order.forEach((id, at) => synced.items.set(id, { id, type: 'login', siteName: `Site ${at}` }));
    index.update(synced, { items: new Map() }, new Set(ids));
    expect(index.list().map(({ id }) => id)).toEqual(order);
  }
});

it('lists the same after any pulls and unsent saves as it would afresh', () => {
  const property = fc.property(fc.array(fc.tuple(changes, changes)), (steps) => {
    const [synced, index] = [new VaultIndex(), new ItemIndex()];
    let lastUnsent = new Map();
    for (const [pulled, unsent] of steps) {
      for (const [id, each] of pulled) {
        if (each) synced.items.set(id, each);
        else synced.items.delete(id);
      }
      index.update(synced, { items: unsent }, new Set([...pulled.keys(), ...lastUnsent.keys(), ...unsent.keys()]));
      lastUnsent = unsent;
      const fresh = new ItemIndex();
      fresh.update(new VaultIndex(synced), { items: unsent }, new Set());
      expect(shown(index)).toEqual(shown(fresh));
      expect(new Set(index.types())).toEqual(new Set(index.list().map(({ type }) => type)));
    }
  });
  fc.assert(property, { seed: 9, numRuns: 300 });
});
