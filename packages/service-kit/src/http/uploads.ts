import type { Readable } from 'node:stream';
import { LIMITS } from '@holdfast/contracts';
import type { FastifyRequest } from 'fastify';
import { collectGarbageSoon } from '../collect-garbage.ts';
import { createBudget } from './budget.ts';
import { bodySizeOf } from './bytes.ts';

const GC_AFTER_BYTES = 32 * 1024 * 1024;

// Services in one process share its memory, and so share this.
const acquire = createBudget({
  what: 'uploads',
  totalBytes: 2 * LIMITS.userUploadBytes,
  shareBytes: LIMITS.userUploadBytes,
  shareCount: 16,
});

/** Counts an upload against its user until `work` ends. Until it has all arrived, it may be evicted. */
export async function withUploadBudget<Result>(userId: string, request: FastifyRequest, work: () => Promise<Result>) {
  const body = request.body as Readable;
  const lease = acquire(userId, bodySizeOf(request));
  lease.evict = (refusal) => body.destroy(refusal);
  request.raw.once('end', () => (lease.evict = undefined));
  try {
    return await work();
  } finally {
    lease.release();
    if (bodySizeOf(request) > GC_AFTER_BYTES) collectGarbageSoon();
  }
}
