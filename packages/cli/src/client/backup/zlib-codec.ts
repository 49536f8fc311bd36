import { promisify } from 'node:util';
import zlib from 'node:zlib';
import type { Codec } from '@holdfast/backup-core';

const [deflate, inflate] = [promisify(zlib.deflateRaw), promisify(zlib.inflateRaw)];
// Below this, handing the work to another thread costs more than doing it.
const SMALL_BYTES = 64 * 1024;

export const zlibCodec: Codec = {
  async deflate(bytes) {
    const options = { level: 1, chunkSize: bytes.length + 1024 };
    return bytes.length < SMALL_BYTES ? zlib.deflateRawSync(bytes, options) : deflate(bytes, options);
  },
  inflate: (bytes, maxOutputLength) => inflate(bytes, { maxOutputLength, chunkSize: Math.max(1024, bytes.length * 3) }),
};
