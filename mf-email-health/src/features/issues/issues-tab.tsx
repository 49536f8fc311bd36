import type { EmailAccount, EmailIssue } from '@holdfast/contracts';
import { Panel } from '@holdfast/ui';
import { formatTime, SeverityBadge, Sources } from '@holdfast/ui/controls';
import { useSubject } from '@holdfast/ui/router';
import { Collapsible } from '../../shared/collapsible.tsx';
import type { EmailHealth } from '../../shared/use-email-health.ts';
import { IssueActions, IssueText, NoIssues } from './issue.tsx';

function IssueLine({ issue, account }: { issue: EmailIssue; account: EmailAccount | undefined }) {
  return (
    <tr ref={useSubject<HTMLTableRowElement>(issue.id)}>
      <td>
        <SeverityBadge severity={issue.severity} />
      </td>
      <td className="email-issue">
        <strong>{issue.title}</strong>
        <IssueText issue={issue} />
        <p className="hf-muted hf-small">
          <Sources sources={issue.sources} />
        </p>
      </td>
      <td>{account?.email}</td>
      <td className="hf-muted">{formatTime(issue.resolvedAt ?? issue.detectedAt)}</td>
      <td>
        <div className="hf-row">
          {!issue.isCounted && (
            <span className="hf-muted">{issue.resolvedBy === 'user' ? 'Marked by you' : 'No longer applies'}</span>
          )}
          {issue.resolvedBy !== 'scan' && <IssueActions issue={issue} />}
        </div>
      </td>
    </tr>
  );
}

interface TableProps {
  label: string;
  lastColumns: [string, string];
  issues: EmailIssue[];
  accounts: EmailAccount[];
}

function IssueTable({ label, lastColumns, issues, accounts }: TableProps) {
  return (
    <table className="email-table" aria-label={label}>
      <thead>
        <tr>
          {['Severity', 'Issue', 'Account', ...lastColumns].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {issues.map((issue) => (
          <IssueLine key={issue.id} issue={issue} account={accounts.find(({ id }) => id === issue.accountId)} />
        ))}
      </tbody>
    </table>
  );
}

export function IssuesTab({ health: { accounts, open, stillFound, resolved } }: { health: EmailHealth }) {
  return (
    <div className="hf-stack email-issues">
      {open.length + stillFound.length === 0 && (
        <Panel title="Active Issues">
          <NoIssues accounts={accounts} />
        </Panel>
      )}
      {open.length > 0 && (
        <Panel title="Active Issues">
          <IssueTable label="Active issues" lastColumns={['Detected', 'Actions']} issues={open} accounts={accounts} />
        </Panel>
      )}
      {stillFound.length > 0 && (
        <Panel title="Marked, but Still Found">
          <IssueTable
            label="Marked issues"
            lastColumns={['Marked', 'Actions']}
            issues={stillFound}
            accounts={accounts}
          />
        </Panel>
      )}
      {resolved.length > 0 && (
        <div className="hf-panel">
          <Collapsible title={`Resolved Issues (${resolved.length})`}>
            <IssueTable
              label="Resolved issues"
              lastColumns={['Resolved', 'How']}
              issues={resolved}
              accounts={accounts}
            />
          </Collapsible>
        </div>
      )}
    </div>
  );
}
