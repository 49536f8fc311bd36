/** Long enough for a slow phone whose worker is busy. It only matters if the storage hangs. */
const GRACE_MS = 15_000;

let pending: Promise<unknown> | undefined;
let ending: Promise<void> | undefined;

export function trackDraftWrite(write: Promise<void>): Promise<void> {
  const settled = Promise.allSettled([write]).then(() => {
    if (pending === settled) pending = undefined;
  });
  pending = settled;
  return write;
}

/** Runs `end` at once, unless the worker is still sealing the last keystrokes. */
export function afterDraftWrites(end: () => void): void {
  if (pending) ending = Promise.race([pending, new Promise((resolve) => setTimeout(resolve, GRACE_MS))]).then(end);
  else end();
  pending = undefined;
}

/** An unlock can be quicker than the last write of the worker that was locked. */
export async function lastDraftWritten(): Promise<void> {
  await ending;
}
