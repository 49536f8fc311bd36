import '../shared/email-health.css';
import { MAX_EMAIL_ACCOUNTS } from '@holdfast/contracts';
import { errorMessage } from '@holdfast/platform';
import { Button, EmptyState, Loading, Notice, Page, Tabs } from '@holdfast/ui';
import { useTabParam } from '@holdfast/ui/router';
import { MailCheck, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { AccountsTab } from '../features/accounts/accounts-tab.tsx';
import { AddDialog } from '../features/accounts/add-dialog.tsx';
import { BestPractices } from '../features/overview/best-practices.tsx';
import { IssuesTab } from '../features/issues/issues-tab.tsx';
import { Overview } from '../features/overview/overview.tsx';
import { type EmailHealth, useEmailHealth } from '../shared/use-email-health.ts';

const KEYS = ['overview', 'accounts', 'issues'] as const;
const LABELS = { overview: 'Overview', accounts: 'Email Accounts', issues: 'Security Issues' };

function NoAccounts({ action }: { action: ReactNode }) {
  return (
    <div className="hf-panel">
      <EmptyState icon={<MailCheck />} action={action}>
        <h2>No email accounts yet</h2>
        <p className="hf-muted">
          Add one to learn whether its password is weak, reused or leaked, whether the address is in a known breach, and
          how well its domain is protected.
        </p>
      </EmptyState>
    </div>
  );
}

export default function EmailHealthPage() {
  const { data, error, isPending, refetch } = useEmailHealth();
  const [tab, setTab] = useTabParam(KEYS);
  const [isAdding, setAdding] = useState(false);
  const count = data?.accounts.length ?? 0;
  const startAdding = () => {
    setAdding(true);
  };
  const addButton = (
    <Button type="primary" icon={<Plus size={16} />} disabled={count >= MAX_EMAIL_ACCOUNTS} onClick={startAdding}>
      Add Email Account
    </Button>
  );

  function contentOf(health: EmailHealth) {
    if (count === 0) return <NoAccounts action={addButton} />;
    if (tab === 'accounts') return <AccountsTab health={health} onAdd={startAdding} />;
    return tab === 'issues' ? <IssuesTab health={health} /> : <Overview health={health} onShow={setTab} />;
  }

  return (
    <Page
      title="Email Password Health"
      description="Your mailbox can reset your other passwords, so it is the account to guard best."
      actions={count > 0 && addButton}
    >
      {error && (
        <Notice
          tone="danger"
          title="An error occurred loading email health data"
          action={<Button onClick={() => void refetch()}>Retry</Button>}
        >
          {errorMessage(error, 'Please try again.')}
        </Notice>
      )}
      {isPending && <Loading label="Loading email health…" />}
      {data && (
        <Tabs
          activeKey={tab}
          onChange={setTab}
          items={KEYS.map((key) => ({ key, label: LABELS[key], children: key === tab && contentOf(data) }))}
        />
      )}
      {!isPending && <BestPractices />}
      {isAdding && (
        <AddDialog
          onClose={() => {
            setAdding(false);
          }}
          onAdded={() => {
            setAdding(false);
            setTab('accounts');
          }}
        />
      )}
    </Page>
  );
}
