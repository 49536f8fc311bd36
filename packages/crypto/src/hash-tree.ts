/** The two-level hash tree whose root a head holds. A change needs only its own bucket to be hashed again. */
import { type Bytes, concat, idToBytes, sha256, toBase64 } from './bytes.ts';

/** The first byte of a record's id chooses its bucket. */
export const TREE_BUCKETS = 256;
/** The id's 16 bytes, the revision in 8, and the hash in 32. */
export const LEAF_BYTES = 56;

const BUCKET_PREFIX = Uint8Array.of(0);
const ROOT_PREFIX = Uint8Array.of(1);

export interface TreeEntry {
  id: string;
  revision: number;
  /** SHA-256 of the record's envelope. */
  hash: Bytes;
}

export function leafOf({ id, revision, hash }: TreeEntry): Bytes {
  const leaf = new Uint8Array(LEAF_BYTES);
  leaf.set(idToBytes(id));
  // Big-endian. A DataView would move each small array off the heap, which costs more than hashing it.
  for (let at = 23, rest = revision; rest > 0; at -= 1, rest = Math.floor(rest / 256)) leaf[at] = rest % 256;
  leaf.set(hash, 24);
  return leaf;
}

/** `leaves` are end to end, in order of id. */
export const hashBucket = (leaves: Bytes): Promise<Bytes> => sha256(concat([BUCKET_PREFIX, leaves]));

export const hashRoot = async (bucketHashes: readonly Bytes[]): Promise<string> =>
  toBase64(await sha256(concat([ROOT_PREFIX, ...bucketHashes])));

export async function treeRoot(entries: readonly TreeEntry[]): Promise<string> {
  const buckets = Array.from({ length: TREE_BUCKETS }, (): Bytes[] => []);
  for (const entry of entries.toSorted((a, b) => (a.id < b.id ? -1 : 1)))
    buckets[parseInt(entry.id.slice(0, 2), 16)]?.push(leafOf(entry));
  return hashRoot(await Promise.all(buckets.map((leaves) => hashBucket(concat(leaves)))));
}
