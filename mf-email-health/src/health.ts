import type { EmailAccount, EmailIssue } from '@holdfast/contracts';
import type { Tone } from '@holdfast/ui';

export function ringColour(score: number | null): 'grey' | 'green' | 'yellow' | 'orange' | 'red' {
  if (score === null) return 'grey';
  if (score >= 80) return 'green';
  if (score >= 60) return 'yellow';
  return score >= 40 ? 'orange' : 'red';
}

/** An account and the whole have different words for the lowest band. */
export function standingOf(score: number | null, lowest: 'At Risk' | 'Needs Attention'): { word: string; tone: Tone } {
  if (score === null) return { word: 'Not checked', tone: 'neutral' };
  if (score >= 80) return { word: 'Good', tone: 'good' };
  return score >= 60 ? { word: 'Fair', tone: 'warning' } : { word: lowest, tone: 'danger' };
}

export function overallScore(accounts: Pick<EmailAccount, 'healthScore'>[]): number | null {
  const scores = accounts.flatMap(({ healthScore }) => healthScore ?? []);
  return scores.length > 0 ? Math.round(scores.reduce((sum, score) => sum + score) / scores.length) : null;
}

export function latestFirst(issues: EmailIssue[], time: 'detectedAt' | 'resolvedAt'): EmailIssue[] {
  return issues.toSorted((a, b) => (b[time] ?? '').localeCompare(a[time] ?? ''));
}

/** The five that were found last, in the order of `issues`. */
export function mostRecent(issues: EmailIssue[]): EmailIssue[] {
  const recent = latestFirst(issues, 'detectedAt').slice(0, 5);
  return issues.filter((issue) => recent.includes(issue));
}

export const counted = (count: number, noun: string) =>
  `${count === 0 ? 'no' : count} ${noun}${count === 1 ? '' : 's'}`;
