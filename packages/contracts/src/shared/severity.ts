/** A problem has one severity. Every screen's label, colour and order is derived from these. */

export const FINDING_SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;
export type FindingSeverity = (typeof FINDING_SEVERITIES)[number];

/** The three levels by which alerts are filtered and social accounts are rated. */
export const SEVERITIES = ['high', 'medium', 'low'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const riskLevelOf = (severity: FindingSeverity): Severity => (severity === 'critical' ? 'high' : severity);

/** For sorting, with the most severe first. */
export const bySeverity = (a: FindingSeverity, b: FindingSeverity) =>
  FINDING_SEVERITIES.indexOf(a) - FINDING_SEVERITIES.indexOf(b);
