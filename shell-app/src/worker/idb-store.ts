import type { QueuedSave, Segment, StoreState, VaultStore } from '@holdfast/vault-core';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

interface Tables extends DBSchema {
  state: { key: 'state'; value: StoreState };
  notes: { key: string; value: string };
  segments: { key: number; value: Segment };
  queue: { key: number; value: QueuedSave };
}

/**
 * One vault's ciphertext in IndexedDB. The id comes from the sealed keyring, so a server cannot steer a device to an
 * empty store. `onWrite` is for telling the other tabs.
 */
export function openIdbStore(vaultId: string, onWrite?: () => void): VaultStore {
  const name = `holdfast-vault-${vaultId}`;
  let connection: Promise<IDBPDatabase<Tables>> | undefined;

  function connect(): Promise<IDBPDatabase<Tables>> {
    return (connection ??= openDB<Tables>(name, 1, {
      upgrade(db) {
        db.createObjectStore('state');
        db.createObjectStore('notes');
        db.createObjectStore('segments');
        db.createObjectStore('queue', { keyPath: 'position' });
      },
      // A newer tab is upgrading the database, or the user has cleared the site's data.
      blocking: disconnect,
      terminated: disconnect,
    }).catch((error: unknown) => {
      connection = undefined;
      throw error;
    }));
  }

  function disconnect(): void {
    void connection?.then((db) => {
      db.close();
    });
    connection = undefined;
  }

  return {
    readState: async () => (await connect()).get('state', 'state'),
    readSegments: async (first) => (await connect()).getAll('segments', IDBKeyRange.lowerBound(first)),
    readQueue: async () => (await connect()).getAll('queue'),
    async write({ state, segments = [], enqueue = [], dequeue = [] }) {
      const transaction = (await connect()).transaction(['state', 'segments', 'queue'], 'readwrite', {
        durability: 'strict',
      });
      const [cache, queue] = [transaction.objectStore('segments'), transaction.objectStore('queue')];
      await Promise.all([
        transaction.objectStore('state').put(state, 'state'),
        cache.delete(IDBKeyRange.upperBound(state.firstSegment, true)),
        ...segments.map(([index, segment]) => cache.put(segment, index)),
        ...dequeue.map((position) => queue.delete(position)),
        ...enqueue.map((save) => queue.add(save)),
        transaction.done,
      ]);
      onWrite?.();
    },
    readNote: async (note) => (await connect()).get('notes', note),
    async writeNote(note, envelope) {
      await (await connect()).put('notes', envelope, note);
    },
    exclusively: async (lock, work) => await navigator.locks.request(`${name}-${lock}`, work),
  };
}
