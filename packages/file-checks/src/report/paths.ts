import { SCAN_LIMITS } from '@holdfast/contracts';

/** The end of a path says the most. */
export function truncatePath(text: string): string {
  return text.length > SCAN_LIMITS.pathLength ? `…${text.slice(1 - SCAN_LIMITS.pathLength)}` : text;
}

/** A name cannot break a line, or show its letters in another order than they have. */
export function printablePath(text: string): string {
  return truncatePath(text).replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\ufffd');
}
