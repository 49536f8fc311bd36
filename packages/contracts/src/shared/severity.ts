/** A problem has one name and one severity. Every screen's label, colour and order is derived from these. */

export const FINDING_SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;
export type FindingSeverity = (typeof FINDING_SEVERITIES)[number];

/** The three levels by which alerts are filtered and social accounts are rated. */
export const SEVERITIES = ['high', 'medium', 'low'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const riskLevelOf = (severity: FindingSeverity): Severity => (severity === 'critical' ? 'high' : severity);

/** For sorting, with the most severe first. */
export const bySeverity = (a: FindingSeverity, b: FindingSeverity) =>
  FINDING_SEVERITIES.indexOf(a) - FINDING_SEVERITIES.indexOf(b);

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

const PAST_EVENTS: readonly string[] = ['data_breach', 'unfamiliar_sign_in', 'contact_changed'];

/** No check can clear what has already happened, so such a finding stops counting once its user has dealt with it. */
export const isPastEvent = (type: string) => PAST_EVENTS.includes(type);
