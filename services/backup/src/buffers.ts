import { BACKUP_LIMITS } from '@holdfast/contracts';

// A pack is an upload and its index.
const BUFFER_BYTES = BACKUP_LIMITS.packBytes + 1024 * 1024;
const MOST_SPARE = 4;
const spare: Buffer<ArrayBuffer>[] = [];

/** Lends a buffer with room for a pack. Allocating one for each upload makes the whole process collect its garbage. */
export async function withBuffer<Result>(work: (buffer: Buffer<ArrayBuffer>) => Promise<Result>): Promise<Result> {
  const buffer = spare.pop() ?? Buffer.alloc(BUFFER_BYTES);
  try {
    return await work(buffer);
  } finally {
    if (spare.length < MOST_SPARE) spare.push(buffer);
  }
}
