import type { EmailAccount, ScanSummary } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import type { Toast } from '@holdfast/platform';
import { describeReuse, isPartial } from '@holdfast/security-core';

/** `account` is read after the check. A result cached from an earlier look-up does not count as a check that ran. */
export function describeCheck(
  account: Pick<EmailAccount, 'score' | 'missingChecks'> | undefined,
  summary: Pick<ScanSummary, 'finished' | 'reused' | 'reusedAgeSeconds'>,
  newIssues: number,
): Toast {
  if (!summary.finished || !account)
    return { title: 'Health Check Started', description: 'Its results will appear here.' };
  const { checksRun, checksTotal } = account.score;
  const ran = `${checksRun - summary.reused} of ${checksTotal} checks ran, and found ${newIssues === 0 ? 'no new issues' : plural(newIssues, 'new issue')}.`;
  return {
    title: isPartial(account) ? 'Partly Checked' : 'Health Check Complete',
    description: `${ran} ${describeReuse(summary)}`.trim(),
  };
}
