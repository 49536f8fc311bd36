import { describeReuse, type EmailAccount, isPartial, type ScanSummary } from '@holdfast/contracts';
import type { Toast } from '@holdfast/platform';
import { counted } from './health.ts';

/** `account` is read after the check. A result cached from an earlier look-up does not count as a check that ran. */
export function describeCheck(
  account: Pick<EmailAccount, 'score' | 'missingChecks'> | undefined,
  summary: Pick<ScanSummary, 'finished' | 'reused' | 'reusedAgeSeconds'>,
  newIssues: number,
): Toast {
  if (!summary.finished || !account)
    return { title: 'Health Check Started', description: 'Its results will appear here.' };
  const { checksRun, checksTotal } = account.score;
  const ran = `${checksRun - summary.reused} of ${checksTotal} checks ran, and found ${counted(newIssues, 'new issue')}.`;
  return {
    title: isPartial(account) ? 'Partly Checked' : 'Health Check Complete',
    description: `${ran} ${describeReuse(summary)}`.trim(),
  };
}
