/** All that the client needs of the place where it runs. */
import type { Api, ApiOptions, LoginService } from '@holdfast/contracts';
import type { FetchRange, PendingSignIn, PinStore, SyncStatus, VaultStore } from '@holdfast/vault-core';
import type { VaultInfo } from './sharing/types.ts';
import type { FileStore } from './attachments/file-store.ts';

/** One vault's ciphertext on this device. The client adds the locking. */
export type VaultStorage = Omit<VaultStore, 'exclusively'>;

/** Shared by every client that shares the storage, as Web Locks are by a browser's tabs. */
export interface Locks {
  /** Runs `work` while nothing else holds the lock of this name. */
  request<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
}

export interface StreamListener {
  onOpen(): void;
  onMessage(data: string): void;
  /** `isClosed` if the stream will not reconnect by itself. */
  onError(isClosed: boolean): void;
}

export interface Channel {
  post(message: PeerMessage): void;
  close(): void;
}

export interface Events {
  /** Opens the server-sent events at `path`, and returns the function that closes them. */
  openStream(path: string, listener: StreamListener): () => void;
  /** To the other clients that share the storage. A client does not hear its own messages. */
  openChannel(name: string, onMessage: (message: PeerMessage) => void): Channel;
}

/** What has changed on the server, other than a vault. */
export type AccountNews = 'alerts' | 'account' | 'scans' | 'sharing';
export type PeerMessage = 'records' | AccountNews;

export type ClientChange =
  | { kind: 'status' | 'records' | 'health'; vaultId: string; status: SyncStatus }
  | { kind: 'vaults'; vaultIds: string[] }
  | { kind: AccountNews }
  /** The server has refused its stream of events, as it does once the session has ended. */
  | { kind: 'stream-refused' };

/** Plain JSON. */
export interface StoredSession {
  /** The account key, under a key that the server gives only to this unlocked session. */
  wrappedKey?: string;
  /** The name of the pin of whoever signed in. A session from release 0.1 has none. */
  pinName?: string;
  /** A sign-in that waits for a further step. It holds a key, so never write it to a disk. */
  pendingSignIn?: PendingSignIn;
}

export interface SessionStore {
  read(): Promise<StoredSession | undefined>;
  write(session: StoredSession | undefined): Promise<void>;
}

export interface StorageOptions {
  /** The id comes from the sealed keyring, so a server cannot steer a device to an empty store. */
  openStore: (vaultId: string) => VaultStorage | Promise<VaultStorage>;
  /** Without it, files can be read but not attached or kept. */
  openFileStore?: (vaultId: string) => FileStore;
  locks: Locks;
}

export interface ClientOptions extends StorageOptions {
  /** `createApi`, with this program's address and way of keeping a session. */
  api: (options: Pick<ApiOptions, 'userId' | 'timeoutMs'>) => Api;
  /** By username, which is the one thing about an account that the server does not get to choose. */
  openPins: (username: string) => PinStore | Promise<PinStore>;
  /** Without it, the session ends with this client. */
  session?: SessionStore;
  /** Without them, the client hears of changes only when it syncs. */
  events?: Events;
  /** False leaves every sync and all upkeep to the caller, and opens a vault only when it is asked for. */
  automatic?: boolean;
  /** False has an automatic client only sync: it rates, reports and tidies nothing. */
  upkeep?: boolean;
  onChange?: (change: ClientChange) => void;
  /** Called before each write to a vault on the server. Throw to refuse the write. */
  beforeWrite?: (status: SyncStatus, vault: VaultInfo) => void;
  /** Asks Pwned Passwords at `origin`. Without it, no password is checked for leaks. */
  fetchRange?: (origin: string, prefix: string) => ReturnType<FetchRange>;
  /** The services that keep verdicts on vault logins. Without it, none is sent. */
  loginServices?: () => Promise<readonly LoginService[]>;
  /** The WebAssembly that reads QR codes, for importing pictures. */
  loadQrReader?: () => Promise<ArrayBuffer>;
}
