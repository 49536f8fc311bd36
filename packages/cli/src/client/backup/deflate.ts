/** What the command and its compressing thread share. It imports nothing else, so that the thread starts quickly. */
import { promisify } from 'node:util';
import zlib from 'node:zlib';

type Bytes = Uint8Array<ArrayBuffer>;

const optionsFor = ({ length }: Bytes) => ({ level: 1, chunkSize: length + 1024 });
const deflateRaw = promisify(zlib.deflateRaw);

export const deflateSync = (bytes: Bytes): Bytes => zlib.deflateRawSync(bytes, optionsFor(bytes));
export const deflateInThreadPool = (bytes: Bytes): Promise<Bytes> => deflateRaw(bytes, optionsFor(bytes));

/** Chunks end to end, in memory of their own that can be transferred to another thread. */
export interface Joined {
  bytes: Bytes;
  lengths: number[];
}

export function join(chunks: readonly Bytes[]): Joined {
  const lengths = chunks.map(({ length }) => length);
  const bytes = new Uint8Array(lengths.reduce((sum, length) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return { bytes, lengths };
}

export function split({ bytes, lengths }: Joined): Bytes[] {
  let end = 0;
  return lengths.map((length) => bytes.subarray(end, (end += length)));
}
