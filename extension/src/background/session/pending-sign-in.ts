/** A sign-in that waits for the second factor. It outlives the popup and the worker, but not the server's ticket. */
import type { SavedAccount, SessionStore, StoredSession } from '@holdfast/client';
import type { SignInStep } from '@holdfast/contracts';
import { announce } from '../../messaging/news.ts';
import { storedByKey } from '../stored.ts';
import type { KnownAccount } from './known-accounts.ts';

const TICKET_MS = 10 * 60_000;

export interface Attempt {
  known: KnownAccount;
  /** The device's own copy, if the password has opened that. */
  local?: SavedAccount;
}

interface Pending extends Attempt {
  step: Omit<SignInStep, 'ticket'>;
  /** The stretched password, for the offline key. The password itself is not kept. */
  offlineSecret: { salt: number[]; secret: number[] };
  startedAt: number;
}

const pendings = storedByKey<Pending, 'step'>('sign-in');
const clientState = storedByKey<StoredSession, 'client'>('sign-in');

export const pendingSessionStore: SessionStore = {
  read: () => clientState.get('client'),
  write: (session) => (session?.pendingSignIn ? clientState.set('client', session) : clientState.remove('client')),
};

export async function keepPendingSignIn(pending: Omit<Pending, 'startedAt'>): Promise<void> {
  await pendings.set('step', { ...pending, startedAt: Date.now() });
  announce('session');
}

export async function forgetPendingSignIn(): Promise<void> {
  await Promise.all([pendings.remove('step'), clientState.remove('client')]);
}

export async function cancelSignIn(): Promise<void> {
  await forgetPendingSignIn();
  announce('session');
}

export async function readPendingSignIn(): Promise<Pending | undefined> {
  const pending = await pendings.get('step');
  if (!pending || Math.abs(Date.now() - pending.startedAt) < TICKET_MS) return pending;
  await cancelSignIn();
  return undefined;
}
