/** Keeps the offline key in step with the password and the account. */
import type { OfflineWrapping } from '@holdfast/vault-core';
import { readPasswordCheck } from '../export/password-check.ts';
import { queryClient } from '../query-client.ts';
import { readPending, updatePending } from '../session/pending.ts';
import { type UnlockedSession, unlockedSession } from '../session/state.ts';
import { withWorker } from '../session/worker-client.ts';
import { checkDeviceStatus } from './device-status.ts';
import {
  deleteOfflineKey,
  isTurnedOff,
  saveOfflineKey,
  offlineKeysFor,
  offlineKeyOf,
  readOfflineKeys,
} from './offline-keys.ts';

export const OFFLINE_QUERY_KEY = 'offline';
/** Held by the tab that is making an offline key. */
const CREATION_LOCK = 'holdfast-offline-pass';

type Opened = Pick<UnlockedSession, 'user' | 'worker'>;

/**
 * After a restore from an older dump, the offline key may hold the only copy of the newer keys. Nothing replaces it
 * then.
 */
const isOfflineKeyNewer = (userId: string, keyringVersion: number) =>
  (offlineKeyOf(userId)?.keyringVersion ?? 0) > keyringVersion;

/**
 * For an offline key that may be of an earlier password. A new one stays due until this attempt, or a later one, stores
 * it.
 */
export function invalidateOfflineKey(userId: string): string {
  const attempt = crypto.randomUUID();
  deleteOfflineKey(userId);
  updatePending({ pass: { userId, attempt } });
  return attempt;
}

async function replaceOfflineKey(
  { user, worker }: Opened,
  wrap: () => Promise<OfflineWrapping | undefined>,
  { passwordStamp, isAskedFor = false }: { passwordStamp?: string; isAskedFor?: boolean },
): Promise<void> {
  const attempt = invalidateOfflineKey(user.id);
  try {
    await navigator.locks.request(CREATION_LOCK, () =>
      withWorker(async () => {
        const [wrapped, details] = [await wrap(), await worker.offline.sealDetails()];
        // A sign-out or a newer password, in any tab, overtakes this attempt.
        if (!wrapped || readPending().pass?.attempt !== attempt) return;
        if (isAskedFor || !isTurnedOff())
          saveOfflineKey({
            format: 1,
            userId: user.id,
            username: user.username,
            passwordStamp,
            ...wrapped,
            ...details,
          });
        updatePending({ pass: undefined });
      }),
    );
  } finally {
    void queryClient.invalidateQueries({ queryKey: [OFFLINE_QUERY_KEY] });
  }
}

/**
 * Whether making the user's offline key failed, or was cut short by a page load. Waits for a tab that is still at it.
 */
export async function isOfflineKeyMissing(userId: string): Promise<boolean> {
  return await navigator.locks.request(CREATION_LOCK, () => readPending().pass?.userId === userId && !isTurnedOff());
}

export async function refreshOfflineKey({ user, worker, isOffline }: UnlockedSession): Promise<void> {
  const before = offlineKeyOf(user.id);
  const details = await worker.offline.sealDetails();
  const offlineKey = offlineKeyOf(user.id);
  if (!offlineKey || offlineKey.wrappedKey !== before?.wrappedKey || isOfflineKeyNewer(user.id, details.keyringVersion))
    return;
  saveOfflineKey({
    ...offlineKey,
    ...details,
    username: user.username,
    ...(isOffline && { signedInAt: offlineKey.signedInAt }),
  });
}

/** Whether a sign-in here is sure to need the password stretched, for the offline key or else the password check. */
export function needsOfflineSecret(username?: string): boolean {
  if (isTurnedOff()) return readPasswordCheck() === undefined;
  return (username === undefined ? readOfflineKeys() : offlineKeysFor(username)).length === 0;
}

/** The last step of a sign-in, before the vault shows. The offline keys of other users who can sign in go too. */
export async function renewOfflineKey(opened: Opened, passwordStamp: string | undefined): Promise<void> {
  const { user, worker } = opened;
  for (const { userId } of readOfflineKeys().filter((offlineKey) => offlineKey.userId !== user.id)) {
    void checkDeviceStatus(userId).then((standing) => {
      if (standing === 'signed-in') deleteOfflineKey(userId);
    });
  }
  try {
    const isCurrent = passwordStamp !== undefined && offlineKeyOf(user.id)?.passwordStamp === passwordStamp;
    if (isCurrent || isTurnedOff()) return;
    if (isOfflineKeyNewer(user.id, (await worker.offline.sealDetails()).keyringVersion)) return;
    await replaceOfflineKey(opened, () => worker.offline.wrapTyped(), { passwordStamp });
  } finally {
    await worker.offline.forgetTyped();
  }
}

/** The caller has proved this password to the server. Only an offline key that `isAskedFor` overrides "off". */
export async function makeOfflineKey(password: string, { isAskedFor = false } = {}): Promise<void> {
  const session = unlockedSession();
  if (!session || (isTurnedOff() && !isAskedFor)) return;
  const { user, worker } = session;
  if (offlineKeyOf(user.id) && isOfflineKeyNewer(user.id, (await worker.offline.sealDetails()).keyringVersion)) return;
  await replaceOfflineKey(session, () => worker.offline.wrap(password), { isAskedFor });
}
