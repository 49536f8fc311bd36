import { usePlatform, useWatched } from '@holdfast/platform';
import { Button, EmptyState, Loading } from '@holdfast/ui';
import { LinkButton } from '@holdfast/ui/router';
import { CloudOff, KeyRound, Plus, SearchX, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import './list.css';

export function AddButton({ primary = true, onClick }: { primary?: boolean; onClick: () => void }) {
  return (
    <Button type={primary ? 'primary' : 'default'} icon={<Plus size={17} />} onClick={onClick}>
      Add Password
    </Button>
  );
}

export function EmptyVault({ onAdd }: { onAdd: () => void }) {
  return (
    <EmptyState
      icon={<KeyRound />}
      action={
        <div className="hf-row vault-invitation">
          <AddButton primary={false} onClick={onAdd} />
          <LinkButton to="/vault/import" icon={<Upload size={16} />}>
            Import from another manager
          </LinkButton>
        </div>
      }
    >
      <p>No passwords found. Add your first password to get started.</p>
      <p className="hf-muted">Each one is encrypted in this browser before it is saved, so only you can read it.</p>
    </EmptyState>
  );
}

export function NoMatches({ search, action }: { search: string; action?: ReactNode }) {
  return (
    <EmptyState icon={<SearchX />} action={action}>
      No passwords found matching &quot;{search}&quot;
    </EmptyState>
  );
}

interface Props<Page> {
  page: Page | undefined;
  empty: ReactNode;
  children: (page: Page) => ReactNode;
}

/** A vault that has not arrived is never shown as an empty one. */
export function WhenLoaded<Page extends { total: number }>({ page, empty, children }: Props<Page>) {
  const { syncStatus, sync } = usePlatform();
  const { loaded, error } = useWatched(syncStatus);
  if (page && page.total > 0) return children(page);
  if (page && loaded) return empty;
  if (loaded || !error) return <Loading label="Opening your vault…" />;
  return (
    <EmptyState icon={<CloudOff />} action={<Button onClick={() => void sync()}>Retry</Button>}>
      <p>Your vault has not reached this device yet.</p>
      <p className="hf-muted">{error.message}</p>
    </EmptyState>
  );
}
