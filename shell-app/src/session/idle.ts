import { sessionRoutes } from '@holdfast/contracts';
import { api } from '../api.ts';
import { isIdleTooLong, readWrappedKey, recordActivity } from './resume-state.ts';
import { unlockedSession } from './state.ts';

const CHECK_MS = 1000;
const REPORT_MS = 60_000;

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
    api(sessionRoutes.reportActivity, {}).catch(() => undefined);
  }

  for (const type of ['pointerdown', 'pointermove', 'keydown', 'wheel']) {
    addEventListener(type, onActivity, { capture: true, passive: true });
  }
  document.addEventListener('visibilitychange', isStillActive);
  setInterval(isStillActive, CHECK_MS);
}
