/**
 * An offline key is the account key under the master password. The first is of the last user who signed in here, and
 * any other is of an account that the server has lost.
 */
import { foldUsername } from '@holdfast/contracts';
import * as z from 'zod';
import { deleteOfflineShare } from '../biometrics/enrolment.ts';

const OFFLINE_KEYS = 'holdfast.offline';
const OFF = 'off';

const offlineKeySchema = z.object({
  format: z.literal(1),
  userId: z.string(),
  username: z.string(),
  passwordStamp: z.string().optional(),
  suite: z.int(),
  salt: z.string(),
  wrappedKey: z.string(),
  details: z.string(),
  /** Of the keyring in `details`. Release 0.1 stored neither this nor `signedInAt`. */
  keyringVersion: z.int().optional(),
  /** The server's time when it last had this device signed in. */
  signedInAt: z.iso.datetime().optional(),
});
export type OfflineKey = z.output<typeof offlineKeySchema>;

export function readOfflineKeys(): OfflineKey[] {
  try {
    return z.array(offlineKeySchema).parse(JSON.parse(localStorage.getItem(OFFLINE_KEYS) ?? ''));
  } catch {
    return [];
  }
}

export const offlineKeyOf = (userId: string): OfflineKey | undefined =>
  readOfflineKeys().find((offlineKey) => offlineKey.userId === userId);

export const offlineKeysFor = (username: string): OfflineKey[] =>
  readOfflineKeys().filter((offlineKey) => foldUsername(offlineKey.username) === foldUsername(username));

export const isTurnedOff = (): boolean => localStorage.getItem(OFFLINE_KEYS) === OFF;

export function turnOff(): void {
  localStorage.setItem(OFFLINE_KEYS, OFF);
  deleteOfflineShare();
}

const allBut = (userId: string) => readOfflineKeys().filter((offlineKey) => offlineKey.userId !== userId);

export function saveOfflineKey(offlineKey: OfflineKey): void {
  localStorage.setItem(OFFLINE_KEYS, JSON.stringify([offlineKey, ...allBut(offlineKey.userId)]));
}

export function deleteOfflineKey(userId: string): void {
  if (!offlineKeyOf(userId)) return;
  const rest = allBut(userId);
  if (rest.length > 0) localStorage.setItem(OFFLINE_KEYS, JSON.stringify(rest));
  else localStorage.removeItem(OFFLINE_KEYS);
}
