import type { QueuedSave, Segment, StoreState, VaultStore } from './vault-store.ts';

/** For clients that keep nothing between runs. */
export function createMemoryStore(): VaultStore {
  let state: StoreState | undefined;
  const segments = new Map<number, Segment>();
  const queue = new Map<number, QueuedSave>();
  const notes = new Map<string, string>();
  const locks = new Map<string, Promise<unknown>>();

  return {
    readState: () => Promise.resolve(state),
    readSegments: (first) =>
      Promise.resolve([...segments].flatMap(([index, segment]) => (index >= first ? [segment] : []))),
    readQueue: () => Promise.resolve([...queue.values()].sort((a, b) => a.position - b.position)),
    write(update) {
      state = update.state;
      for (const index of segments.keys()) if (index < state.firstSegment) segments.delete(index);
      for (const [index, segment] of update.segments ?? []) segments.set(index, segment);
      for (const position of update.dequeue ?? []) queue.delete(position);
      for (const save of update.enqueue ?? []) queue.set(save.position, save);
      return Promise.resolve();
    },
    readNote: async (name) => notes.get(name),
    writeNote: async (name, envelope) => void notes.set(name, envelope),
    exclusively(lock, work) {
      const result = (locks.get(lock) ?? Promise.resolve()).then(work);
      locks.set(
        lock,
        result.catch(() => undefined),
      );
      return result;
    },
  };
}
