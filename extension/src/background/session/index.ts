import type { Account, Vault } from '@holdfast/client';
import { ApiError } from '@holdfast/contracts';
import { openSession } from './open-session.ts';

export { lock, onClientChange, onLock, onUnlock } from './open-session.ts';
export { type SessionState, sessionState } from './state.ts';
export { verifyPassword } from './verify-password.ts';

/** Undefined while locked or signed out. It never waits for the network. */
export async function openVault(): Promise<Vault | undefined> {
  return (await openSession())?.account.vault();
}

export async function requireAccount(): Promise<Account> {
  const session = await openSession();
  if (!session) throw new ApiError('locked');
  return session.account;
}

export async function requireVault(): Promise<Vault> {
  return (await requireAccount()).vault();
}
