const GRACE_MS = 1000;

let pending: Promise<unknown> | undefined;

export function trackDraftWrite(write: Promise<void>): Promise<void> {
  const settled = Promise.allSettled([write]).then(() => {
    if (pending === settled) pending = undefined;
  });
  pending = settled;
  return write;
}

/** Runs `end` at once, unless the worker is still sealing the last keystrokes. Those get a second at most. */
export function afterDraftWrites(end: () => void): void {
  if (pending) void Promise.race([pending, new Promise((resolve) => setTimeout(resolve, GRACE_MS))]).then(end);
  else end();
  pending = undefined;
}
