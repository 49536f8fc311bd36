import type { Account, Vault } from '@holdfast/client';
import { ApiError } from '@holdfast/contracts';

/** Undefined while locked or signed out. It never waits for the network. */
export function openVault(): Promise<Vault | undefined> {
  return Promise.resolve(undefined);
}

export async function requireVault(): Promise<Vault> {
  const vault = await openVault();
  if (!vault) throw new ApiError('locked');
  return vault;
}

export function requireAccount(): Promise<Account> {
  return Promise.reject(new ApiError('locked'));
}

/** Rejects unless this is the master password. */
export function verifyPassword(password: string): Promise<void> {
  return Promise.reject(new ApiError(password ? 'locked' : 'wrong-credentials'));
}

const lockListeners: (() => void)[] = [];

export function onLock(listener: () => void): void {
  lockListeners.push(listener);
}

export interface SessionState {
  state: 'signed-out' | 'locked' | 'unlocked';
  server?: string;
  username?: string;
}

export function sessionState(): Promise<SessionState> {
  return Promise.resolve({ state: 'signed-out' });
}
