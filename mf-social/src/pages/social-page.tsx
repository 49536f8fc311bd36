import { type Api, socialRoutes } from '@holdfast/contracts';
import { errorMessage, useScanQuery } from '@holdfast/platform';
import { Button, EmptyState, Loading, Notice, Page, Tabs } from '@holdfast/ui';
import { useTabParam } from '@holdfast/ui/router';
import { RefreshCw, Users } from 'lucide-react';
import { useState } from 'react';
import { AccountCard } from '../features/accounts/account-card.tsx';
import { ConnectForm } from '../features/connect/connect-form.tsx';
import { IssueList } from '../features/issues/issue-list.tsx';
import { Summary } from '../features/overview/summary.tsx';
import { useScan } from '../features/scan/use-scan.ts';
import '../shared/social.css';

const MAX_EXPANDED_ACCOUNTS = 3;

async function readSocial(api: Api) {
  const [accounts, issues] = await Promise.all([
    api(socialRoutes.listSocialAccounts, {}),
    api(socialRoutes.listSocialIssues, {}),
  ]);
  return { accounts, issues, counted: issues.filter(({ isCounted }) => isCounted) };
}

function NoAccounts({ onConnect }: { onConnect: () => void }) {
  const action = (
    <Button type="primary" onClick={onConnect}>
      Connect an Account
    </Button>
  );
  return (
    <div className="hf-panel">
      <EmptyState icon={<Users />} action={action}>
        <h2>No accounts connected</h2>
        <p className="hf-muted">
          Connect one to learn whether its password is weak, reused or leaked, and whether its email address is in a
          breach. A username is all that it takes to start.
        </p>
      </EmptyState>
    </div>
  );
}

export default function SocialPage() {
  const { data, error, isPending, refetch } = useScanQuery(['social-page'], readSocial);
  const { progress, isBusy, scanOne, scanAll } = useScan();
  const [tab, setTab] = useTabParam(['accounts', 'issues', 'connect']);
  const goTo = (key: string) => () => {
    setTab(key);
  };

  // A refused form keeps what was typed while the user looks at another tab. A new key empties it.
  const [formKey, setFormKey] = useState(0);
  const onConnected = () => {
    setFormKey(formKey + 1);
    setTab('accounts');
  };

  function content(pane: string) {
    if (!data) return isPending && <Loading label="Loading your accounts…" />;
    const { accounts, issues, counted } = data;
    if (pane === 'connect') return <ConnectForm key={formKey} accounts={accounts} onConnected={onConnected} />;
    if (accounts.length === 0) return <NoAccounts onConnect={goTo('connect')} />;
    if (pane === 'issues') return <IssueList accounts={accounts} issues={issues} />;
    return (
      <div className="hf-stack">
        {accounts.map((account) => (
          <AccountCard
            key={account.id}
            account={account}
            issues={counted.filter(({ accountId }) => accountId === account.id)}
            progress={progress[account.id]}
            isCompact={accounts.length > MAX_EXPANDED_ACCOUNTS}
            onScan={scanOne}
            onShowIssues={goTo('issues')}
          />
        ))}
      </div>
    );
  }

  const tabs = [
    { key: 'accounts', label: 'Connected Accounts' },
    { key: 'issues', label: data ? `Security Issues (${data.counted.length})` : 'Security Issues' },
    { key: 'connect', label: 'Connect New Account' },
  ];
  const scanButton = (
    <Button
      type="primary"
      icon={<RefreshCw size={16} className={isBusy ? 'hf-spinning' : undefined} />}
      disabled={isBusy || !data?.accounts.length}
      onClick={() => {
        if (data) scanAll(data.accounts);
      }}
    >
      Scan All Accounts
    </Button>
  );

  return (
    <Page
      title="Social Media Security"
      description="See how well each of your accounts is protected."
      actions={scanButton}
    >
      {error && (
        <Notice
          tone="danger"
          title={data ? 'This page may be out of date' : 'Your accounts could not be loaded'}
          action={<Button onClick={() => void refetch()}>Retry</Button>}
        >
          {errorMessage(error, 'Something went wrong. Please try again.')}
        </Notice>
      )}
      <Summary accounts={data?.accounts} counted={data?.counted} />
      <Tabs
        activeKey={tab}
        onChange={setTab}
        items={tabs.map(({ key, label }) => ({
          key,
          label,
          children: (key === tab || (key === 'connect' && data)) && content(key),
        }))}
      />
    </Page>
  );
}
