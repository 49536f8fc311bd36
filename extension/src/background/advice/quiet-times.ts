import { hashPassword, type VaultKeys } from '@holdfast/crypto';
import type { IndexedItem } from '@holdfast/vault-core';

const DAY_MS = 24 * 3_600_000;
export const QUIET_MS = { afterShown: DAY_MS, afterDismissed: 30 * DAY_MS };

/** Until when each topic is not raised again. */
export type QuietTimes = Partial<Record<string, number>>;

/**
 * A new password, or news that the old one has leaked, is another topic. It is a keyed hash, since it is kept on disk,
 * where it must not show which logins are at risk.
 */
export const topicOf = (keys: VaultKeys, { id, passwordChangedAt = '', exposed }: IndexedItem): string =>
  hashPassword(keys, ['advice', id, passwordChangedAt, exposed ? 'exposed' : ''].join(' '));

export const isQuiet = (times: QuietTimes, topic: string): boolean => (times[topic] ?? 0) > Date.now();

/** Also drops the times that have passed. */
export function withQuiet(times: QuietTimes, topic: string, forMs: number): QuietTimes {
  const running = Object.entries(times).filter(([each]) => isQuiet(times, each));
  return { ...Object.fromEntries(running), [topic]: Date.now() + forMs };
}
