/**
 * What sync needs to know of every record without opening it, packed as bytes: as objects, a large vault's table would
 * take more memory than its items. A row is the record's leaf in the hash tree, and then the fields below.
 */
import { idSchema } from '@holdfast/contracts';
import {
  type Bytes,
  concat,
  hashBucket,
  hashRoot,
  idFromBytes,
  idToBytes,
  keyIdOf,
  LEAF_BYTES,
  leafOf,
  toBase64,
  TREE_BUCKETS,
} from '@holdfast/crypto';
import { append } from '../append.ts';
import { isHistory, isLost } from '../records/content.ts';
import { bytesOrNone, type Damage, DAMAGE_KINDS, type OpenRecord, treeEntryOf } from '../records/sealing.ts';

const ID_BYTES = 16;
const REVISION_AT = ID_BYTES;
const HASH_AT = REVISION_AT + 8;
/** For a history record, the id of the record that it was a version of. */
const OWNER_AT = LEAF_BYTES;
const KEY_ID_AT = OWNER_AT + ID_BYTES;
const SEGMENT_AT = KEY_ID_AT + 4;
const KIND_AT = SEGMENT_AT + 4;
const DAMAGE_AT = KIND_AT + 1;
export const ROW_BYTES = DAMAGE_AT + 1;

const KIND = { other: 0, history: 1, lost: 2 } as const;

export interface TableEntry {
  revision: number;
  hash: string;
  /** The segment of this device's cache that holds the record's envelope. */
  segment: number;
  isLost: boolean;
  damage: Damage | undefined;
}

function readNumber(rows: Bytes, at: number, length: number): number {
  let value = 0;
  for (let offset = 0; offset < length; offset++) value = value * 256 + (rows[at + offset] ?? 0);
  return value;
}

function writeUint32(rows: Bytes, at: number, value: number): void {
  for (let offset = 0; offset < 4; offset++) rows[at + offset] = value >>> (24 - 8 * offset);
}

const idAt = (rows: Bytes, at: number) => idFromBytes(rows.subarray(at, at + ID_BYTES));
const damageAt = (rows: Bytes, at: number) => DAMAGE_KINDS[(rows[at + DAMAGE_AT] ?? 0) - 1];

function compareIds(rows: Bytes, at: number, other: Bytes, otherAt: number): number {
  let difference = 0;
  for (let offset = 0; offset < ID_BYTES && difference === 0; offset++)
    difference = (rows[at + offset] ?? 0) - (other[otherAt + offset] ?? 0);
  return difference;
}

/** The offset of the first row whose id is not lower than the one at `idOffset`. */
function lowerBound(rows: Bytes, id: Bytes, idOffset = 0): number {
  let low = 0;
  for (let high = rows.length / ROW_BYTES; low < high;) {
    const middle = (low + high) >> 1;
    if (compareIds(rows, middle * ROW_BYTES, id, idOffset) < 0) low = middle + 1;
    else high = middle;
  }
  return low * ROW_BYTES;
}

function offsetOf(rows: Bytes, id: Bytes): number | undefined {
  const at = lowerBound(rows, id);
  return at < rows.length && compareIds(rows, at, id, 0) === 0 ? at : undefined;
}

/** The rows of these records, in order of id. They name no segment yet. */
export function rowsOf(records: readonly OpenRecord[]): Bytes {
  const rows = new Uint8Array(records.length * ROW_BYTES);
  records
    .toSorted((a, b) => (a.sealed.id < b.sealed.id ? -1 : 1))
    .forEach(({ sealed, content, damage }, position) => {
      const at = position * ROW_BYTES;
      rows.set(leafOf(treeEntryOf(sealed)), at);
      if (isHistory(content)) rows.set(idToBytes(content.of), at + OWNER_AT);
      writeUint32(rows, at + KEY_ID_AT, keyIdOf(bytesOrNone(sealed.envelope.slice(0, 8))) ?? 0);
      rows[at + KIND_AT] = isHistory(content) ? KIND.history : isLost(content) ? KIND.lost : KIND.other;
      rows[at + DAMAGE_AT] = damage ? DAMAGE_KINDS.indexOf(damage) + 1 : 0;
    });
  return rows;
}

/** Notes in `rows` that this segment holds the envelopes of these records. */
export function setSegment(rows: Bytes, segment: number, records: Iterable<{ id: string }>): void {
  for (const { id } of records) {
    const at = offsetOf(rows, idToBytes(id));
    if (at !== undefined) writeUint32(rows, at + SEGMENT_AT, segment);
  }
}

export const idsIn = (rows: Bytes): string[] =>
  Array.from({ length: rows.length / ROW_BYTES }, (_, position) => idAt(rows, position * ROW_BYTES));

/** Both are in order of id. Where both have an id, the row of `changed` counts. */
function mergeRows(rows: Bytes, changed: Bytes): Bytes {
  if (rows.length === 0) return changed.slice();
  const parts: Bytes[] = [];
  let taken = 0;
  for (let at = 0; at < changed.length; at += ROW_BYTES) {
    const next = lowerBound(rows, changed, at);
    parts.push(rows.subarray(taken, next), changed.subarray(at, at + ROW_BYTES));
    taken = next < rows.length && compareIds(rows, next, changed, at) === 0 ? next + ROW_BYTES : next;
  }
  return concat([...parts, rows.subarray(taken)]);
}

