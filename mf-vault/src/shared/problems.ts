import { bySeverity, PASSWORD_PROBLEMS, type PasswordProblem, riskLevelOf } from '@holdfast/contracts';
import type { Tone } from '@holdfast/ui';

/** The vault's short word for each problem. Its colour and its order come from its severity. */
const LABELS: Record<PasswordProblem, string> = {
  compromised_password: 'At Risk',
  breached_site: 'Site Breached',
  weak_password: 'Weak',
  reused_password: 'Reused',
  maybe_breached_site: 'Age Unknown',
  medium_password: 'Medium',
  old_password: 'Old',
};

export interface Look {
  label: string;
  tone: Tone;
}

const severityOf = (problem: PasswordProblem) => PASSWORD_PROBLEMS[problem].severity;

export function lookOf(problem: PasswordProblem): Look {
  return { label: LABELS[problem], tone: riskLevelOf(severityOf(problem)) === 'high' ? 'danger' : 'warning' };
}

/** The most severe first. */
export const PROBLEMS = (Object.keys(LABELS) as PasswordProblem[]).sort((a, b) =>
  bySeverity(severityOf(a), severityOf(b)),
);

export function lookOfStrength(strength: string | null | undefined): Look {
  if (!strength) return { label: 'Not checked', tone: 'neutral' };
  if (strength === 'strong') return { label: 'Strong', tone: 'good' };
  return lookOf(strength === 'medium' ? 'medium_password' : 'weak_password');
}
