import pLimit, { type LimitFunction } from 'p-limit';

/** Limits how many tasks of each name run at once. The rest wait, in the order that they came. */
export function createConcurrencyLimit(concurrency: number) {
  const queues = new Map<string, { limit: LimitFunction; length: number }>();
  return async <Result>(name: string, work: () => Promise<Result>): Promise<Result> => {
    const queue = queues.get(name) ?? { limit: pLimit(concurrency), length: 0 };
    queues.set(name, queue);
    queue.length++;
    try {
      return await queue.limit(work);
    } finally {
      if (--queue.length === 0) queues.delete(name);
    }
  };
}
