/** Works out what to write when a device's cache takes in records. */
import type { VaultKeys } from '@holdfast/crypto';
import { idsIn, setSegment } from '../indexing/record-table.ts';
import { type IndexPart, indexRecords, VaultIndex } from '../indexing/vault-index.ts';
import type { Records } from '../records/sealing.ts';
import { sealIndexPart } from './cached-index.ts';
import { repackRecords } from './cached-records.ts';
import { type PackedSegment, packSegments } from './segments.ts';
import type { StoreState, StoreUpdate, VaultStore } from './vault-store.ts';

/** After so many writes, the cache is written afresh without the copies that they replaced. */
const MAX_APPENDS = 400;
/** Every part of the index is opened at each unlock, so they are joined once they cover this many segments. */
const MAX_TRAILING_SEGMENTS = 40;

/** Envelopes, and the index of exactly those records. */
export interface CacheContents {
  segments: readonly PackedSegment[];
  part: IndexPart;
}

export const contentsOf = (keys: VaultKeys, records: Records): CacheContents => ({
  segments: packSegments(records.values()),
  part: indexRecords(keys, [...records.values()]),
});

export interface CacheUpdate extends Pick<StoreUpdate, 'state' | 'segments' | 'indexPart'> {
  /** To apply to the index in memory once the store has been written, or with `isWhole`, to replace it. */
  part: IndexPart;
  isWhole: boolean;
}

function numbered({ segments, part }: CacheContents, first: number) {
  segments.forEach(({ entries }, offset) => {
    setSegment(part.rows, first + offset, entries);
  });
  return segments.map((segment, offset) => [first + offset, segment] as const);
}

export async function replaceCache(keys: VaultKeys, before: StoreState, contents: CacheContents): Promise<CacheUpdate> {
  const [{ part }, firstSegment] = [contents, before.nextSegment];
  const segments = numbered(contents, firstSegment);
  const nextSegment = firstSegment + segments.length;
  const state = { ...before, firstSegment, nextSegment, firstIndexPart: nextSegment - 1, appends: 0 };
  const indexPart = segments.length > 0 ? await sealIndexPart(keys, part, firstSegment, state) : undefined;
  return { state, segments, indexPart, part, isWhole: true };
}

export async function appendToCache(
  { keys, store, index }: { keys: VaultKeys; store: VaultStore; index: VaultIndex },
  before: StoreState,
  added: CacheContents,
): Promise<CacheUpdate> {
  const { part } = added;
  if (added.segments.length === 0) return { state: before, part, isWhole: false };
  const { firstSegment, firstIndexPart, appends = MAX_APPENDS } = before;
  const joined = () => new VaultIndex(index).apply(part).toPart();
  if (appends >= MAX_APPENDS) {
    const replaced = new Set(idsIn(part.rows));
    const keptIds = index.table.ids().filter((id) => !replaced.has(id));
    const kept = await repackRecords(store, index.table, keptIds);
    return replaceCache(keys, before, { segments: [...kept, ...added.segments], part: joined() });
  }

  const segments = numbered(added, before.nextSegment);
  const state = { ...before, nextSegment: before.nextSegment + segments.length, appends: appends + 1 };
  const trailing = state.nextSegment - (firstIndexPart ?? -Infinity);
  // In step with the cache's size, or a large import would write the whole index again for each batch.
  if (trailing > Math.max(MAX_TRAILING_SEGMENTS, (state.nextSegment - firstSegment) / 5) || index.table.size === 0) {
    const indexPart = await sealIndexPart(keys, joined(), firstSegment, state);
    return { state: { ...state, firstIndexPart: indexPart.lastSegment }, segments, indexPart, part, isWhole: false };
  }
  return {
    state,
    segments,
    indexPart: await sealIndexPart(keys, part, before.nextSegment, state),
    part,
    isWhole: false,
  };
}
