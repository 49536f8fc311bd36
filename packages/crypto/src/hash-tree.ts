import { type Bytes, concat, idToBytes, sha256, toBase64 } from './bytes.ts';

const BUCKETS = 256;
const LEAF_BYTES = 16 + 8 + 32;
const BUCKET_PREFIX = Uint8Array.of(0);
const ROOT_PREFIX = Uint8Array.of(1);

export interface TreeEntry {
  id: string;
  revision: number;
  /** SHA-256 of the record's envelope. */
  hash: Bytes;
}

interface Bucket {
  leaves: ReadonlyMap<string, Bytes>;
  hash: Bytes;
}

/** Immutable, so a change can be tried against a head and dropped. */
export interface HashTree {
  root: string;
  buckets: readonly Bucket[];
}

function leafOf({ id, revision, hash }: TreeEntry): Bytes {
  const leaf = new Uint8Array(LEAF_BYTES);
  leaf.set(idToBytes(id));
  // Big-endian. A DataView would move each small array off the heap, which costs more than hashing it.
  for (let at = 23, rest = revision; rest > 0; at -= 1, rest = Math.floor(rest / 256)) leaf[at] = rest % 256;
  leaf.set(hash, 24);
  return leaf;
}

async function hashBucket(leaves: ReadonlyMap<string, Bytes>): Promise<Bucket> {
  const sorted = [...leaves].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, leaf]) => leaf);
  return { leaves, hash: await sha256(concat([BUCKET_PREFIX, ...sorted])) };
}

async function hashRoot(buckets: readonly Bucket[]): Promise<HashTree> {
  return { buckets, root: toBase64(await sha256(concat([ROOT_PREFIX, ...buckets.map(({ hash }) => hash)]))) };
}

export async function emptyTree(): Promise<HashTree> {
  return hashRoot(new Array<Bucket>(BUCKETS).fill(await hashBucket(new Map())));
}

/** Adds or replaces entries. Only their buckets, chosen by the first byte of the id, are hashed again. */
export async function withEntries(tree: HashTree, entries: Iterable<TreeEntry>): Promise<HashTree> {
  const changed = new Map<number, Map<string, Bytes>>();
  for (const entry of entries) {
    const index = parseInt(entry.id.slice(0, 2), 16);
    const leaves = changed.get(index) ?? new Map(tree.buckets[index]?.leaves);
    changed.set(index, leaves.set(entry.id, leafOf(entry)));
  }
  const buckets = tree.buckets.map(async (bucket, index) => {
    const leaves = changed.get(index);
    return leaves ? hashBucket(leaves) : bucket;
  });
  return hashRoot(await Promise.all(buckets));
}
