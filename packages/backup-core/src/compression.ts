import { type Bytes, concat, CryptoError } from '@holdfast/crypto';
import pLimit from 'p-limit';
import { isWorthCompressing } from './entropy.ts';

const [STORED, DEFLATED] = [0, 1];
const STREAMS_AT_ONCE = 8;

/** Raw DEFLATE. Node's own is several times faster than its streams, so each side brings one. */
export interface Codec {
  /** Compresses each by itself. They come together so that one hand-over to another thread can carry them all. */
  deflateEach(chunks: readonly Bytes[]): Promise<Bytes[]>;
  /** Rejects if the result would be longer than `max`. */
  inflate(bytes: Bytes, max: number): Promise<Bytes>;
}

/** Gives each chunk the parts that `unpack` takes once they are joined. */
export async function packEach<Chunk extends { bytes: Bytes }>(codec: Codec, chunks: readonly Chunk[]) {
  const promising = chunks.filter(({ bytes }) => isWorthCompressing(bytes));
  const results = await codec.deflateEach(promising.map(({ bytes }) => bytes));
  const deflatedOf = new Map(promising.map((chunk, index) => [chunk, results[index]]));
  return chunks.map((chunk) => {
    const deflated = deflatedOf.get(chunk);
    const isShorter = deflated !== undefined && deflated.length < chunk.bytes.length;
    return { ...chunk, packed: isShorter ? [Uint8Array.of(DEFLATED), deflated] : [Uint8Array.of(STORED), chunk.bytes] };
  });
}

export async function unpack(codec: Codec, packed: Bytes, max: number): Promise<Bytes> {
  if (packed[0] === STORED) return packed.subarray(1);
  if (packed[0] !== DEFLATED) throw new CryptoError('unknown-format');
  return codec.inflate(packed.subarray(1), max).catch(() => {
    throw new CryptoError('damaged');
  });
}

async function pipeThrough(bytes: Bytes, stream: CompressionStream | DecompressionStream, max: number): Promise<Bytes> {
  const reader = new Blob([bytes]).stream().pipeThrough<Bytes>(stream).getReader();
  const parts = [];
  for (let [read, length] = [await reader.read(), 0]; !read.done; read = await reader.read()) {
    length += read.value.length;
    if (length > max) throw new RangeError('Longer than any chunk');
    parts.push(read.value);
  }
  return concat(parts);
}

export const streamCodec: Codec = {
  deflateEach: (chunks) =>
    pLimit(STREAMS_AT_ONCE).map(chunks, (bytes) => pipeThrough(bytes, new CompressionStream('deflate-raw'), Infinity)),
  inflate: (bytes, max) => pipeThrough(bytes, new DecompressionStream('deflate-raw'), max),
};
