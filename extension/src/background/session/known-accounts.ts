/** What the extension keeps on disk about each account. It is in IndexedDB, since content scripts can read `storage.local`. */
import type { openOfflineKey } from '@holdfast/client';
import { createDeviceToken } from '@holdfast/client/browser';
import { pinNameOf } from '@holdfast/vault-core/app';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

export interface KnownAccount {
  /** Made of the server and a hash of the username. */
  id: string;
  server: string;
  /** Each account has its own, so that no server learns the one that another knows. */
  deviceToken: string;
  /** `signing-out` lasts until the server has heard. `revoked` was the server's doing. */
  status: 'signed-in' | 'signing-out' | 'signed-out' | 'revoked';
  /** Forgotten when the user signs out. */
  username?: string;
  /** For finding unsent saves without a key. */
  vaultIds: string[];
  /** The account key under the master password, and the session token under the account key. */
  offlineKey?: Parameters<typeof openOfflineKey>[0] & { userId: string; signedInAt: string };
  /** The token or the keys in the offline key no longer work with the server. */
  needsSignIn?: boolean;
  /** The server says that it never had the account, so this device may hold the only copy. */
  isLost?: boolean;
}

interface Tables extends DBSchema {
  accounts: { key: string; value: KnownAccount };
  /** The id of the account that last signed in. */
  current: { key: 'id'; value: string };
}

let connection: Promise<IDBPDatabase<Tables>> | undefined;

function disconnect(): void {
  connection = undefined;
}

function connect(): Promise<IDBPDatabase<Tables>> {
  return (connection ??= openDB<Tables>('holdfast-accounts', 1, {
    upgrade(db) {
      db.createObjectStore('accounts', { keyPath: 'id' });
      db.createObjectStore('current');
    },
    terminated: disconnect,
  }).catch((error: unknown) => {
    disconnect();
    throw error;
  }));
}

export async function findOrAddAccount(server: string, username: string): Promise<KnownAccount> {
  const [db, id] = [await connect(), `${await pinNameOf(username)} ${server}`];
  const known = await db.get('accounts', id);
  if (known) return known;
  const added: KnownAccount = { id, server, deviceToken: createDeviceToken(), status: 'signed-out', vaultIds: [] };
  await db.add('accounts', added);
  return added;
}

export const listAccounts = async (): Promise<KnownAccount[]> => (await connect()).getAll('accounts');

export async function currentAccount(): Promise<KnownAccount | undefined> {
  const db = await connect();
  const id = await db.get('current', 'id');
  return id === undefined ? undefined : db.get('accounts', id);
}

export async function makeCurrent(id: string): Promise<void> {
  await (await connect()).put('current', id, 'id');
}

/** Resolves to whether `onlyIf` held. */
export async function updateAccount(
  id: string,
  fields: Partial<KnownAccount>,
  onlyIf: (account: KnownAccount) => boolean = () => true,
): Promise<boolean> {
  const { store, done } = (await connect()).transaction('accounts', 'readwrite', { durability: 'strict' });
  const account = await store.get(id);
  const isDue = account !== undefined && onlyIf(account);
  await Promise.all([isDue && store.put({ ...account, ...fields }), done]);
  return isDue;
}
