import { type Check, type EmailScore, type FindingSeverity, heldBackReason } from '@holdfast/contracts';
import { ADDRESS_CHECK, type Finding, LOGIN_CHECKS } from '@holdfast/scan-kit';
import { DNS_CHECKS } from './dns/checks.ts';
import { titleOf } from './titles.ts';

const START = 100;
/** One critical issue makes an account At Risk, and one high issue makes it Fair. */
const COST: Record<FindingSeverity, number> = { critical: 45, high: 25, medium: 10, low: 3 };
/** An old address is in many breaches, which would otherwise drown out what can still be put right. */
const BREACHES_COST_AT_MOST = 45;
/** One short of Good. */
const UNTIL_CHECKED = 79;

type Line = EmailScore['lines'][number];

const sum = (lines: Line[]) => lines.reduce((total, { points }) => total + points, 0);
const cap = (label: string, points: number): Line => ({ kind: 'cap', label, points, issueId: null });
const deduction = (finding: Finding): Line => ({
  kind: 'finding',
  label: titleOf(finding),
  points: -COST[finding.severity],
  issueId: finding.id,
});

/** It goes by the last good result, so that a failure cannot take a low score out of the average. */
function hasSubstance(checks: Check[], ownsDomain: boolean): boolean {
  const telling = [...Object.values(LOGIN_CHECKS), ADDRESS_CHECK, ...(ownsDomain ? DNS_CHECKS : [])];
  return checks.some(({ name, checkedAt }) => checkedAt !== null && telling.some((check) => check.name === name));
}

function explain(checks: Check[], open: Finding[]): Line[] {
  const lines: Line[] = [{ kind: 'start', label: 'Start', points: START, issueId: null }, ...open.map(deduction)];
  const excess = -sum(open.filter(({ check }) => check === ADDRESS_CHECK.name).map(deduction)) - BREACHES_COST_AT_MOST;
  if (excess > 0) lines.push(cap(`Breaches together cost at most ${BREACHES_COST_AT_MOST}`, excess));
  const isPasswordChecked = checks.some(({ name, reason }) => name === LOGIN_CHECKS.strength.name && reason === null);
  const gap = isPasswordChecked ? heldBackReason(checks) && 'breaches are' : 'the password is';
  if (gap && sum(lines) > UNTIL_CHECKED)
    lines.push(cap(`At most ${UNTIL_CHECKED} while ${gap} not checked`, UNTIL_CHECKED - sum(lines)));
  if (sum(lines) < 0) lines.push(cap('A score does not go below 0', -sum(lines)));
  return lines;
}

export function scoreOf(
  checks: Check[],
  findings: Finding[],
  ownsDomain: boolean,
): { healthScore: number | null; score: EmailScore } {
  const open = findings.filter(({ isResolved }) => !isResolved);
  const isScored = open.length > 0 || hasSubstance(checks, ownsDomain);
  const lines = isScored ? explain(checks, open) : [];
  const checksRun = checks.filter(({ reason }) => reason === null).length;
  return { healthScore: isScored ? sum(lines) : null, score: { lines, checksRun, checksTotal: checks.length } };
}
