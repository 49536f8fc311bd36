/** What the extension asks and tells a server by its device token alone, so also while it is locked. */
import { createTokenSession } from '@holdfast/client';
import { accountRoutes, type Api, type DeviceStatus } from '@holdfast/contracts';
import { announce } from '../../messaging/news.ts';
import { type KnownAccount, updateAccount } from './known-accounts.ts';
import { lock } from './open-session.ts';

const TIMEOUT_MS = 3000;

/** For a question that the extension can go on without. */
export const quickApi = (server: string, token?: string): Api =>
  createTokenSession(server, token).api({ timeoutMs: TIMEOUT_MS });

/** Signing in and signing out take turns, so that a late sign-out cannot end a new session. */
export async function oneAtATime<Result>(work: () => Promise<Result>): Promise<Result> {
  return await navigator.locks.request('sign-in', work);
}

/** Locks and deletes the offline key, only on the server's own word that this device was signed out. Undefined is no answer. */
export async function checkDeviceStatus(known: KnownAccount): Promise<DeviceStatus | undefined> {
  const { id, server, deviceToken, offlineKey } = known;
  if (!offlineKey) return undefined;
  const body = { userId: offlineKey.userId, deviceToken, signedInAt: offlineKey.signedInAt };
  const answer = await quickApi(server)(accountRoutes.getDeviceStanding, { body }).catch(() => undefined);
  if (!answer) return undefined;
  // A late answer says nothing about a later sign-in.
  const isSameKey = (now: KnownAccount) => now.offlineKey?.wrappedKey === offlineKey.wrappedKey;
  const isLost = answer.standing === 'unknown';
  if (isLost !== Boolean(known.isLost)) await updateAccount(id, { isLost }, isSameKey);
  if (
    answer.standing === 'signed-out' &&
    (await updateAccount(id, { status: 'revoked', offlineKey: undefined }, isSameKey))
  ) {
    await lock();
    announce('session');
  }
  return answer.standing;
}

export async function sendSignOut({ id, server, deviceToken }: KnownAccount): Promise<void> {
  await quickApi(server)(accountRoutes.releaseCommand, { body: { deviceToken } });
  await updateAccount(id, { status: 'signed-out' }, ({ status }) => status === 'signing-out');
}
