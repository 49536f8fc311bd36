/** A sign-out holds in this browser at once, and stays pending until the server has heard it. */
import { accountRoutes, biometricRoutes, sessionRoutes } from '@holdfast/contracts';
import { api } from '../api.ts';
import { thisDevice } from './device.ts';
import { readPending, updatePending } from './pending.ts';
import { askServer } from './server-reachability.ts';
import { deleteWrappedKey } from './resume-state.ts';

const RELEASE_WAIT_MS = 2000;

export function markSignOutPending(biometricUser = readPending().biometricUser): void {
  updatePending({ signOut: true, biometricUser, pass: undefined });
}

/** Closing the browser ends its session, and leaves a lock screen from which the user can still sign out. */
async function releaseDevice(): Promise<void> {
  const userId = readPending().biometricUser;
  await Promise.allSettled([
    api(accountRoutes.releaseDevice, {}),
    userId && api(biometricRoutes.releaseBiometricDevice, { body: { userId, deviceToken: thisDevice().token } }),
  ]);
}

export const isSignOutPending = (): boolean => readPending().signOut === true;

/** Must come before any use of the session's cookie, which still works until then. */
export async function sendPendingSignOut(): Promise<void> {
  if (!isSignOutPending()) return;
  // Another tab may have been signing in at that moment.
  deleteWrappedKey();
  // Only a courtesy, so ending the session does not wait long for it.
  await Promise.race([releaseDevice(), new Promise((resolve) => setTimeout(resolve, RELEASE_WAIT_MS))]);
  await askServer(sessionRoutes.logout, {});
  updatePending({ signOut: undefined, biometricUser: undefined });
}
