import type { Pin, PinStore } from '@holdfast/vault-core';
import { pinNameOf } from '@holdfast/vault-core/app';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { SessionStore, StoredSession } from '../adapters.ts';
import { storageFailed } from '../vault/stores.ts';

interface Tables extends DBSchema {
  pins: { key: string; value: Pin };
  /** The name of the pin of whoever last signed in. */
  last: { key: 'name'; value: string };
}

/** Kept open, since an unlock reads the pin several times before the vault shows. */
let connection: Promise<IDBPDatabase<Tables>> | undefined;

function disconnect(): void {
  connection
    ?.then((db) => {
      db.close();
    })
    .catch(() => undefined);
  connection = undefined;
}

async function withPins<Result>(work: (db: IDBPDatabase<Tables>) => Promise<Result>): Promise<Result> {
  try {
    connection ??= openDB<Tables>('holdfast-keys', 1, {
      upgrade(made) {
        made.createObjectStore('pins');
        made.createObjectStore('last');
      },
      blocking: disconnect,
      terminated: disconnect,
    });
    return await work(await connection);
  } catch {
    disconnect();
    throw storageFailed();
  }
}

/** `server` is as for `storageFor`. */
export function openIdbPins(username: string, server?: string): PinStore {
  const name = pinNameOf(username).then((hash) => (server ? `${hash} ${server}` : hash));
  return {
    read: () => withPins(async (db) => db.get('pins', await name)),
    write: (pin) =>
      withPins(async (db) => {
        await (pin ? db.put('pins', pin, await name) : db.delete('pins', await name));
      }),
  };
}

/** Only the pin's name is stored here. The page keeps `wrappedKey`, and a waiting sign-in ends with the worker. */
export function openWorkerSession(wrappedKey?: string): SessionStore {
  let held: StoredSession | undefined = { wrappedKey };
  return {
    read: async () => ({ ...held, pinName: held?.pinName ?? (await withPins((db) => db.get('last', 'name'))) }),
    async write(session) {
      held = session;
      const name = session?.pinName;
      if (name !== undefined && !session?.pendingSignIn) await withPins((db) => db.put('last', name, 'name'));
    },
  };
}

/** Opens the database ahead of its first use. */
export function warmUpPins(): void {
  withPins(async () => undefined).catch(() => undefined);
}
