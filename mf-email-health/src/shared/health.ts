import { BEST_PARTIAL_SCORE, type EmailAccount, type EmailIssue } from '@holdfast/contracts';
import { conservativeMean, isPartial } from '@holdfast/security-core';
import type { Tone } from '@holdfast/ui';

/** The score of one account, or of all accounts together. */
export interface Health {
  score: number | null;
  isPartial: boolean;
}

type Scored = Pick<EmailAccount, 'healthScore' | 'missingChecks'>;

/** A score this high says only that too little was checked, so it gets neither a colour nor a grade. */
const isCappedScore = (score: number, { isPartial }: Health) => isPartial && score >= BEST_PARTIAL_SCORE;

export function ringColour(health: Health): 'grey' | 'green' | 'yellow' | 'orange' | 'red' {
  const { score } = health;
  if (score === null || isCappedScore(score, health)) return 'grey';
  if (score >= 80) return 'green';
  if (score >= 60) return 'yellow';
  return score >= 40 ? 'orange' : 'red';
}

/** `lowest` is the label of the lowest band, which differs between one account and the overall score. */
export function healthBadges(health: Health, lowest: 'At Risk' | 'Needs Attention'): { label: string; tone: Tone }[] {
  const { score } = health;
  if (score === null) return [{ label: 'Not checked', tone: 'neutral' }];
  const partly = health.isPartial ? [{ label: 'Partly checked', tone: 'neutral' as const }] : [];
  if (isCappedScore(score, health)) return partly;
  if (score >= 80) return [{ label: 'Good', tone: 'good' }];
  return [score >= 60 ? { label: 'Fair', tone: 'warning' } : { label: lowest, tone: 'danger' }, ...partly];
}

export const healthOf = (account: Scored): Health => ({ score: account.healthScore, isPartial: isPartial(account) });

export function overallScore(accounts: readonly Scored[]): number | null {
  const results = accounts
    .map(healthOf)
    .flatMap(({ score, isPartial }) => (score === null ? [] : { value: score, isPartial }));
  return conservativeMean(results, 'lower');
}

export const overallHealth = (accounts: readonly Scored[]): Health => ({
  score: overallScore(accounts),
  isPartial: accounts.some(isPartial),
});

export const RECENT = 5;

/** The five that were found last, in the order of `issues`. */
export function mostRecent(issues: EmailIssue[]): EmailIssue[] {
  const recent = issues.toSorted((a, b) => b.detectedAt.localeCompare(a.detectedAt)).slice(0, RECENT);
  return issues.filter((issue) => recent.includes(issue));
}
