const PAUSE_MS = 300;
const HOUR_MS = 3_600_000;

/** Runs `work` soon after each call of the returned function, and hourly, but never twice at once. */
export function inBackground(work: () => Promise<void>): () => void {
  let isWaiting = false;
  let lastRun = Promise.resolve();

  function request(): void {
    if (isWaiting) return;
    isWaiting = true;
    lastRun = lastRun.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      isWaiting = false;
      // Whatever fails here is tried again after the next sync.
      await work().catch(() => undefined);
    });
  }

  setInterval(request, HOUR_MS);
  return request;
}
