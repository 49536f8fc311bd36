import { promisify } from 'node:util';
import zlib from 'node:zlib';
import type { Codec } from '@holdfast/backup-core';
import type { Bytes } from '@holdfast/crypto';
import pLimit from 'p-limit';
import { deflateInThreadPool, deflateSync } from './deflate.ts';
import { startDeflateThread } from './deflate-thread.ts';

// Below this, handing one chunk to another thread costs more than compressing it, so such chunks go together.
const SMALL_BYTES = 64 * 1024;
// Below this in all, so does starting a thread.
const WORKER_BYTES = 2 * 1024 * 1024;

const inflate = promisify(zlib.inflateRaw);
const fewAtOnce = pLimit(8);
let deflateInThread: ReturnType<typeof startDeflateThread> | undefined;

async function deflateSmall(chunks: Bytes[]): Promise<Bytes[]> {
  if (chunks.reduce((sum, { length }) => sum + length, 0) < WORKER_BYTES) return chunks.map(deflateSync);
  return (deflateInThread ??= startDeflateThread())(chunks);
}

const isSmall = ({ length }: Bytes) => length < SMALL_BYTES;

export const zlibCodec: Codec = {
  async deflateEach(chunks) {
    const [large, small] = await Promise.all([
      fewAtOnce.map(
        chunks.filter((chunk) => !isSmall(chunk)),
        deflateInThreadPool,
      ),
      deflateSmall(chunks.filter(isSmall)),
    ]);
    return chunks.flatMap((chunk) => (isSmall(chunk) ? small : large).splice(0, 1));
  },
  inflate: (bytes, maxOutputLength) => inflate(bytes, { maxOutputLength, chunkSize: Math.max(1024, bytes.length * 3) }),
};
