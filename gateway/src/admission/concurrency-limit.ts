/** Limits how many tasks of each name run at once. The rest wait, in the order that they came. */
export function createConcurrencyLimit(concurrency: number) {
  // Nearly every request makes a queue and drops it again, for which a library's is too costly to set up.
  const queues = new Map<string, { running: number; waiting: (() => void)[] }>();
  return async <Result>(name: string, work: () => Promise<Result>): Promise<Result> => {
    const queue = queues.get(name) ?? { running: 0, waiting: [] };
    queues.set(name, queue);
    if (queue.running < concurrency) queue.running++;
    else await new Promise<void>((start) => queue.waiting.push(start));
    try {
      return await work();
    } finally {
      const next = queue.waiting.shift();
      if (next) next();
      else if (--queue.running === 0) queues.delete(name);
    }
  };
}
