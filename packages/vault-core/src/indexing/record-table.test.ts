import { toBase64 } from '@holdfast/crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rootOf } from '../records/sealing.ts';
import { RecordTable, rowsOf, setSegment } from './record-table.ts';

// Few ids in few buckets, so that rows replace each other and share buckets.
const id = fc
  .tuple(fc.constantFrom('00', '7f', 'ff'), fc.nat(9))
  .map(([bucket, last]) => `${bucket}000000-0000-4000-8000-00000000000${last}`);
const record = fc.record({
  sealed: fc.record({
    id,
    revision: fc.maxSafeNat(),
    hash: fc.uint8Array({ minLength: 32, maxLength: 32 }).map(toBase64),
    envelope: fc.constantFrom(1, 2 ** 31).map((keyId) => toBase64(Uint8Array.of(1, 1, keyId >>> 24, 0, 0, keyId))),
  }),
  content: fc.oneof(
    fc.record({ kind: fc.constantFrom('lost', 'item') }),
    fc.record({ kind: fc.constant('history'), of: id }),
  ),
  damage: fc.option(fc.constantFrom('damaged', 'refused'), { nil: undefined, freq: 2 }),
});
const batches = fc.array(fc.uniqueArray(record, { selector: ({ sealed }) => sealed.id }));

it('says of each record what was last written, and has the root of the hash tree over them', async () => {
  const property = fc.asyncProperty(batches, id, async (all, owner) => {
    const model = new Map();
    let table = RecordTable.EMPTY;
    all.forEach((batch, segment) => {
      const rows = rowsOf(batch);
      setSegment(
        rows,
        segment,
        batch.map(({ sealed }) => sealed),
      );
      table = table.with(rows);
      for (const each of batch) model.set(each.sealed.id, { ...each, segment });
    });
    const idsWhere = (holds) => [...model.keys()].filter((each) => holds(model.get(each))).sort();

    expect(await table.root()).toBe(await rootOf(model));
    expect(table.ids()).toEqual(idsWhere(() => true));
    expect(table.get(owner) === undefined).toBe(!model.has(owner));
    for (const [
      each,
      {
        sealed: { revision, hash },
        content,
        damage,
        segment,
      },
    ] of model)
      expect(table.get(each)).toEqual({ revision, hash, damage, segment, isLost: content.kind === 'lost' });
    expect(table.historyIds(new Set([owner])).get(owner) ?? []).toEqual(
      idsWhere(({ content }) => content.of === owner),
    );
    expect(table.underOtherKey(2 ** 31, Infinity).ids.sort()).toEqual(
      idsWhere(({ sealed, damage }) => !damage && sealed.envelope === 'AQEAAAAB'),
    );
  });
  await fc.assert(property, { seed: 3, numRuns: 60 });
});
