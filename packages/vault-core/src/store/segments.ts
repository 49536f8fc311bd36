/** Records are cached in segments, since IndexedDB writes a few large values far faster than many small ones. */
import { type Bytes, concat, toBase64 } from '@holdfast/crypto';
import { bytesOrNone, type CachedRecord } from '../records/sealing.ts';

/** Reading one record reads its whole segment, and a browser puts a value over 64 KiB in a file of its own. */
const SEGMENT_BYTES = 48 * 1024;

export interface PackedSegment {
  entries: (Omit<CachedRecord, 'envelope'> & { length: number })[];
  /** End to end, in the order of `entries`. */
  envelopes: Bytes;
}

/** Release 0.1 stored lists with envelopes as text. They are packed at the cache's next write. */
export type Segment = PackedSegment | readonly CachedRecord[] | { records: readonly CachedRecord[] };

/** Fills segments as records arrive. */
export class SegmentPacker {
  readonly #segments: PackedSegment[] = [];
  #entries: PackedSegment['entries'] = [];
  #envelopes: Bytes[] = [];
  #bytes = 0;

  add({ id, revision, hash, lastGood, envelope: text }: CachedRecord, envelope = bytesOrNone(text)): void {
    if (this.#bytes + envelope.length > SEGMENT_BYTES) this.#close();
    this.#entries.push({ id, revision, hash, length: envelope.length, ...(lastGood && { lastGood }) });
    this.#envelopes.push(envelope);
    this.#bytes += envelope.length;
  }

  finish(): PackedSegment[] {
    this.#close();
    return this.#segments;
  }

  #close(): void {
    if (this.#entries.length > 0) this.#segments.push({ entries: this.#entries, envelopes: concat(this.#envelopes) });
    [this.#entries, this.#envelopes, this.#bytes] = [[], [], 0];
  }
}

export function packSegments(records: Iterable<{ sealed: CachedRecord }>): PackedSegment[] {
  const packer = new SegmentPacker();
  for (const { sealed } of records) packer.add(sealed);
  return packer.finish();
}

export function recordsIn(segment: Segment, isWanted: (id: string) => boolean = () => true): CachedRecord[] {
  if (!('envelopes' in segment))
    return ('records' in segment ? segment.records : segment).filter(({ id }) => isWanted(id));
  const records: CachedRecord[] = [];
  let end = 0;
  for (const { length, ...entry } of segment.entries) {
    end += length;
    if (isWanted(entry.id))
      records.push({ ...entry, envelope: toBase64(segment.envelopes.subarray(end - length, end)) });
  }
  return records;
}
