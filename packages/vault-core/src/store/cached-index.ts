/** The index of a device's cache: one part that covers it all, and after that a small part for each write. */
import type { VaultKeys } from '@holdfast/crypto';
import { setSegment } from '../indexing/record-table.ts';
import { openIndex, sealIndex } from '../indexing/sealed-index.ts';
import { type IndexPart, indexRecords, VaultIndex } from '../indexing/vault-index.ts';
import { openRecords } from '../records/sealing.ts';
import { readEverySegment } from './cached-records.ts';
import type { StoredIndexPart, StoreState, VaultStore } from './vault-store.ts';

/** `part` is the index of the segments from `from` up to the state's last. */
export async function sealIndexPart(
  keys: VaultKeys,
  part: IndexPart,
  from: number,
  { nextSegment }: StoreState,
): Promise<StoredIndexPart> {
  const lastSegment = nextSegment - 1;
  return { lastSegment, envelope: await sealIndex(keys, ['device', from, lastSegment], part) };
}

/** The parts that cover the segments from `from` on, or undefined if any is missing or does not open. */
export async function readIndexParts(keys: VaultKeys, store: VaultStore, state: StoreState, from: number) {
  const parts: IndexPart[] = [];
  let next = from;
  for (const { lastSegment, envelope } of from < state.nextSegment ? await store.readIndex(from) : []) {
    const part = await openIndex(keys, ['device', next, lastSegment], envelope);
    if (!part) return undefined;
    parts.push(part);
    next = lastSegment + 1;
  }
  return next === state.nextSegment ? parts : undefined;
}

/** Opens every cached record, for a cache whose index is damaged or was never made. */
export async function rebuildIndex(keys: VaultKeys, store: VaultStore, state: StoreState): Promise<VaultIndex> {
  const index = new VaultIndex();
  for await (const batch of readEverySegment(store, state)) {
    const sealed = batch.flatMap(({ records }) => records);
    const part = indexRecords(keys, [...(await openRecords(keys, sealed, 'cache')).values()]);
    for (const { number, records } of batch) setSegment(part.rows, number, records);
    index.apply(part);
  }
  return index;
}
