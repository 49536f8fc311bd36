import { plural } from '@holdfast/humanize';
import { usePlatform, useVaultQuery, useWatched } from '@holdfast/platform';
import { Button, EmptyState, Page } from '@holdfast/ui';
import { LinkButton, useNavigate, useSearchParams } from '@holdfast/ui/router';
import type { ItemFilter } from '@holdfast/vault-core/items';
import { Download, SearchX, Trash2, Upload } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { RatingNotice } from '../features/health/rating-notice.tsx';
import { ItemDialogs, type OpenDialog } from '../features/item/dialogs.tsx';
import { BulkBar } from '../features/list/bulk-bar.tsx';
import { AddButton, EmptyVault, WhenLoaded } from '../features/list/empty-states.tsx';
import { Filters, type View } from '../features/list/filters.tsx';
import { LongTable } from '../features/list/long-table.tsx';
import { CopyButton, RowMenu } from '../features/list/row-actions.tsx';
import { SearchBox } from '../features/list/search-box.tsx';
import type { RowOptions } from '../features/list/table.tsx';
import { useSelection } from '../features/list/use-selection.ts';
import { useWindow } from '../features/list/use-window.ts';
import { useLinkedDialog } from '../features/item/use-linked-dialog.ts';

function useHighlight(filter: ItemFilter) {
  const { set } = usePlatform().search;
  const id = useSearchParams()[0].get('highlight');
  const { data: index = -1 } = useVaultQuery(['index', id, id && filter], async (vault) =>
    id ? vault.indexOf(filter, id) : -1,
  );

  // An earlier search must not hide the item that a link points to.
  useEffect(() => {
    if (id) set('');
  }, [id, set]);

  return id ? { id, index } : undefined;
}

function Listing({ onDialog }: { onDialog: (dialog: OpenDialog) => void }) {
  const platform = usePlatform();
  const search = useWatched(platform.search);
  const [view, setView] = useState<View>({});
  const filter = { ...view, search };
  const { page, showFrom } = useWindow(['list', filter], 50, async (offset, limit) => ({
    ...(await platform.vault.list(filter, offset, limit)),
    search,
  }));
  const highlight = useHighlight(filter);
  const selection = useSelection(filter);
  const row = useMemo<RowOptions>(
    () => ({
      onOpen({ id }) {
        onDialog({ kind: 'view', id });
      },
      actions: (item) => (
        <>
          <CopyButton item={item} />
          <RowMenu item={item} onDialog={onDialog} />
        </>
      ),
    }),
    [onDialog],
  );

  const empty = search.trim() ? (
    <EmptyState icon={<SearchX />}>No passwords found matching &quot;{search}&quot;</EmptyState>
  ) : (view.type ?? view.tag ?? view.favorite) ? (
    <EmptyState icon={<SearchX />}>No items of this kind yet.</EmptyState>
  ) : (
    <EmptyVault
      onAdd={() => {
        onDialog({ kind: 'add' });
      }}
    />
  );

  return (
    <>
      <div className="hf-panel">
        <div className="vault-toolbar">
          <SearchBox label="Filter the vault" value={search} onChange={platform.search.set} />
          <Filters view={view} onChange={setView} />
          <span className="hf-muted vault-count" role="status">
            {page && page.total > 0 && plural(page.total, 'item')}
          </span>
        </div>
        <WhenLoaded page={page} empty={empty}>
          {(listed) => (
            <LongTable
              label="Passwords"
              page={listed}
              showFrom={showFrom}
              highlight={highlight}
              selection={selection.ticks}
              {...row}
            />
          )}
        </WhenLoaded>
      </div>
      {selection.ids.length > 0 && (
        <BulkBar
          ids={selection.ids}
          total={selection.total}
          onSelectAll={selection.selectAll}
          onClear={selection.clear}
        />
      )}
    </>
  );
}

export default function VaultPage() {
  const { openExport } = usePlatform();
  const [dialog, setDialog] = useLinkedDialog();
  const navigate = useNavigate();
  const actions = (
    <>
      <Button icon={<Trash2 size={16} />} onClick={() => void navigate('/vault/trash')}>
        Trash
      </Button>
      <LinkButton to="/vault/import" icon={<Upload size={16} />}>
        Import
      </LinkButton>
      <Button icon={<Download size={16} />} onClick={openExport}>
        Export
      </Button>
      <AddButton
        onClick={() => {
          setDialog({ kind: 'add' });
        }}
      />
    </>
  );

  return (
    <Page title="Password Vault" description="Encrypted on your device. Only you can open it." actions={actions}>
      <RatingNotice />
      <Listing onDialog={setDialog} />
      <ItemDialogs dialog={dialog} onChange={setDialog} />
    </Page>
  );
}
