import { accountRoutes, sessionRoutes } from '@holdfast/contracts';
import { api } from '../api.ts';
import { askServer } from './reach.ts';
import { readResumeHalf } from './resume-half.ts';

const RELEASE_WAIT_MS = 2000;

let isOwed = false;

export async function tellOfSignOut(): Promise<void> {
  isOwed = true;
  // Only a courtesy, so ending the session does not wait long for it.
  await Promise.race([
    api(accountRoutes.releaseDevice, {}).catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, RELEASE_WAIT_MS)),
  ]);
  await askServer(sessionRoutes.logout, {});
  isOwed = false;
}

export function noteSignIn(): void {
  isOwed = false;
}

/** Finishes a sign-out that the server missed, unless someone has signed in since, in any tab. */
export async function settleSignOut(): Promise<void> {
  if (readResumeHalf() !== null) noteSignIn();
  if (isOwed) await tellOfSignOut();
}
