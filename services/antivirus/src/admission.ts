import { ApiError } from '@holdfast/contracts';

const MiB = 1024 * 1024;
const REPLICA_BYTES = 512 * MiB;
/** Room for two of the largest files and some small batches, which is all that one scan sends at once. */
const USER_BYTES = 220 * MiB;
/** So that many tiny batches cannot queue without end either. */
const LEAST_BYTES = 4 * MiB;

/** Bounds the memory that this process gives to files, and one user's share of it. A device that is refused waits. */
export function createAdmission() {
  const held = new Map<string, number>();
  let total = 0;

  function add(userId: string, bytes: number): void {
    const own = (held.get(userId) ?? 0) + bytes;
    total += bytes;
    if (own > 0) held.set(userId, own);
    else held.delete(userId);
  }

  return async <Result>(userId: string, size: number, work: () => Promise<Result>): Promise<Result> => {
    const bytes = Math.max(size, LEAST_BYTES);
    if (total + bytes > REPLICA_BYTES || (held.get(userId) ?? 0) + bytes > USER_BYTES)
      throw new ApiError('rate-limited', 'The scanner is busy. Please try again in a moment.', {
        retryAfterSeconds: 1,
      });
    add(userId, bytes);
    try {
      return await work();
    } finally {
      add(userId, -bytes);
    }
  };
}
