/** Stores the progress of a queue's running jobs together, a few times a second. A job that ends sooner stores none. */
import { withRequestId } from '../request-id.ts';
import type { JobRow, Progress } from './table.ts';

const DELAY_MS = 200;

/** `store` resolves to the ids of the jobs that it could update. The others are tried again for as long as they run. */
export function batchProgress(store: (batch: Progress[]) => Promise<string[]>, onError: (error: unknown) => void) {
  const pending = new Map<JobRow, Progress>();
  let isScheduled = false;

  async function flush(): Promise<void> {
    const batch = [...pending];
    const stored = batch.length > 0 ? await store(batch.map(([, progress]) => progress)) : [];
    for (const [row, progress] of batch)
      if (stored.includes(row.id) && pending.get(row) === progress) pending.delete(row);
  }

  function schedule(): void {
    if (isScheduled || pending.size === 0) return;
    isScheduled = true;
    setTimeout(() => {
      void withRequestId(undefined, flush)
        .catch(onError)
        .finally(() => {
          isScheduled = false;
          schedule();
        });
    }, DELAY_MS).unref();
  }

  return {
    report(row: JobRow, step: string, done: number, total: number): void {
      pending.set(row, { id: row.id, lease: row.lease, step, done, total });
      schedule();
    },
    forget: (row: JobRow) => void pending.delete(row),
  };
}
