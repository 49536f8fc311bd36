import type { FindingSeverity } from '@holdfast/contracts';

/** What can be wrong with a password, whether Password Health finds it or the scan of an account that uses it. */
export const PASSWORD_PROBLEMS = {
  compromised_password: { title: 'Compromised password', severity: 'critical' },
  breached_site: { title: 'Site lost passwords', severity: 'high' },
  weak_password: { title: 'Weak password', severity: 'high' },
  reused_password: { title: 'Reused password', severity: 'high' },
  /** The site was breached, and the vault does not know whether the password is older than that. */
  maybe_breached_site: { title: 'Password may predate a breach', severity: 'low' },
  medium_password: { title: 'Password could be stronger', severity: 'low' },
  old_password: { title: 'Old password', severity: 'low' },
} as const satisfies Record<string, { title: string; severity: FindingSeverity }>;
export type PasswordProblem = keyof typeof PASSWORD_PROBLEMS;

export const passwordProblemOf = (type: string) =>
  Object.hasOwn(PASSWORD_PROBLEMS, type) ? PASSWORD_PROBLEMS[type as PasswordProblem] : undefined;
