import { isArchiveCheck, type SocialAccount } from '@holdfast/contracts';
import type { Toast } from '@holdfast/platform';
import { checksRan, count } from './words.ts';

interface Outcome {
  /** Those that were asked for, as they stand afterwards. */
  accounts: readonly Pick<SocialAccount, 'checks'>[];
  isAll: boolean;
  newIssues: number;
  finished: boolean;
}

/** An account counts as scanned only if one of its checks ran. */
export function describeOutcome({ accounts, isAll, newIssues, finished }: Outcome): Toast {
  const found = `Found ${count(newIssues, 'new issue')}`;
  if (!finished) return { title: 'Still Scanning', description: `${found} so far. The rest will appear here.` };

  const lists = accounts.map(({ checks }) => checks.filter((check) => !isArchiveCheck(check)));
  const missed = lists.filter((checks) => checks.every(({ reason }) => reason !== null)).length;
  if (missed === accounts.length) {
    const description = `No check could run. ${isAll ? 'Each' : 'The'} account says why.`;
    return { title: 'Not Checked', description, destructive: true };
  }

  const checks = lists.flat();
  const gaps = checks.some(({ reason }) => reason !== null) ? ` Only ${checksRan(checks)}.` : '';
  const whole = isAll ? 'All Accounts Scanned' : 'Account Scanned';
  const title = missed > 0 ? `${accounts.length - missed} of ${accounts.length} Accounts Scanned` : whole;
  return { title, description: `${found}.${gaps}` };
}
