/** Each browser and each extension keeps its own auto-lock time. */
import * as z from 'zod';
import { LIMITS } from '../shared/limits.ts';

export const idleMinutesSchema = z.int().min(1).max(LIMITS.maxIdleMinutes);

const CHOICES = [1, 5, 15, 30, 60, 240, LIMITS.maxIdleMinutes];

/** With their labels. `current` may be a time that was set through the API. */
export function autoLockChoices(current: number): (readonly [minutes: string, label: string])[] {
  const count = (amount: number, unit: string) => (amount === 0 ? '' : `${amount} ${unit}${amount === 1 ? '' : 's'}`);
  return [...new Set([...CHOICES, current])]
    .sort((a, b) => a - b)
    .map((minutes) => [
      String(minutes),
      `${count(Math.floor(minutes / 60), 'hour')} ${count(minutes % 60, 'minute')}`.trim(),
    ]);
}

/** The time of a device where the user has chosen none. The account's can start it and shorten it, but never lengthen it. */
export const inheritedIdleMinutes = (accountMinutes: number, deviceMinutes: number = LIMITS.maxIdleMinutes): number =>
  Math.max(1, Math.min(accountMinutes, deviceMinutes));
