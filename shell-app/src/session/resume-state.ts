/**
 * The account key under the server's resume key, which lets a reload skip the password, and when the user was last
 * active in any tab.
 */
import { readIdleMinutes } from './auto-lock.ts';

const WRAPPED_KEY = 'holdfast.resume';
const ACTIVE_AT = 'holdfast.active-at';
const LONGEST_LAG_MS = 10_000;

/** Each change to the wrapped key is announced here, because `localStorage` may show it to other tabs only later. */
const changes = new BroadcastChannel('holdfast-resume');
let caughtUp = Promise.resolve();

function untilStored(wrapped: string | null): Promise<void> {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(LONGEST_LAG_MS);
    const check = (event?: StorageEvent) => {
      // The event's own value counts too, since a later change may have arrived with it.
      const hasPassed = event?.key === WRAPPED_KEY && event.newValue === wrapped;
      if (hasPassed || signal.aborted || localStorage.getItem(WRAPPED_KEY) === wrapped) resolve();
    };
    addEventListener('storage', check, { signal });
    signal.onabort = () => {
      check();
    };
    check();
  });
}

changes.onmessage = ({ data }: MessageEvent<string | null>) => {
  caughtUp = untilStored(data);
};

export function recordActivity(): void {
  localStorage.setItem(ACTIVE_AT, String(Date.now()));
}

export function saveWrappedKey(wrapped: string): void {
  localStorage.setItem(WRAPPED_KEY, wrapped);
  changes.postMessage(wrapped);
}

export function deleteWrappedKey(): void {
  localStorage.removeItem(WRAPPED_KEY);
  changes.postMessage(null);
}

export function forgetActivity(): void {
  localStorage.removeItem(ACTIVE_AT);
}

/** A clock that was turned back counts as idle time too, and so does a lock in any tab. */
export function isIdleTooLong(): boolean {
  const idleMs = Math.abs(Date.now() - Number(localStorage.getItem(ACTIVE_AT)));
  return !(idleMs < readIdleMinutes() * 60_000);
}

export const readWrappedKey = (): string | null => (isIdleTooLong() ? null : localStorage.getItem(WRAPPED_KEY));

/** For opening or locking by the key. An outdated reading would undo what the user has just done in another tab. */
export async function readLatestWrappedKey(): Promise<string | null> {
  await caughtUp;
  return readWrappedKey();
}
