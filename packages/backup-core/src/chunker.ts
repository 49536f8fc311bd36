import type { Bytes } from '@holdfast/crypto';

const MIN_BYTES = 512 * 1024;
const AVERAGE_BYTES = 1024 * 1024;
export const MAX_CHUNK_BYTES = 4 * 1024 * 1024;
// A cut is harder to find before the usual size and easier after it, which keeps sizes near it (FastCDC).
const EARLY_MASK = ~0 << (32 - 20);
const LATE_MASK = ~0 << (32 - 18);

/** The first place from `start` at which the hash of the last 32 bytes has none of the mask's bits, or else `end`. */
function findBoundary(bytes: Bytes, gear: Int32Array, mask: number, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at += 1) {
    hash = ((hash << 1) + (gear[bytes[at] ?? 0] ?? 0)) | 0;
    if ((hash & mask) === 0) return at;
  }
  return end;
}

function findCut(bytes: Bytes, gear: Int32Array): number {
  if (bytes.length <= AVERAGE_BYTES) return bytes.length;
  const early = findBoundary(bytes, gear, EARLY_MASK, MIN_BYTES, AVERAGE_BYTES);
  return early < AVERAGE_BYTES
    ? early
    : findBoundary(bytes, gear, LATE_MASK, AVERAGE_BYTES, Math.min(bytes.length, MAX_CHUNK_BYTES));
}

/**
 * Cuts where the contents say, so an insertion changes only the chunks around it. `table` is 1,024 secret bytes.
 * It cuts one file at a time, in memory that it uses again: a chunk is valid only until the next is asked for.
 */
export function createChunker(table: Bytes) {
  const view = new DataView(table.buffer, table.byteOffset);
  const gear = Int32Array.from({ length: 256 }, (_, index) => view.getInt32(index * 4));
  const window = new Uint8Array(2 * MAX_CHUNK_BYTES);

  /** Gives chunks until at most `keepBytes` are left. Moves those to the start, and returns how many they are. */
  function* drain(length: number, keepBytes: number): Generator<Bytes, number> {
    let start = 0;
    while (length - start > keepBytes) {
      const end = start + findCut(window.subarray(start, length), gear);
      yield window.subarray(start, end);
      start = end;
    }
    window.copyWithin(0, start, length);
    return length - start;
  }

  return async function* cut(blocks: AsyncIterable<Bytes> | Iterable<Bytes>): AsyncGenerator<Bytes> {
    let length = 0;
    for await (const block of blocks) {
      for (let at = 0; at < block.length;) {
        const part = block.subarray(at, at + window.length - length);
        window.set(part, length);
        [at, length] = [at + part.length, length + part.length];
        if (length === window.length) length = yield* drain(length, MAX_CHUNK_BYTES);
      }
    }
    yield* drain(length, 0);
  };
}
