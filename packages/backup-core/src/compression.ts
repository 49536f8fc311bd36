import { type Bytes, concat, CryptoError } from '@holdfast/crypto';
import { isWorthCompressing } from './entropy.ts';

const [STORED, DEFLATED] = [0, 1];

/** Raw DEFLATE. Node's own is several times faster than its streams, so each side brings one. */
export interface Codec {
  deflate(bytes: Bytes): Promise<Bytes>;
  /** Rejects if the result would be longer than `max`. */
  inflate(bytes: Bytes, max: number): Promise<Bytes>;
}

export async function pack(codec: Codec, bytes: Bytes): Promise<Bytes[]> {
  const deflated = isWorthCompressing(bytes) ? await codec.deflate(bytes) : bytes;
  return deflated.length < bytes.length ? [Uint8Array.of(DEFLATED), deflated] : [Uint8Array.of(STORED), bytes];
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
  deflate: (bytes) => pipeThrough(bytes, new CompressionStream('deflate-raw'), Infinity),
  inflate: (bytes, max) => pipeThrough(bytes, new DecompressionStream('deflate-raw'), max),
};
