import type { CachedRecord } from '../records/sealing.ts';
import type { QueuedSave, StoreState, VaultStore } from './vault-store.ts';

/** For clients that keep nothing between runs. */
export function createMemoryStore(): VaultStore {
  let state: StoreState | undefined;
  const segments = new Map<number, readonly CachedRecord[]>();
  const queue = new Map<number, QueuedSave>();
  const locks: Record<'state' | 'sync', Promise<unknown>> = { state: Promise.resolve(), sync: Promise.resolve() };

  return {
    readState: () => Promise.resolve(state),
    readSegments: (first) =>
      Promise.resolve([...segments].flatMap(([index, records]) => (index >= first ? records : []))),
    readQueue: () => Promise.resolve([...queue.values()].sort((a, b) => a.position - b.position)),
    write(update) {
      state = update.state;
      for (const index of segments.keys()) if (index < state.firstSegment) segments.delete(index);
      for (const [index, records] of update.segments ?? []) segments.set(index, records);
      for (const position of update.dequeue ?? []) queue.delete(position);
      for (const save of update.enqueue ?? []) queue.set(save.position, save);
      return Promise.resolve();
    },
    exclusively(lock, work) {
      const result = locks[lock].then(work);
      locks[lock] = result.catch(() => undefined);
      return result;
    },
  };
}
