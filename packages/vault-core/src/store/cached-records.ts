/** Reading envelopes from a device's cache. */
import type { VaultKeys } from '@holdfast/crypto';
import { append } from '../append.ts';
import { chunks } from '../chunks.ts';
import type { RecordTable } from '../indexing/record-table.ts';
import { type CachedRecord, type OpenRecord, openRecords } from '../records/sealing.ts';
import { type PackedSegment, recordsIn, SegmentPacker } from './segments.ts';
import type { StoreState, VaultStore } from './vault-store.ts';

const SEGMENTS_AT_ONCE = 32;

/** In order, a few at a time. A segment that is missing has no records. */
export async function* readEverySegment(store: VaultStore, { firstSegment, nextSegment }: StoreState) {
  const all = Array.from({ length: nextSegment - firstSegment }, (_, offset) => firstSegment + offset);
  for (const numbers of chunks(all, SEGMENTS_AT_ONCE)) {
    const segments = await store.readSegments(numbers);
    yield numbers.map((number, at) => ({ number, records: recordsIn(segments[at] ?? []) }));
  }
}

/** Everything that is cached, opened, without relying on the index. */
export async function openEveryRecord(keys: VaultKeys, store: VaultStore, state: StoreState) {
  const sealed: CachedRecord[][] = [];
  for await (const batch of readEverySegment(store, state)) sealed.push(...batch.map(({ records }) => records));
  return openRecords(keys, sealed.flat(), 'cache');
}

/** Those of these records that are where the table says, a few segments' worth at a time. */
async function* findRecords(store: VaultStore, table: RecordTable, ids: Iterable<string>) {
  const bySegment = new Map<number, [id: string, revision: number][]>();
  for (const id of ids) {
    const entry = table.get(id);
    if (entry) append(bySegment, entry.segment, [id, entry.revision]);
  }
  const inOrder = [...bySegment.keys()].sort((a, b) => a - b);
  for (const numbers of chunks(inOrder, SEGMENTS_AT_ONCE)) {
    const segments = await store.readSegments(numbers);
    yield numbers.flatMap((number, at) => {
      const wanted = new Map(bySegment.get(number));
      return recordsIn(segments[at] ?? [], (id) => wanted.has(id)).filter(
        ({ id, revision }) => wanted.get(id) === revision,
      );
    });
  }
}

/** Leaves out a record that is gone from the store, or has decayed there. */
export async function openCachedRecords(keys: VaultKeys, store: VaultStore, table: RecordTable, ids: Iterable<string>) {
  const opened = new Map<string, OpenRecord>();
  for await (const sealed of findRecords(store, table, ids)) {
    for (const [id, record] of await openRecords(keys, sealed, 'cache')) {
      const { hash, damage } = table.get(id) ?? {};
      if (damage) opened.set(id, { ...record, damage });
      else if (!record.damage && record.sealed.hash === hash) opened.set(id, record);
    }
  }
  return opened;
}

/** The envelopes of these records in new segments, without the replaced copies that lay between them. */
export async function repackRecords(store: VaultStore, table: RecordTable, ids: string[]): Promise<PackedSegment[]> {
  const packer = new SegmentPacker();
  for await (const sealed of findRecords(store, table, ids)) for (const record of sealed) packer.add(record);
  return packer.finish();
}
