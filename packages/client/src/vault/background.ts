import { sleep } from '@holdfast/contracts';

const PAUSE_MS = 300;
const HOUR_MS = 3_600_000;

/** Runs `work` soon after each call of the returned function, and hourly, but never twice at once, until `signal`. */
export function inBackground(signal: AbortSignal, work: () => Promise<void> | void): () => void {
  let isWaiting = false;
  let lastRun = Promise.resolve();

  function request(): void {
    if (isWaiting || signal.aborted) return;
    isWaiting = true;
    lastRun = lastRun
      .then(async () => {
        await sleep(PAUSE_MS);
        isWaiting = false;
        if (!signal.aborted) await work();
      })
      // Whatever fails here is tried again after the next sync.
      .catch(() => undefined);
  }

  const hourly = setInterval(request, HOUR_MS);
  signal.addEventListener('abort', () => {
    clearInterval(hourly);
  });
  return request;
}
