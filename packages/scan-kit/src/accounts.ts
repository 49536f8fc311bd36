/** What email and social accounts have in common: a password and an address. */
import { PASSWORD_PROBLEMS } from '@holdfast/security-core';
import { LOGIN_CHECKS } from './login-checks.ts';
import type { CheckName } from './types.ts';

/**
 * No account is called safe without these. Pwned Passwords and the catalogue of breached sites are not among them,
 * since a user or an operator may turn those off.
 */
export const NEEDED_PASSWORD_CHECKS: CheckName[] = [LOGIN_CHECKS.strength, LOGIN_CHECKS.reuse, LOGIN_CHECKS.leaks];

const SHARED_TITLES = new Map<string, string>([
  ...Object.entries(PASSWORD_PROBLEMS).map(([type, { title }]) => [type, title] as const),
  ['data_breach', 'Address in a data breach'],
]);

/** `ownTitles` names the types of finding that only one service has. */
export function issueTitle(
  { type, extra }: { type: string; extra?: Record<string, string | null> },
  ownTitles: Partial<Record<string, string>>,
): string {
  if (extra?.breachSource) return `Address in the ${extra.breachSource} breach`;
  return SHARED_TITLES.get(type) ?? ownTitles[type] ?? 'Security issue';
}
