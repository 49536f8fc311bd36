/**
 * The account key under the server's resume key, which lets a reload skip the password, and when the user was last
 * active in any tab.
 */
import { readIdleMinutes } from './auto-lock.ts';

const WRAPPED_KEY = 'holdfast.resume';
const ACTIVE_AT = 'holdfast.active-at';

export function recordActivity(): void {
  localStorage.setItem(ACTIVE_AT, String(Date.now()));
}

export function saveWrappedKey(wrapped: string): void {
  localStorage.setItem(WRAPPED_KEY, wrapped);
}

export function deleteWrappedKey(): void {
  localStorage.removeItem(WRAPPED_KEY);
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
