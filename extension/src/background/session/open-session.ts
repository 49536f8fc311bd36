/** The unlocked account. Its keys are in `storage.session`, from which each new worker opens it without the server. */
import {
  type Account,
  type ClientChange,
  type ClientOptions,
  createClient,
  createTokenSession,
  type SavedAccount,
  type TokenSession,
} from '@holdfast/client';
import { openChannel, openIdbPins, storageFor } from '@holdfast/client/browser';
import { announce } from '../../messaging/news.ts';
import { clearForLock, storedByKey } from '../stored.ts';
import { idleMinutesOf } from './idle-time.ts';

export interface StoredUnlock {
  /** The known account's. */
  id: string;
  server: string;
  saved: SavedAccount;
  /** Why the server would not sign this device in, as an error's code. Only the device's own copy is then open. */
  refusal?: string;
}

export interface Session extends Omit<StoredUnlock, 'saved'> {
  account: Account;
  token: string | undefined;
}

const unlocks = storedByKey<StoredUnlock, 'unlocked'>('session');
const activity = storedByKey<number, 'active-at'>('session');
const lockListeners: (() => void)[] = [];
const unlockListeners: (() => void)[] = [];
const changeListeners: ((change: ClientChange) => void)[] = [];
let opening: Promise<Session | undefined> | undefined;
let live: Session | undefined;

/** Add each of these listeners at the top level of a module. */
export const onLock = (listener: () => void): void => void lockListeners.push(listener);
export const onUnlock = (listener: () => void): void => void unlockListeners.push(listener);
export const onClientChange = (listener: (change: ClientChange) => void): void => void changeListeners.push(listener);

export function adaptersFor(server: string, { api }: TokenSession): ClientOptions {
  return { api, ...storageFor(server), openPins: (username) => openIdbPins(username, server) };
}

async function reopen({ saved, ...rest }: StoredUnlock): Promise<Session> {
  const tokens = createTokenSession(rest.server, saved.token);
  const account = await createClient({
    ...adaptersFor(rest.server, tokens),
    events: saved.token === undefined ? undefined : { openStream: tokens.openStream, openChannel },
    upkeep: false,
    onChange(change) {
      for (const listener of changeListeners) listener(change);
    },
  }).reopen(saved);
  return { ...rest, account, token: saved.token };
}

function load(): Promise<Session | undefined> {
  const attempt: Promise<Session | undefined> = unlocks
    .get('unlocked')
    .then(async (stored) => {
      const session = stored && (await reopen(stored));
      if (opening === attempt) return (live = session);
      // It was locked meanwhile.
      session?.account.close();
      return opening;
    })
    .catch((error: unknown) => {
      if (opening === attempt) opening = undefined;
      throw error;
    });
  return attempt;
}

/** The idle time is checked on each use, since no timer runs while the computer sleeps. */
export async function openSession(): Promise<Session | undefined> {
  const session = await (opening ??= load());
  if (!session) return undefined;
  const activeAt = (await activity.get('active-at')) ?? 0;
  const idleMinutes = await idleMinutesOf(session.id, session.account.user.idleMinutes);
  if (isLive(session) && Math.abs(Date.now() - activeAt) > idleMinutes * 60_000) await lock();
  return live;
}

/** False once it has been locked. */
export const isLive = (session: Session): boolean => session === live;

export async function markActive(session: Session): Promise<void> {
  if (isLive(session)) await activity.set('active-at', Date.now());
}

/** Keeps what `refreshUser` has learned for the next worker. */
export async function storeSession(session: Session): Promise<void> {
  const { account, token, ...rest } = session;
  const saved = { ...(await account.save()), token };
  if (isLive(session)) await unlocks.set('unlocked', { ...rest, saved });
}

export async function startSession(unlock: StoredUnlock): Promise<Session | undefined> {
  await activity.set('active-at', Date.now());
  await unlocks.set('unlocked', unlock);
  live?.account.close();
  opening = load();
  const session = await opening.catch(async (error: unknown) => {
    await lock();
    throw error;
  });
  for (const listener of unlockListeners) listener();
  announce('session');
  return session;
}

function close(): void {
  opening = Promise.resolve(undefined);
  live?.account.close();
  live = undefined;
}

function reportLocked(): void {
  for (const listener of lockListeners) listener();
  announce('session');
}

/** Locks, and also forgets whatever was waiting for an unlock. */
export async function lockAndForget(): Promise<void> {
  close();
  await chrome.storage.session.clear();
  reportLocked();
}

export async function lock(): Promise<void> {
  close();
  // What waits for an unlock, such as a prompt, must outlast a second call.
  if (!(await unlocks.get('unlocked'))) return;
  await clearForLock();
  reportLocked();
}
