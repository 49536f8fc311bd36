import type { Log } from './log.ts';
import { withRequestId } from './request-id.ts';

export interface Repeating {
  /** Runs the task now, or again as soon as the current run ends. */
  wake(): void;
  /** Resolves when the current run has ended. */
  stop(): Promise<void>;
}

/** Runs a task every so often, never twice at once. A failure is logged, and the next run goes ahead. */
export function repeat(name: string, intervalMs: number, log: Log, task: () => Promise<unknown>): Repeating {
  let running: Promise<void> | undefined;
  let wanted = false;
  let stopped = false;

  async function drain(): Promise<void> {
    while (wanted && !stopped) {
      wanted = false;
      await task().catch((error: unknown) => {
        log.error({ err: error }, `${name} failed`);
      });
    }
    running = undefined;
  }

  function wake(): void {
    if (stopped) return;
    wanted = true;
    // Its work is not that of the request which happens to wake it.
    running ??= withRequestId(undefined, drain);
  }

  const timer = setInterval(wake, intervalMs).unref();
  return {
    wake,
    async stop() {
      stopped = true;
      clearInterval(timer);
      await running;
    },
  };
}
