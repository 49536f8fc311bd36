import { reportActivity } from './auto-lock.ts';
import { isIdleTooLong, readWrappedKey, recordActivity } from './resume-state.ts';
import { unlockedSession } from './state.ts';

const CHECK_MS = 1000;
const REPORT_MS = 60_000;
/**
 * A finger that scrolls sends `touchmove` and no `pointermove`, a screen reader may send only `click`, and dictation only
 * `input`. `scroll` is left out, since the page can cause it.
 */
const ACTIVITY = ['pointerdown', 'pointermove', 'touchmove', 'click', 'keydown', 'input', 'wheel'];

/** Only the user counts as activity: syncing does not keep a vault open. */
export function watchIdleTime(onIdle: () => void): void {
  let [recordedAt, reportedAt] = [0, 0];

  function isStillActive(): boolean {
    const session = unlockedSession();
    if (!session) return false;
    if (session.isOffline ? !isIdleTooLong() : readWrappedKey() !== null) return true;
    onIdle();
    return false;
  }

  function onActivity(): void {
    const now = Date.now();
    // Checked first, because no timer runs while a laptop sleeps, and waking it is activity.
    if (Math.abs(now - recordedAt) < CHECK_MS || !isStillActive()) return;
    recordedAt = now;
    recordActivity();
    if (Math.abs(now - reportedAt) < REPORT_MS) return;
    reportedAt = now;
    reportActivity();
  }

  for (const type of ACTIVITY) {
    addEventListener(type, onActivity, { capture: true, passive: true });
  }
  document.addEventListener('visibilitychange', isStillActive);
  setInterval(isStillActive, CHECK_MS);
}
