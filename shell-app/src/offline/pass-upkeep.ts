/** Keeps the offline pass in step with the password, the account and this device's right to it. */
import { accountRoutes } from '@holdfast/contracts';
import type { OfflineWrapping } from '@holdfast/vault-core';
import { atom } from 'jotai';
import { thisDevice } from '../session/device.ts';
import { askServer } from '../session/reach.ts';
import { readResumeHalf } from '../session/resume-half.ts';
import { store, type UnlockedSession, unlockedSession } from '../session/state.ts';
import { deletePass, isTurnedOff, keepPass, passOf, readPasses } from './stored-pass.ts';

/** Users whom the server says that it never had. This device may hold the only copy of their vaults. */
export const lostAccountsAtom = atom<readonly string[]>([]);

/** Deletes the user's pass only on the server's own word that this device was signed out. */
export async function checkStanding(userId: string) {
  const body = { userId, deviceToken: thisDevice().token };
  const { standing } = await askServer(accountRoutes.getDeviceStanding, { body }).catch(() => ({
    standing: undefined,
  }));
  if (standing === 'signed-out') deletePass(userId);
  if (standing)
    store.set(lostAccountsAtom, (lost) => [
      ...lost.filter((id) => id !== userId),
      ...(standing === 'unknown' ? [userId] : []),
    ]);
  return standing;
}

async function keepWrapping(
  { user, worker }: UnlockedSession,
  wrapping: Promise<OfflineWrapping | undefined>,
  { passwordStamp, isAskedFor = false }: { passwordStamp?: string; isAskedFor?: boolean },
): Promise<void> {
  // A lock, a sign-out or a new password, in any tab, changes this.
  const half = readResumeHalf();
  const [wrapped, details] = [await wrapping, await worker.offline.sealDetails()];
  if (!wrapped || half === null || readResumeHalf() !== half) return;
  if (isAskedFor || !isTurnedOff())
    keepPass({ format: 1, userId: user.id, username: user.username, passwordStamp, ...wrapped, details });
}

export async function refreshPass({ user, worker }: UnlockedSession): Promise<void> {
  const details = await worker.offline.sealDetails();
  const pass = passOf(user.id);
  if (pass) keepPass({ ...pass, username: user.username, details });
}

/** After a sign-in. A pass that may be of another password goes at once, and so do those of users who can sign in. */
export async function renewPass(session: UnlockedSession, passwordStamp: string | undefined): Promise<void> {
  const { user, worker } = session;
  const isCurrent = passwordStamp !== undefined && passOf(user.id)?.passwordStamp === passwordStamp;
  if (!isCurrent) deletePass(user.id);
  await Promise.all([
    keepWrapping(session, worker.offline.wrapTyped(!isCurrent && !isTurnedOff()), { passwordStamp }),
    ...readPasses().map(async ({ userId }) => {
      if (userId !== user.id && (await checkStanding(userId)) === 'signed-in') deletePass(userId);
    }),
  ]);
}

/** The caller has proved this password to the server. Only a pass that `isAskedFor` overrides "off". */
export async function makePass(password: string, { isAskedFor = false } = {}): Promise<void> {
  const session = unlockedSession();
  if (!session) return;
  deletePass(session.user.id);
  if (isAskedFor || !isTurnedOff()) await keepWrapping(session, session.worker.offline.wrap(password), { isAskedFor });
}
