import { type Bytes, concat } from '@holdfast/crypto';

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

/** Cuts where the contents say, so an insertion changes only the chunks around it. `table` is 1,024 secret bytes. */
export function createChunker(table: Bytes) {
  const view = new DataView(table.buffer, table.byteOffset);
  const gear = Int32Array.from({ length: 256 }, (_, index) => view.getInt32(index * 4));

  return async function* cut(blocks: AsyncIterable<Bytes> | Iterable<Bytes>): AsyncGenerator<Bytes> {
    let [waiting, length]: [Bytes[], number] = [[], 0];

    function* drain(keepBytes: number): Generator<Bytes> {
      let bytes = waiting.length === 1 && waiting[0] ? waiting[0] : concat(waiting);
      while (bytes.length > keepBytes) {
        const at = findCut(bytes, gear);
        yield bytes.subarray(0, at);
        bytes = bytes.subarray(at);
      }
      [waiting, length] = [[bytes], bytes.length];
    }

    for await (const block of blocks) {
      waiting.push(block);
      length += block.length;
      if (length >= 2 * MAX_CHUNK_BYTES) yield* drain(MAX_CHUNK_BYTES);
    }
    yield* drain(0);
  };
}
