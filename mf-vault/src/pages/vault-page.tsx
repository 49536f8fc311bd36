import { usePlatform, useVaultQuery, useWatched } from '@holdfast/platform';
import { Button, EmptyState, Input, Page } from '@holdfast/ui';
import { useNavigate, useSearchParams } from '@holdfast/ui/router';
import { Search, SearchX, Trash2 } from 'lucide-react';
import { useEffect } from 'react';
import { formatCount } from '../format.ts';
import { ItemDialogs } from '../item/dialogs.tsx';
import { AddButton, EmptyVault, WhenListed } from '../list/empty-states.tsx';
import { LongTable } from '../list/long-table.tsx';
import { CopyButton, RowMenu } from '../list/row-actions.tsx';
import { useItemWindow } from '../list/use-item-window.ts';
import { useLinkedDialog } from './use-linked-dialog.ts';

function useHighlight(search: string) {
  const { set } = usePlatform().search;
  const id = useSearchParams()[0].get('highlight');
  const { data: index = -1 } = useVaultQuery(['index', id, id && search], async (vault) =>
    id ? vault.indexOf({ search }, id) : -1,
  );

  // An earlier search must not hide the item that a link points to.
  useEffect(() => {
    if (id) set('');
  }, [id, set]);

  return id ? { id, index } : undefined;
}

export default function VaultPage() {
  const platform = usePlatform();
  const search = useWatched(platform.search);
  const { page, showFrom } = useItemWindow({ search });
  const highlight = useHighlight(search);
  const [dialog, setDialog] = useLinkedDialog();
  const navigate = useNavigate();
  const add = () => {
    setDialog({ kind: 'add' });
  };

  const actions = (
    <>
      <Button icon={<Trash2 size={16} />} onClick={() => void navigate('/vault/trash')}>
        Trash
      </Button>
      <AddButton onClick={add} />
    </>
  );
  const empty = search.trim() ? (
    <EmptyState icon={<SearchX />}>No passwords found matching &quot;{search}&quot;</EmptyState>
  ) : (
    <EmptyVault onAdd={add} />
  );

  return (
    <Page title="Password Vault" description="Encrypted on your device. Only you can open it." actions={actions}>
      <div className="hf-panel">
        <div className="vault-toolbar">
          <Input
            aria-label="Filter the vault"
            placeholder="Search passwords..."
            prefix={<Search size={16} className="hf-muted" />}
            value={search}
            onChange={({ target }) => {
              platform.search.set(target.value);
            }}
          />
          <span className="hf-muted" role="status">
            {page && page.total > 0 && formatCount(page.total)}
          </span>
        </div>
        <WhenListed page={page} empty={empty}>
          {(listed) => (
            <LongTable
              label="Passwords"
              page={listed}
              showFrom={showFrom}
              highlight={highlight}
              onOpen={({ id }) => {
                setDialog({ kind: 'view', id });
              }}
              actions={(item) => (
                <>
                  <CopyButton item={item} />
                  <RowMenu item={item} onDialog={setDialog} />
                </>
              )}
            />
          )}
        </WhenListed>
      </div>
      <ItemDialogs dialog={dialog} onChange={setDialog} />
    </Page>
  );
}
