/** While unlocked, a timer keeps the worker running, so that sync is live. An alarm brings it back, and runs while locked too. */
import { checkIdleTime } from './auto-lock.ts';
import { catchUp, checkIn } from './follow-server.ts';
import { listAccounts } from './known-accounts.ts';
import { onLock, onUnlock, openSession } from './open-session.ts';
import { readPendingSignIn } from './pending-sign-in.ts';
import { showInToolbar } from './toolbar.ts';

const ALARM = 'session';
/** A browser ends a worker that has called no extension API for 30 seconds. */
const KEEP_ALIVE_MS = 20_000;

let keepAlive: ReturnType<typeof setInterval> | undefined;

/** Sets the timers and the toolbar for the state that the session is now in. */
export async function followState(): Promise<void> {
  await navigator.locks.request('session-timers', async () => {
    const isUnlocked = (await openSession()) !== undefined;
    if (isUnlocked) keepAlive ??= setInterval(() => void checkIdleTime(), KEEP_ALIVE_MS);
    else {
      clearInterval(keepAlive);
      keepAlive = undefined;
    }
    const [accounts, pending] = [await listAccounts(), await readPendingSignIn()];
    const hasWork =
      pending !== undefined || accounts.some(({ status }) => ['signed-in', 'signing-out'].includes(status));
    if (!hasWork) await chrome.alarms.clear(ALARM);
    else if (!(await chrome.alarms.getAll()).some(({ name }) => name === ALARM))
      await chrome.alarms.create(ALARM, { periodInMinutes: 0.5 });
    await showInToolbar();
  });
}

const follow = () => void followState();

onLock(follow);
onUnlock(follow);
chrome.runtime.onStartup.addListener(follow);
chrome.alarms.onAlarm.addListener(({ name }) => {
  if (name === ALARM) void checkIdleTime().then(checkIn).then(follow);
});
addEventListener('online', () => void catchUp());
// Each new worker opens the vault at once, which also sends what the last one left unsent.
follow();
