import type { QueuedSave, Segment, StoredIndexPart, StoreState } from '@holdfast/vault-core';
import { firstIndexKey } from '@holdfast/vault-core/app';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { VaultStorage } from '../adapters.ts';

interface Tables extends DBSchema {
  state: { key: 'state'; value: StoreState };
  notes: { key: string; value: string };
  segments: { key: number; value: Segment };
  index: { key: number; value: StoredIndexPart };
  queue: { key: number; value: QueuedSave };
}

/**
 * One vault's ciphertext in IndexedDB. The id comes from the sealed keyring, so a server cannot steer a device to an
 * empty store.
 */
export function openIdbStore(vaultId: string, server?: string): VaultStorage {
  const name = `holdfast-vault-${vaultId}${server ? ` ${server}` : ''}`;
  let connection: Promise<IDBPDatabase<Tables>> | undefined;

  function connect(): Promise<IDBPDatabase<Tables>> {
    return (connection ??= openDB<Tables>(name, 2, {
      upgrade(db, oldVersion) {
        if (oldVersion < 1) {
          db.createObjectStore('state');
          db.createObjectStore('notes');
          db.createObjectStore('segments');
          db.createObjectStore('queue', { keyPath: 'position' });
        }
        // The engine fills it from the segments.
        db.createObjectStore('index', { keyPath: 'lastSegment' });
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
    async readSegments(numbers) {
      const { store } = (await connect()).transaction('segments');
      return Promise.all(numbers.map((number) => store.get(number)));
    },
    readIndex: async (first) => (await connect()).getAll('index', IDBKeyRange.lowerBound(first)),
    readQueue: async () => (await connect()).getAll('queue'),
    async write({ state, segments = [], indexPart, enqueue = [], dequeue = [] }) {
      const transaction = (await connect()).transaction(['state', 'segments', 'index', 'queue'], 'readwrite', {
        durability: 'strict',
      });
      const [cache, queue] = [transaction.objectStore('segments'), transaction.objectStore('queue')];
      const index = transaction.objectStore('index');
      await Promise.all([
        transaction.objectStore('state').put(state, 'state'),
        cache.delete(IDBKeyRange.upperBound(state.firstSegment, true)),
        ...segments.map(([number, segment]) => cache.put(segment, number)),
        index.delete(IDBKeyRange.upperBound(firstIndexKey(state), true)),
        indexPart && index.put(indexPart),
        ...dequeue.map((position) => queue.delete(position)),
        ...enqueue.map((save) => queue.add(save)),
        transaction.done,
      ]);
    },
    readNote: async (note) => (await connect()).get('notes', note),
    async writeNote(note, envelope) {
      await (await connect()).put('notes', envelope, note);
    },
    deleteNote: async (note) => (await connect()).delete('notes', note),
    noteNames: async () => (await connect()).getAllKeys('notes'),
  };
}
