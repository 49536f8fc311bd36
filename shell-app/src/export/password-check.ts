/**
 * Stores the sealed check by which an export tests the master password when there is neither a server nor an offline
 * key.
 */
import type { OfflineWrapping } from '@holdfast/vault-core';
import * as z from 'zod';
import { isTurnedOff, offlineKeyOf } from '../offline/offline-keys.ts';
import { sessionAtom, store, type UnlockedSession, unlockedSession } from '../session/state.ts';

const CHECK = 'holdfast.password-check';
const checkSchema = z.object({ sealed: z.string(), passwordStamp: z.string().optional() });

type Opened = Pick<UnlockedSession, 'user' | 'worker'>;

export function readPasswordCheck(): z.output<typeof checkSchema> | undefined {
  try {
    return checkSchema.parse(JSON.parse(localStorage.getItem(CHECK) ?? ''));
  } catch {
    return undefined;
  }
}

/** The old one goes first, since it may be of an earlier password. Without one, only such an export is lost. */
async function replaceCheck(
  { worker }: Opened,
  wrap: () => Promise<OfflineWrapping | undefined>,
  passwordStamp?: string,
): Promise<void> {
  try {
    localStorage.removeItem(CHECK);
    const wrapping = await wrap();
    const sealed = wrapping && (await worker.account.sealPasswordCheck(wrapping));
    if (sealed) localStorage.setItem(CHECK, JSON.stringify({ sealed, passwordStamp }));
  } catch {
    // The next unlock tries again.
  }
}

/**
 * While the worker still has the typed password. Where there is an offline key, `copyCheckFromOfflineKey` saves the
 * work.
 */
export async function renewPasswordCheck(opened: Opened, passwordStamp: string | undefined): Promise<void> {
  if (passwordStamp !== undefined && readPasswordCheck()?.passwordStamp === passwordStamp) return;
  await replaceCheck(
    opened,
    async () => (isTurnedOff() ? opened.worker.offline.wrapTyped() : undefined),
    passwordStamp,
  );
}

/** So that there is a check if offline unlock is turned off later. */
export async function copyCheckFromOfflineKey(): Promise<void> {
  const session = unlockedSession();
  const offlineKey = session && offlineKeyOf(session.user.id);
  if (session && offlineKey) await replaceCheck(session, async () => offlineKey, offlineKey.passwordStamp);
}

export async function changePasswordCheck(password: string): Promise<void> {
  const session = unlockedSession();
  if (session)
    await replaceCheck(session, async () => offlineKeyOf(session.user.id) ?? session.worker.offline.wrap(password));
}

store.sub(sessionAtom, () => {
  if (store.get(sessionAtom).phase === 'signed-out' && readPasswordCheck()) localStorage.removeItem(CHECK);
});
