import type { SocialAccount } from '@holdfast/contracts';
import { conservativeMean, isPartial } from '@holdfast/security-core';
import type { Tone } from '@holdfast/ui';

type RiskLevel = SocialAccount['riskLevel'];
type Rated = Pick<SocialAccount, 'riskLevel' | 'missingChecks'>;

export interface RiskBadge {
  label: string;
  tone: Tone;
}

const POINTS = { high: 100, medium: 50, low: 10 };

const RISKS: Record<keyof typeof POINTS, RiskBadge> = {
  high: { label: 'High Risk', tone: 'danger' },
  medium: { label: 'Medium Risk', tone: 'warning' },
  low: { label: 'Low Risk', tone: 'good' },
};
const PARTLY: RiskBadge = { label: 'Partly checked', tone: 'neutral' };
const UNCHECKED: RiskBadge = { label: 'Not checked', tone: 'neutral' };

/** The badges for the level of one account, or of several. The first gives the colour. */
export function riskBadges(
  level: RiskLevel,
  accounts: readonly Pick<SocialAccount, 'missingChecks' | 'lastScanned'>[],
): [RiskBadge, ...RiskBadge[]] {
  if (level === 'unknown') return [accounts.some(({ lastScanned }) => lastScanned) ? PARTLY : UNCHECKED];
  return accounts.some(isPartial) ? [RISKS[level], PARTLY] : [RISKS[level]];
}

/**
 * Accounts of unknown risk are left out, since counting them as safe would flatter it. Null if that leaves none. As for
 * one account, its level is low only if every needed check has run.
 */
export function riskScore(accounts: readonly Rated[]): { percent: number; level: RiskLevel } | null {
  const results = accounts.flatMap((account) =>
    account.riskLevel === 'unknown' ? [] : { value: POINTS[account.riskLevel], isPartial: isPartial(account) },
  );
  const percent = conservativeMean(results, 'higher');
  if (percent === null) return null;
  if (percent >= 40) return { percent, level: percent >= 75 ? 'high' : 'medium' };
  return { percent, level: accounts.some(isPartial) ? 'unknown' : 'low' };
}
