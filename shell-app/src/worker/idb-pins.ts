import { HoldfastError } from '@holdfast/contracts';
import { type Pin, pinNameOf, type PinStore } from '@holdfast/vault-core';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

interface Tables extends DBSchema {
  pins: { key: string; value: Pin };
  /** The name of the pin of whoever last signed in. */
  last: { key: 'name'; value: string };
}

export const storageFailed = () =>
  new HoldfastError('storage-failed', 'This browser will not let Holdfast store data. Allow site data and try again.');

async function withPins<Result>(work: (db: IDBPDatabase<Tables>) => Promise<Result>): Promise<Result> {
  let db: IDBPDatabase<Tables> | undefined;
  try {
    db = await openDB<Tables>('holdfast-keys', 1, {
      upgrade(made) {
        made.createObjectStore('pins');
        made.createObjectStore('last');
      },
    });
    return await work(db);
  } catch {
    throw storageFailed();
  } finally {
    db?.close();
  }
}

/** Found by the username, which is the one thing about an account that the server does not get to choose. */
export function openIdbPins(username: string): PinStore {
  const name = pinNameOf(username);
  return {
    read: () => withPins(async (db) => db.get('pins', await name)),
    write: (pin) =>
      withPins(async (db) => {
        await (pin ? db.put('pins', pin, await name) : db.delete('pins', await name));
      }),
  };
}

export async function noteSignedIn(username: string): Promise<void> {
  const name = await pinNameOf(username);
  await withPins((db) => db.put('last', name, 'name'));
}

/** A session from release 0.1 left no note. */
export async function isLastSignedIn(username: string): Promise<boolean> {
  return [undefined, await pinNameOf(username)].includes(await withPins((db) => db.get('last', 'name')));
}
