/** Adapters for a client that shares nothing with another process. */
import type { Locks, SessionStore, StoredSession } from './adapters.ts';

export function createMemoryLocks(): Locks {
  const queues = new Map<string, Promise<unknown>>();
  return {
    request(name, work) {
      const result = (queues.get(name) ?? Promise.resolve()).then(work);
      queues.set(name, Promise.allSettled([result]));
      return result;
    },
  };
}

export function createMemorySession(): SessionStore {
  let stored: StoredSession | undefined;
  return { read: async () => stored, write: async (session) => void (stored = session) };
}
