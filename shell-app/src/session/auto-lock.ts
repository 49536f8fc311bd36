/** This browser's own auto-lock time. A page that is loading must judge idle time before it has the user. */
import { idleMinutesSchema, inheritedIdleMinutes, LIMITS, sessionRoutes, type User } from '@holdfast/contracts';
import { api } from '../api.ts';

const IDLE_MINUTES = 'holdfast.idle-minutes';
const CHOICES = 'holdfast.idle-choices';

const toMinutes = (stored: string | null): number | undefined =>
  stored === null ? undefined : (idleMinutesSchema.safeParse(Number(stored)).data ?? LIMITS.idleMinutes);

const storedMinutes = () => toMinutes(localStorage.getItem(IDLE_MINUTES));

/** Minutes by user id, since people who share a browser each choose their own. */
const readChoices = () => new URLSearchParams(localStorage.getItem(CHOICES) ?? '');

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
  const choices = readChoices();
  choices.set(userId, String(minutes));
  localStorage.setItem(CHOICES, choices.toString());
  changes.dispatchEvent(new Event('storage'));
  reportActivity();
}

/** Takes up the time that this user has chosen here. Without a choice, the account's can only shorten the browser's. */
export function applyIdleMinutes({ id, idleMinutes }: User): void {
  const minutes = toMinutes(readChoices().get(id)) ?? inheritedIdleMinutes(idleMinutes, storedMinutes());
  localStorage.setItem(IDLE_MINUTES, String(minutes));
}
