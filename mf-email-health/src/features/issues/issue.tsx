import type { EmailAccount, EmailIssue } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import { STILL_COUNTS_NOTE } from '@holdfast/security-core';
import { Badge, Button, EmptyState, Row } from '@holdfast/ui';
import { formatTime, SeverityBadge, Sources } from '@holdfast/ui/controls';
import { LinkButton } from '@holdfast/ui/router';
import { Inbox } from 'lucide-react';
import { useReopenIssue, useResolveIssue } from '../../shared/use-email-health.ts';

export function IssueText({ issue }: { issue: EmailIssue }) {
  return (
    <>
      <p>{issue.description}</p>
      {issue.isResolved && issue.isCounted && <p>You marked it as resolved. {STILL_COUNTS_NOTE}</p>}
      {issue.isCounted && <p className="hf-muted">Next step: {issue.recommendedAction}</p>}
    </>
  );
}

export function IssueActions({ issue }: { issue: EmailIssue }) {
  const [resolve, reopen] = [useResolveIssue(issue), useReopenIssue(issue)];
  const action = issue.isResolved ? reopen : resolve;
  return (
    <>
      {issue.isCounted && issue.link?.startsWith('/') && <LinkButton to={issue.link}>Edit Login</LinkButton>}
      <Button
        disabled={action.isBusy}
        onClick={() => {
          action.run();
        }}
      >
        {issue.isResolved ? 'Undo' : 'Resolve'}
      </Button>
    </>
  );
}

/** `account` is given where the list has the issues of several. */
export function IssueRow({ issue, account }: { issue: EmailIssue; account?: EmailAccount }) {
  return (
    <Row
      title={issue.title}
      badges={
        <>
          <SeverityBadge severity={issue.severity} />
          {issue.isResolved && <Badge>Still found</Badge>}
        </>
      }
      actions={<IssueActions issue={issue} />}
    >
      <IssueText issue={issue} />
      <p className="hf-muted hf-small">
        {account && `${account.email} · `}
        <Sources sources={issue.sources} /> · {formatTime(issue.detectedAt)}
      </p>
    </Row>
  );
}

export function NoIssues({ accounts }: { accounts: EmailAccount[] }) {
  const missed = accounts.reduce((sum, { score }) => sum + score.checksTotal - score.checksRun, 0);
  return (
    <EmptyState icon={<Inbox />}>
      <h3>No active issues</h3>
      <p className="hf-muted">
        {missed > 0 ? `But ${plural(missed, 'check')} did not run. Email Accounts says why.` : 'Every check has run.'}
      </p>
    </EmptyState>
  );
}
