/** State that outlives the browser, so it is on disk and holds no secret. Unlike `storage.local`, no content script can reach it. */
import { type IDBPDatabase, openDB } from 'idb';

const STORE = 'values';

let opening: Promise<IDBPDatabase> | undefined;

const open = () =>
  (opening ??= openDB('holdfast-kept', 1, {
    upgrade(database) {
      database.createObjectStore(STORE);
    },
  }));

export function kept<Value>(key: string) {
  return {
    load: async () => (await (await open()).get(STORE, key)) as Value | undefined,
    store: async (value: Value): Promise<void> => {
      await (await open()).put(STORE, value, key);
    },
  };
}
