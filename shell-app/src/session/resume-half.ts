/** The browser's half of what lets a reload skip the password, and when the user was last active in any tab. */
import { LIMITS } from '@holdfast/contracts';

const WRAPPED_KEY = 'holdfast.resume';
const ACTIVE_AT = 'holdfast.active-at';

export function recordActivity(): void {
  localStorage.setItem(ACTIVE_AT, String(Date.now()));
}

export function keepResumeHalf(wrapped: string): void {
  recordActivity();
  localStorage.setItem(WRAPPED_KEY, wrapped);
}

export function deleteResumeHalf(): void {
  localStorage.removeItem(WRAPPED_KEY);
  localStorage.removeItem(ACTIVE_AT);
}

/** Null once the user has been idle too long. A clock that was turned back counts as idle time too. */
export function readResumeHalf(): string | null {
  const idleMs = Math.abs(Date.now() - Number(localStorage.getItem(ACTIVE_AT)));
  return idleMs < LIMITS.idleMinutes * 60_000 ? localStorage.getItem(WRAPPED_KEY) : null;
}
