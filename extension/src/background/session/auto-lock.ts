/** Idle means that the whole computer has had no input. Closing the browser clears `storage.session`, and so locks too. */
import { ApiError } from '@holdfast/contracts';
import { chooseIdleMinutes, idleMinutesOf } from './idle-time.ts';
import { lock, markActive, openSession } from './open-session.ts';
import { cancelSignIn } from './pending-sign-in.ts';

/** No shorter than the wait between two calls of `checkIdleTime`, or some input would go unseen. */
const RECENT_SECONDS = 30;

async function lockAll(): Promise<void> {
  await lock();
  await cancelSignIn();
}

/** Notes recent input. `openSession` locks once the last such note is too old, be that from idleness or from sleep. */
export async function checkIdleTime(): Promise<void> {
  const session = await openSession();
  if (!session) return;
  const state = await chrome.idle.queryState(RECENT_SECONDS);
  if (state === 'locked') await lockAll();
  else if (state === 'active') await markActive(session);
}

export async function readAutoLock(): Promise<number> {
  const session = await openSession();
  if (!session) throw new ApiError('locked');
  return idleMinutesOf(session.id, session.account.user.idleMinutes);
}

export async function setAutoLock(minutes: number): Promise<void> {
  const session = await openSession();
  if (!session) throw new ApiError('locked');
  await markActive(session);
  await chooseIdleMinutes(session.id, minutes);
}

chrome.idle.onStateChanged.addListener((state) => void (state === 'locked' ? lockAll() : checkIdleTime()));

// On macOS, and with background apps, the browser outlives its last window.
chrome.windows.onRemoved.addListener(() => {
  void chrome.windows.getAll().then((open) => (open.length === 0 ? lockAll() : undefined));
});
