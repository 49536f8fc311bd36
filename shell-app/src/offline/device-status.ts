/** Asks the server whether this device may keep its offline keys and its biometric enrolment. That needs no session and no key. */
import { accountRoutes, type DeviceStatus } from '@holdfast/contracts';
import { atom } from 'jotai';
import { deleteEnrolment, enrolmentOf, isCurrent, readEnrolment } from '../biometrics/enrolment.ts';
import { thisDevice } from '../session/device.ts';
import { askServer } from '../session/server-reachability.ts';
import { store } from '../session/state.ts';
import { deleteOfflineKey, offlineKeyOf, readOfflineKeys } from './offline-keys.ts';

/** Users whom the server says that it never had. This device may hold the only copy of their vaults. */
export const lostAccountsAtom = atom<readonly string[]>([]);

/**
 * Deletes the user's offline key and enrolment only on the server's own word that this device was signed out. Undefined
 * is no answer.
 */
export async function checkDeviceStatus(userId: string): Promise<DeviceStatus | undefined> {
  const [asked, enrolment] = [offlineKeyOf(userId), enrolmentOf(userId)];
  const body = { userId, deviceToken: thisDevice().token, signedInAt: (asked ?? enrolment)?.signedInAt };
  const answer = await askServer(accountRoutes.getDeviceStanding, { body }).catch(() => undefined);
  if (!answer) return undefined;
  // A late answer says nothing about an offline key from a later sign-in.
  if (answer.standing === 'signed-out' && asked && offlineKeyOf(userId)?.wrappedKey === asked.wrappedKey)
    deleteOfflineKey(userId);
  if (answer.standing === 'signed-out' && enrolment && isCurrent(enrolment)) deleteEnrolment();
  store.set(lostAccountsAtom, (lost) => [
    ...lost.filter((id) => id !== userId),
    ...(answer.standing === 'unknown' ? [userId] : []),
  ]);
  return answer.standing;
}

/** Checks for every user with a key here but `exceptUserId`. Resolves to the device's status with each, by user id. */
export async function checkOfflineKeys(exceptUserId?: string): Promise<Map<string, DeviceStatus | undefined>> {
  const userIds = new Set([...readOfflineKeys(), readEnrolment()].flatMap((key) => key?.userId ?? []));
  if (exceptUserId) userIds.delete(exceptUserId);
  return new Map(await Promise.all([...userIds].map(async (id) => [id, await checkDeviceStatus(id)] as const)));
}
