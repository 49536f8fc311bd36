import {
  BEST_PARTIAL_SCORE,
  type Check,
  type EmailAccount,
  type EmailScore,
  type FindingSeverity,
} from '@holdfast/contracts';
import { ADDRESS_CHECK, type Finding, LOGIN_CHECKS, NEEDED_PASSWORD_CHECKS } from '@holdfast/scan-kit';
import { missingChecksOf } from '@holdfast/security-core';
import { DNS_CHECKS } from '../dns/checks.ts';
import { titleOf } from '../issues/titles.ts';

const START = 100;
/** One critical issue makes an account At Risk, and one high issue makes it Fair. */
const COST: Record<FindingSeverity, number> = { critical: 45, high: 25, medium: 10, low: 3 };
/** An old address is in many breaches, which would otherwise drown out what can still be put right. */
const BREACHES_COST_AT_MOST = 45;
const NEEDED = [...NEEDED_PASSWORD_CHECKS, ADDRESS_CHECK];
/** The records that say whether mail arrives and can be forged. The rest only harden its transport. */
const NEEDED_OF_OWN_DOMAIN = DNS_CHECKS.filter(({ name }) => ['dns-mx', 'dns-spf', 'dns-dmarc'].includes(name));

type Line = EmailScore['lines'][number];

const sum = (lines: Line[]) => lines.reduce((total, { points }) => total + points, 0);
const cap = (label: string, points: number): Line => ({ kind: 'cap', label, points, issueId: null });
const deduction = (finding: Finding): Line => ({
  kind: 'finding',
  label: `${titleOf(finding)}${finding.isResolved ? ' (marked, but still found)' : ''}`,
  points: -COST[finding.severity],
  issueId: finding.id,
});

/** It goes by the last good result, so that a failure cannot take a low score out of the average. */
function hasScorableCheck(checks: Check[], ownsDomain: boolean): boolean {
  const scorable = [...Object.values(LOGIN_CHECKS), ADDRESS_CHECK, ...(ownsDomain ? DNS_CHECKS : [])];
  return checks.some(({ name, checkedAt }) => checkedAt !== null && scorable.some((check) => check.name === name));
}

function explain(counted: Finding[], isPartial: boolean): Line[] {
  const lines: Line[] = [{ kind: 'start', label: 'Start', points: START, issueId: null }, ...counted.map(deduction)];
  const breaches = counted.filter(({ check }) => check === ADDRESS_CHECK.name);
  const excess = -sum(breaches.map(deduction)) - BREACHES_COST_AT_MOST;
  if (excess > 0) lines.push(cap(`Breaches together cost at most ${BREACHES_COST_AT_MOST}`, excess));
  if (isPartial && sum(lines) > BEST_PARTIAL_SCORE)
    lines.push(cap(`At most ${BEST_PARTIAL_SCORE} while only partly checked`, BEST_PARTIAL_SCORE - sum(lines)));
  if (sum(lines) < 0) lines.push(cap('A score does not go below 0', -sum(lines)));
  return lines;
}

export function scoreOf(
  checks: Check[],
  findings: Finding[],
  ownsDomain: boolean,
): Pick<EmailAccount, 'healthScore' | 'score' | 'missingChecks'> {
  const counted = findings.filter(({ isCounted }) => isCounted);
  const missingChecks = missingChecksOf(checks, [...NEEDED, ...(ownsDomain ? NEEDED_OF_OWN_DOMAIN : [])]);
  const isScored = counted.length > 0 || hasScorableCheck(checks, ownsDomain);
  const lines = isScored ? explain(counted, missingChecks.length > 0) : [];
  const checksRun = checks.filter(({ reason }) => reason === null).length;
  return {
    healthScore: isScored ? sum(lines) : null,
    score: { lines, checksRun, checksTotal: checks.length },
    missingChecks,
  };
}
