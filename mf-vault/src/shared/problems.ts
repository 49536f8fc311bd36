import { bySeverity, riskLevelOf } from '@holdfast/contracts';
import { PASSWORD_PROBLEMS, type PasswordProblem } from '@holdfast/security-core';
import type { Tone } from '@holdfast/ui';

/** The label of each problem. Its colour and its order come from its severity. */
const LABELS: Record<PasswordProblem, string> = {
  compromised_password: 'At Risk',
  breached_site: 'Site Breached',
  weak_password: 'Weak',
  reused_password: 'Reused',
  maybe_breached_site: 'Age Unknown',
  medium_password: 'Medium',
  old_password: 'Old',
};

export interface BadgeStyle {
  label: string;
  tone: Tone;
}

const severityOf = (problem: PasswordProblem) => PASSWORD_PROBLEMS[problem].severity;

export function problemBadge(problem: PasswordProblem): BadgeStyle {
  return { label: LABELS[problem], tone: riskLevelOf(severityOf(problem)) === 'high' ? 'danger' : 'warning' };
}

/** The most severe first. */
export const PROBLEMS = (Object.keys(LABELS) as PasswordProblem[]).sort((a, b) =>
  bySeverity(severityOf(a), severityOf(b)),
);

export function strengthBadge(strength: string | null | undefined): BadgeStyle {
  if (!strength) return { label: 'Not checked', tone: 'neutral' };
  if (strength === 'strong') return { label: 'Strong', tone: 'good' };
  return problemBadge(strength === 'medium' ? 'medium_password' : 'weak_password');
}
