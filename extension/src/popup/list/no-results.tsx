import { Button, EmptyState } from '@holdfast/ui';
import { KeyRound, Plus, SearchX } from 'lucide-react';
import { openTab } from '../shared/open-tab.ts';

export function EmptyVault({ server, onAdd }: { server: string; onAdd: () => void }) {
  const actions = (
    <div className="hf-row">
      <Button type="primary" onClick={onAdd}>
        Add a login
      </Button>
      <Button
        onClick={() => {
          openTab(`${server}/vault/import`);
        }}
      >
        Import
      </Button>
    </div>
  );
  return (
    <EmptyState icon={<KeyRound />} action={actions}>
      <h2>Your vault is empty</h2>
      <p className="hf-muted">
        Sign in to any site, and Holdfast offers to save the login. Or bring the ones you have.
      </p>
    </EmptyState>
  );
}

export function NothingFound() {
  return (
    <EmptyState icon={<SearchX />}>
      <h2>Nothing found</h2>
      <p className="hf-muted">Search looks at names, usernames, addresses, tags and notes.</p>
    </EmptyState>
  );
}

export function NoSiteLogin({ onAdd }: { onAdd: () => void }) {
  return (
    <div className="list-none">
      <p className="hf-muted">No login for this site yet.</p>
      <Button size="small" icon={<Plus size={14} />} onClick={onAdd}>
        Add one
      </Button>
    </div>
  );
}
