import { SOCIAL_SITES, type SocialAccount, type SocialIssue, socialRoutes } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Button, EmptyState } from '@holdfast/ui';
import { formatTime, OutsideLink, SeverityBadge, Sources } from '@holdfast/ui/controls';
import { Link } from '@holdfast/ui/router';
import { ShieldCheck, ShieldQuestion } from 'lucide-react';
import { useAction } from './use-action.ts';
import { checksRan, nameOf } from './words.ts';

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
  const { api } = usePlatform();
  const { id, severity, description, dateDetected, sources, checkedAt, resolvedAt, resolvedBy } = issue;
  const resolve = useAction(
    async () => {
      await api(socialRoutes.resolveSocialIssue, { params: { id } });
      return { title: 'Issue Resolved', description: 'It returns only if its cause goes and comes back.' };
    },
    { title: 'Resolution Failed', description: 'Failed to mark the issue as resolved' },
  );
  return (
    <li className="hf-panel social-issue">
      <div className="hf-row">
        <SeverityBadge severity={severity} />
        <h3>{nameOf(account)}</h3>
      </div>
      <p>{description}</p>
      {!resolvedAt && <NextStep issue={issue} account={account} />}
      <div className="hf-heading">
        <div className="hf-muted hf-small">
          <p>
            Source: <Sources sources={sources} />
            {!resolvedAt && checkedAt && ` · ${formatTime(checkedAt)}`}
          </p>
          <p>Detected {formatTime(dateDetected)}</p>
          {resolvedAt && (
            <p>
              {resolvedBy === 'user' ? 'You marked it as resolved' : 'Its cause is gone'} · {formatTime(resolvedAt)}
            </p>
          )}
        </div>
        {!resolvedAt && (
          <Button
            disabled={resolve.isPending}
            onClick={() => {
              resolve.mutate();
            }}
          >
            Mark as Resolved
          </Button>
        )}
      </div>
    </li>
  );
}

function NoIssues({ accounts }: { accounts: SocialAccount[] }) {
  const checks = accounts.flatMap((account) => account.checks);
  const isChecked = accounts.some(({ riskLevel }) => riskLevel !== 'unknown');
  return (
    <div className="hf-panel">
      <EmptyState icon={isChecked ? <ShieldCheck /> : <ShieldQuestion />}>
        <h2>{isChecked ? 'No open issues' : 'Not checked'}</h2>
        <p className="hf-muted">
          {isChecked
            ? `${checksRan(checks)}. A deep scan of a recent archive can tell more.`
            : 'Link a login or an email address to an account and scan it. What the scan finds appears here.'}
        </p>
      </EmptyState>
    </div>
  );
}

export function IssueList({ accounts, issues }: { accounts: SocialAccount[]; issues: SocialIssue[] }) {
  const open = issues.filter(({ isResolved }) => !isResolved);
  const resolved = issues
    .filter(({ isResolved }) => isResolved)
    .sort((a, b) => (b.resolvedAt ?? '').localeCompare(a.resolvedAt ?? ''));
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
      {open.length > 0 ? cards('Open issues', open) : <NoIssues accounts={accounts} />}
      {resolved.length > 0 && (
        <details className="social-fold">
          <summary>Resolved issues ({resolved.length})</summary>
          {cards('Resolved issues', resolved)}
        </details>
      )}
    </div>
  );
}
