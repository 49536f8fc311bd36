import type { ScanSummary, SocialAccount } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import type { Toast } from '@holdfast/platform';
import { describeReuse, isArchiveCheck } from '@holdfast/security-core';

interface Outcome extends Pick<ScanSummary, 'newIssues' | 'finished' | 'reused' | 'reusedAgeSeconds'> {
  /** The accounts that were to be scanned, read again after the scan. */
  accounts: readonly Pick<SocialAccount, 'checks'>[];
  isAll: boolean;
}

/** An account counts as scanned only if one of its checks has an answer. An earlier answer is not a check that ran. */
export function describeOutcome({ accounts, isAll, newIssues, finished, ...reuse }: Outcome): Toast {
  const found = `Found ${plural(newIssues, 'new issue')}`;
  if (!finished) return { title: 'Still Scanning', description: `${found} so far. The rest will appear here.` };

  const lists = accounts.map(({ checks }) => checks.filter((check) => !isArchiveCheck(check)));
  const missed = lists.filter((checks) => checks.every(({ reason }) => reason !== null)).length;
  if (missed === accounts.length) {
    const description = `No check could run. ${isAll ? 'Each' : 'The'} account says why.`;
    return { title: 'Not Checked', description, destructive: true };
  }

  const checks = lists.flat();
  const ran = checks.filter(({ reason }) => reason === null).length - reuse.reused;
  if (ran === 0) return { title: 'Not Checked Again', description: describeReuse(reuse) };
  const gaps = ran < checks.length ? ` Only ${ran} of ${plural(checks.length, 'check')} ran.` : '';
  const whole = isAll ? 'All Accounts Scanned' : 'Account Scanned';
  const title = missed > 0 ? `${accounts.length - missed} of ${accounts.length} Accounts Scanned` : whole;
  return { title, description: `${found}.${gaps} ${describeReuse(reuse)}`.trim() };
}
