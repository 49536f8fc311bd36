/** A sign-out holds in this browser at once, and stays pending until the server has heard it. */
import { accountRoutes, sessionRoutes } from '@holdfast/contracts';
import { api } from '../api.ts';
import { readPending, updatePending } from './pending.ts';
import { askServer } from './server-reachability.ts';
import { deleteWrappedKey } from './resume-state.ts';

const RELEASE_WAIT_MS = 2000;

export function markSignOutPending(): void {
  updatePending({ signOut: true, pass: undefined });
}

export const isSignOutPending = (): boolean => readPending().signOut === true;

/** Must come before any use of the session's cookie, which still works until then. */
export async function sendPendingSignOut(): Promise<void> {
  if (!isSignOutPending()) return;
  // Another tab may have been signing in at that moment.
  deleteWrappedKey();
  // Only a courtesy, so ending the session does not wait long for it.
  await Promise.race([
    api(accountRoutes.releaseDevice, {}).catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, RELEASE_WAIT_MS)),
  ]);
  await askServer(sessionRoutes.logout, {});
  updatePending({ signOut: undefined });
}
