import { hasCode, sleep } from '@holdfast/contracts';

const RETRY_DELAYS_MS = [250, 1000, 3000, 8000];
const MAX_RATE_LIMIT_WAIT_MS = 10 * 60_000;

export const isTooSlow = (error: unknown) => hasCode(error, 'unavailable') && error.details.isTooSlow === true;

/** Waits out a busy server, and a short outage such as a replica's restart. */
export async function withRetries<Result>(request: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  const waits = [...RETRY_DELAYS_MS];
  const giveUpAt = Date.now() + MAX_RATE_LIMIT_WAIT_MS;
  for (;;) {
    try {
      return await request();
    } catch (error) {
      let wait: number | undefined;
      if (hasCode(error, 'rate-limited')) wait = 1000 * (Number(error.details.retryAfterSeconds) || 5);
      else if (hasCode(error, 'unreachable', 'unavailable') && !isTooSlow(error)) wait = waits.shift();
      if (wait === undefined || (hasCode(error, 'rate-limited') && Date.now() + wait > giveUpAt)) throw error;
      await sleep(wait, signal);
    }
  }
}
