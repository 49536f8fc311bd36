import { type SocialAccount, type SocialIssue, socialRoutes } from '@holdfast/contracts';
import { useScanAction } from '@holdfast/platform';
import { groupIssues, isPartial, isPastEvent, SOCIAL_SITES, STILL_COUNTS_NOTE } from '@holdfast/security-core';
import { Badge, Button, EmptyState } from '@holdfast/ui';
import { formatTime, OutsideLink, SeverityBadge, Sources } from '@holdfast/ui/controls';
import { Link, useSubject } from '@holdfast/ui/router';
import { ShieldCheck, ShieldQuestion } from 'lucide-react';
import { riskBadges } from '../../shared/risk-score.ts';
import { checksRan, nameOf } from '../../shared/format.ts';

function NextStep({ issue: { recommendedAction, link }, account }: { issue: SocialIssue; account: SocialAccount }) {
  const { name, settings } = SOCIAL_SITES[account.platform];
  const isInVault = link?.startsWith('/');
  return (
    <div className="social-next-step">
      <p>
        <strong>Recommended action:</strong> {recommendedAction}
      </p>
      {link && (
        <p className="social-links">
          <OutsideLink url={isInVault ? settings.password : link}>{`Open ${name} settings`}</OutsideLink>
          {isInVault && <Link to={link}>Edit the login</Link>}
        </p>
      )}
    </div>
  );
}

function IssueCard({ issue, account }: { issue: SocialIssue; account: SocialAccount }) {
  const {
    id,
    type,
    title,
    findingSeverity,
    isResolved,
    isCounted,
    description,
    dateDetected,
    sources,
    checkedAt,
    resolvedAt,
    resolvedBy,
  } = issue;
  const resolve = useScanAction(
    'Resolution Failed',
    async (api) => {
      await api(socialRoutes.resolveSocialIssue, { params: { id } });
      return { title: 'Issue Resolved', description: isPastEvent(type) ? 'It no longer counts.' : STILL_COUNTS_NOTE };
    },
    'Failed to mark the issue as resolved',
  );
  const reopen = useScanAction(
    'Undo Failed',
    async (api) => {
      await api(socialRoutes.reopenSocialIssue, { params: { id } });
      return { title: 'Issue Reopened' };
    },
    'Failed to reopen the issue',
  );
  const action = isResolved ? reopen : resolve;
  return (
    <li ref={useSubject<HTMLLIElement>(id)} className="hf-panel social-issue">
      <div className="hf-row">
        <SeverityBadge severity={findingSeverity} />
        <h3>{title}</h3>
        <span className="hf-muted">{nameOf(account)}</span>
        {isResolved && isCounted && <Badge>Still found</Badge>}
      </div>
      <p>{description}</p>
      {isResolved && isCounted && <p>{STILL_COUNTS_NOTE}</p>}
      {isCounted && <NextStep issue={issue} account={account} />}
      <div className="hf-heading">
        <div className="hf-muted hf-small">
          <p>
            Source: <Sources sources={sources} />
            {isCounted && checkedAt && ` · ${formatTime(checkedAt)}`}
          </p>
          <p>Detected {formatTime(dateDetected)}</p>
          {resolvedAt && (
            <p>
              {resolvedBy === 'user' ? 'You marked it as resolved' : 'It no longer applies'} · {formatTime(resolvedAt)}
            </p>
          )}
        </div>
        {resolvedBy !== 'scan' && (
          <Button
            disabled={action.isBusy}
            onClick={() => {
              action.run();
            }}
          >
            {isResolved ? 'Undo' : 'Mark as Resolved'}
          </Button>
        )}
      </div>
    </li>
  );
}

function NoIssues({ accounts }: { accounts: SocialAccount[] }) {
  const checks = accounts.flatMap((account) => account.checks);
  const isWhole = !accounts.some(isPartial);
  const [{ label }] = riskBadges('unknown', accounts);
  return (
    <div className="hf-panel">
      <EmptyState icon={isWhole ? <ShieldCheck /> : <ShieldQuestion />}>
        <h2>{isWhole ? 'No open issues' : label}</h2>
        <p className="hf-muted">
          {isWhole
            ? `${checksRan(checks)}. A deep scan of a recent archive can tell more.`
            : `Nothing is open, but only ${checksRan(checks)}. Connected Accounts says what each account still needs.`}
        </p>
      </EmptyState>
    </div>
  );
}

export function IssueList({ accounts, issues }: { accounts: SocialAccount[]; issues: SocialIssue[] }) {
  const { open, stillFound, resolved } = groupIssues(issues);
  const cards = (label: string, some: SocialIssue[]) => (
    <ul className="social-list" aria-label={label}>
      {some.map((issue) => {
        const account = accounts.find(({ id }) => id === issue.accountId);
        return account && <IssueCard key={issue.id} issue={issue} account={account} />;
      })}
    </ul>
  );
  return (
    <div className="hf-stack">
      {open.length + stillFound.length === 0 && <NoIssues accounts={accounts} />}
      {open.length > 0 && cards('Open issues', open)}
      {stillFound.length > 0 && cards('Marked issues', stillFound)}
      {resolved.length > 0 && (
        <details className="social-fold">
          <summary>Resolved issues ({resolved.length})</summary>
          {cards('Resolved issues', resolved)}
        </details>
      )}
    </div>
  );
}
