import { MAX_EMAIL_ACCOUNTS } from '@holdfast/contracts';
import { Button } from '@holdfast/ui';
import { Plus } from 'lucide-react';
import type { EmailHealth } from '../../shared/use-email-health.ts';
import { AccountCard } from './account-card.tsx';

export function AccountsTab({
  health: { accounts, open, stillFound },
  onAdd,
}: {
  health: EmailHealth;
  onAdd: () => void;
}) {
  return (
    <div className="hf-stack">
      {accounts.map((account) => (
        <AccountCard
          key={account.id}
          account={account}
          issues={[...open, ...stillFound].filter(({ accountId }) => accountId === account.id)}
          isAlone={accounts.length === 1}
        />
      ))}
      <div className="hf-row">
        <Button icon={<Plus size={16} />} disabled={accounts.length >= MAX_EMAIL_ACCOUNTS} onClick={onAdd}>
          Add Another Email Account
        </Button>
        <span className="hf-muted hf-small">
          {accounts.length} of {MAX_EMAIL_ACCOUNTS} accounts
        </span>
      </div>
    </div>
  );
}