function leavesIn(rows: Bytes): Bytes {
  const leaves = rows.slice();
  const count = rows.length / ROW_BYTES;
  for (let position = 1; position < count; position++)
    leaves.copyWithin(position * LEAF_BYTES, position * ROW_BYTES, position * ROW_BYTES + LEAF_BYTES);
  return leaves.subarray(0, count * LEAF_BYTES);
}

interface Bucket {
  rows: Bytes;
  hash?: Promise<Bytes>;
}

/** Immutable, so a change can be tried against a head and dropped, and a slow read is not upset by a sync. */
export class RecordTable {
  static readonly EMPTY = new RecordTable(new Array<Bucket>(TREE_BUCKETS).fill({ rows: new Uint8Array() }));

  readonly size: number;
  readonly #buckets: readonly Bucket[];
  #root: Promise<string> | undefined;

  private constructor(buckets: readonly Bucket[]) {
    this.#buckets = buckets;
    this.size = buckets.reduce((sum, { rows }) => sum + rows.length, 0) / ROW_BYTES;
  }

  /** Adds or replaces rows, which must be in order of id. */
  with(changed: Bytes): RecordTable {
    const buckets = [...this.#buckets];
    for (let start = 0, end = 0; start < changed.length; start = end) {
      const first = changed[start] ?? 0;
      while (changed[end] === first) end += ROW_BYTES;
      buckets[first] = { rows: mergeRows(this.#rowsAt(first), changed.subarray(start, end)) };
    }
    return new RecordTable(buckets);
  }

  /** The root of the hash tree over these records. */
  root(): Promise<string> {
    const hashOf = (bucket: Bucket) => (bucket.hash ??= hashBucket(leavesIn(bucket.rows)));
    return (this.#root ??= Promise.all(this.#buckets.map(hashOf)).then(hashRoot));
  }

  /** A copy of all the rows. */
  rows(): Bytes {
    return concat(this.#buckets.map(({ rows }) => rows));
  }

  get(id: string): TableEntry | undefined {
    // An id may come from the address bar.
    if (!idSchema.validate(id)) return undefined;
    const bytes = idToBytes(id);
    const rows = this.#rowsAt(bytes[0] ?? 0);
    const at = offsetOf(rows, bytes);
    if (at === undefined) return undefined;
    return {
      revision: readNumber(rows, at + REVISION_AT, 8),
      hash: toBase64(rows.subarray(at + HASH_AT, at + LEAF_BYTES)),
      segment: readNumber(rows, at + SEGMENT_AT, 4),
      isLost: rows[at + KIND_AT] === KIND.lost,
      damage: damageAt(rows, at),
    };
  }

  ids(): string[] {
    return this.#buckets.flatMap(({ rows }) => idsIn(rows));
  }

  /** For each of these records that has any, the ids of its history records. */
  historyIds(owners: ReadonlySet<string>): Map<string, string[]> {
    const found = new Map<string, string[]>();
    // Making an id of each row's bytes would be most of the work.
    const prefixes = new Set([...owners].map((id) => parseInt(id.slice(0, 6), 16)));
    if (prefixes.size === 0) return found;
    this.#forEach((rows, at) => {
      if (rows[at + KIND_AT] !== KIND.history || !prefixes.has(readNumber(rows, at + OWNER_AT, 3))) return;
      const owner = idAt(rows, at + OWNER_AT);
      if (owners.has(owner)) append(found, owner, idAt(rows, at));
    });
    return found;
  }

  /** One entry for each damaged record. */
  damage(): Damage[] {
    const found: Damage[] = [];
    this.#forEach((rows, at) => {
      const damage = rows[at + DAMAGE_AT] ? damageAt(rows, at) : undefined;
      if (damage) found.push(damage);
    });
    return found;
  }

  countWrittenAfter(revision: number): number {
    let count = 0;
    this.#forEach((rows, at) => (count += Number(readNumber(rows, at + REVISION_AT, 8) > revision)));
    return count;
  }

  /** The records that open and are under another key: how many, and the ids of some that are stored side by side. */
  underOtherKey(keyId: number, limit = 0): { count: number; ids: string[] } {
    const found: { rows: Bytes; at: number }[] = [];
    this.#forEach((rows, at) => {
      if (!rows[at + DAMAGE_AT] && readNumber(rows, at + KEY_ID_AT, 4) !== keyId) found.push({ rows, at });
    });
    const segmentOf = ({ rows, at }: (typeof found)[number]) => readNumber(rows, at + SEGMENT_AT, 4);
    const some = limit > 0 ? found.sort((a, b) => segmentOf(a) - segmentOf(b)).slice(0, limit) : [];
    return { count: found.length, ids: some.map(({ rows, at }) => idAt(rows, at)) };
  }

  #rowsAt(bucket: number): Bytes {
    return this.#buckets[bucket]?.rows ?? new Uint8Array();
  }

  #forEach(visit: (rows: Bytes, at: number) => unknown): void {
    for (const { rows } of this.#buckets) for (let at = 0; at < rows.length; at += ROW_BYTES) visit(rows, at);
  }
}
