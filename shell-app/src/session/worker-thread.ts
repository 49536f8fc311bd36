/** The vault worker's thread. This file imports nothing, so that the page's first script can start it. */

function createThread() {
  const thread = new Worker(new URL('../worker/vault.worker.ts', import.meta.url));
  // Listened for at once, since loading may fail before anything takes the thread.
  const failed = new Promise((resolve) => (thread.onerror = resolve));
  return { thread, failed };
}

let early: ReturnType<typeof createThread> | undefined;

/** The worker's script then loads and runs beside the app's, and not after it. */
export function startThreadEarly(): void {
  early ??= createThread();
}

/** A thread that nothing has used. */
export function takeThread() {
  const taken = early ?? createThread();
  early = undefined;
  return taken;
}
