/** This browser's own auto-lock time. A page that is loading must judge idle time before it has the user. */
import { idleMinutesSchema, inheritedIdleMinutes, LIMITS, sessionRoutes, type User } from '@holdfast/contracts';
import { api } from '../api.ts';

const IDLE_MINUTES = 'holdfast.idle-minutes';
const CHOSEN_BY = 'holdfast.idle-chosen-by';

function storedMinutes(): number | undefined {
  const stored = localStorage.getItem(IDLE_MINUTES);
  return stored === null ? undefined : (idleMinutesSchema.safeParse(Number(stored)).data ?? LIMITS.idleMinutes);
}

export const readIdleMinutes = (): number => storedMinutes() ?? LIMITS.idleMinutes;

const changes = new EventTarget();

/** In this tab or another. Returns the function that stops it. */
export function watchIdleMinutes(onChange: () => void): () => void {
  const watching = new AbortController();
  for (const source of [window, changes]) source.addEventListener('storage', onChange, { signal: watching.signal });
  return () => {
    watching.abort();
  };
}

/** Has the server keep the session's resume key for this browser's time, from now. The page locks whatever it does. */
export function reportActivity(): void {
  api(sessionRoutes.reportActivity, { query: { idleMinutes: readIdleMinutes() } }).catch(() => undefined);
}

export function chooseIdleMinutes(userId: string, minutes: number): void {
  localStorage.setItem(IDLE_MINUTES, String(minutes));
  localStorage.setItem(CHOSEN_BY, userId);
  changes.dispatchEvent(new Event('storage'));
  reportActivity();
}

/** Does nothing where this user has chosen a time. */
export function inheritIdleMinutes({ id, idleMinutes }: User): void {
  if (localStorage.getItem(CHOSEN_BY) === id) return;
  localStorage.setItem(IDLE_MINUTES, String(inheritedIdleMinutes(idleMinutes, storedMinutes())));
  localStorage.removeItem(CHOSEN_BY);
}
