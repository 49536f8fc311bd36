/** Asks the server whether this device may keep its offline passes. That needs no session and no key. */
import { accountRoutes, type DeviceStatus } from '@holdfast/contracts';
import { atom } from 'jotai';
import { thisDevice } from '../session/device.ts';
import { askServer } from '../session/reach.ts';
import { store } from '../session/state.ts';
import { deletePass, passOf, readPasses } from './stored-pass.ts';

/** Users whom the server says that it never had. This device may hold the only copy of their vaults. */
export const lostAccountsAtom = atom<readonly string[]>([]);

/** Deletes the user's pass only on the server's own word that this device was signed out. Undefined is no answer. */
export async function checkStanding(userId: string): Promise<DeviceStatus | undefined> {
  const asked = passOf(userId);
  const body = { userId, deviceToken: thisDevice().token, signedInAt: asked?.signedInAt };
  const answer = await askServer(accountRoutes.getDeviceStanding, { body }).catch(() => undefined);
  if (!answer) return undefined;
  // A late answer says nothing about a pass from a later sign-in.
  if (answer.standing === 'signed-out' && asked && passOf(userId)?.wrappedKey === asked.wrappedKey) deletePass(userId);
  store.set(lostAccountsAtom, (lost) => [
    ...lost.filter((id) => id !== userId),
    ...(answer.standing === 'unknown' ? [userId] : []),
  ]);
  return answer.standing;
}

/** Checks every pass but that of `exceptUserId`. Resolves to whether the device was signed out of any account. */
export async function checkPasses(exceptUserId?: string): Promise<boolean> {
  const passes = readPasses().filter(({ userId }) => userId !== exceptUserId);
  return (await Promise.all(passes.map(({ userId }) => checkStanding(userId)))).includes('signed-out');
}
