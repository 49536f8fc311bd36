import pLimit from 'p-limit';
import type { Segment } from './segments.ts';
import {
  firstIndexKey,
  type QueuedSave,
  type StoredIndexPart,
  type StoreState,
  type VaultStore,
} from './vault-store.ts';

/** For clients that keep nothing between runs. */
export function createMemoryStore(): VaultStore {
  let state: StoreState | undefined;
  const segments = new Map<number, Segment>();
  let index: StoredIndexPart[] = [];
  const queue = new Map<number, QueuedSave>();
  const notes = new Map<string, string>();
  const locks = { state: pLimit(1), sync: pLimit(1), health: pLimit(1) };

  return {
    readState: () => Promise.resolve(state),
    readSegments: (numbers) => Promise.resolve(numbers.map((number) => segments.get(number))),
    readIndex: (first) => Promise.resolve(index.filter(({ lastSegment }) => lastSegment >= first)),
    readQueue: () => Promise.resolve([...queue.values()].sort((a, b) => a.position - b.position)),
    write(update) {
      state = update.state;
      const { indexPart } = update;
      for (const number of segments.keys()) if (number < state.firstSegment) segments.delete(number);
      for (const [number, segment] of update.segments ?? []) segments.set(number, segment);
      index = index.filter(
        ({ lastSegment }) => lastSegment >= firstIndexKey(update.state) && lastSegment !== indexPart?.lastSegment,
      );
      if (indexPart) index.push(indexPart);
      for (const position of update.dequeue ?? []) queue.delete(position);
      for (const save of update.enqueue ?? []) queue.set(save.position, save);
      return Promise.resolve();
    },
    readNote: async (name) => notes.get(name),
    writeNote: async (name, envelope) => void notes.set(name, envelope),
    deleteNote: async (name) => void notes.delete(name),
    noteNames: async () => [...notes.keys()],
    exclusively: (lock, work) => locks[lock](work),
  };
}
