import { BACKUP_LIMITS } from '@holdfast/contracts';

// A pack is an upload and its index.
const BUFFER_BYTES = BACKUP_LIMITS.packBytes + 1024 * 1024;
const MAX_POOLED = 4;
const pool: Buffer<ArrayBuffer>[] = [];

/** Runs `work` with a pooled buffer that fits a pack. Allocating one for each upload makes the whole process collect its garbage. */
export async function withBuffer<Result>(work: (buffer: Buffer<ArrayBuffer>) => Promise<Result>): Promise<Result> {
  const buffer = pool.pop() ?? Buffer.alloc(BUFFER_BYTES);
  try {
    return await work(buffer);
  } finally {
    if (pool.length < MAX_POOLED) pool.push(buffer);
  }
}
