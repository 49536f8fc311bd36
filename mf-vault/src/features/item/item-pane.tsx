import { errorMessage, useAction, usePlatform, useItemsQuery, useWatched } from '@holdfast/platform';
import { Badge, Button, Loading, Notice } from '@holdfast/ui';
import { IconButton } from '@holdfast/ui/overlays';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { ArrowLeft, FolderInput, History, Pencil, Star, Trash2, Undo2, UserRoundPlus, X } from 'lucide-react';
import { useId } from 'react';
import { QUICK_EDIT } from '../../shared/edit-options.ts';
import { formatTime, nameOf } from '../../shared/format.ts';
import { SendLinkButton } from '../link/send-link.tsx';
import { useRestore } from '../trash/use-restore.ts';
import { targetsFor } from '../vaults/move-dialog.tsx';
import { isOwn, isViewOnly, isWritable, useVaults, useNeedsPlan } from '../vaults/use-vaults.ts';
import { VaultMark } from '../vaults/vault-mark.tsx';
import { ItemView } from './item-view.tsx';
import { SiteIcon } from './site-icon.tsx';
import { StatusBadges } from './status-badges.tsx';
import { usePaneFocus } from './use-pane-focus.ts';

export interface PaneActions {
  onDialog: (dialog: { kind: 'edit' | 'delete' | 'history' | 'move' | 'share'; id: string }) => void;
  /** Offered for an item in the trash. */
  onPurge?: (item: ItemSummary) => void;
  onRestored?: (ids: string[]) => void;
}

function MainActions({ item, onDialog, onRestored }: PaneActions & { item: ItemSummary }) {
  const { items } = usePlatform();
  const needsPlan = useNeedsPlan()(item.vault);
  const { run } = useAction(QUICK_EDIT);
  const restore = useRestore(onRestored);
  const { id, favorite } = item;
  if (!isWritable(item)) return null;
  if (item.deletedAt) {
    return (
      <Button
        type="primary"
        icon={<Undo2 size={16} />}
        onClick={() => {
          restore([id]);
        }}
      >
        Restore
      </Button>
    );
  }
  return (
    <>
      {!needsPlan && (
        <IconButton
          label={favorite ? 'Remove from Favorites' : 'Add to Favorites'}
          icon={<Star size={18} className={favorite ? 'vault-starred' : undefined} />}
          onClick={() => void run(() => items.update(id, { favorite: !favorite }))}
        />
      )}
      <Button
        icon={<UserRoundPlus size={15} />}
        onClick={() => {
          onDialog({ kind: 'share', id });
        }}
      >
        Share
      </Button>
      <Button
        icon={<Pencil size={15} />}
        onClick={() => {
          onDialog({ kind: 'edit', id });
        }}
      >
        Edit
      </Button>
    </>
  );
}

function RareActions({ item, onDialog, onPurge }: PaneActions & { item: ItemSummary }) {
  const { id, damage, deletedAt } = item;
  const canGoElsewhere = targetsFor(useVaults(), [item.vault]).length > 0;
  return (
    <div className="hf-row vault-pane-foot">
      <Button
        type="text"
        icon={<History size={16} />}
        onClick={() => {
          onDialog({ kind: 'history', id });
        }}
      >
        History
      </Button>
      {!damage && !deletedAt && canGoElsewhere && (
        <Button
          type="text"
          icon={<FolderInput size={16} />}
          onClick={() => {
            onDialog({ kind: 'move', id });
          }}
        >
          {isViewOnly(item) ? 'Copy to…' : 'Move…'}
        </Button>
      )}
      {isWritable(item) && !deletedAt && (
        <Button
          type="text"
          icon={<Trash2 size={16} />}
          onClick={() => {
            onDialog({ kind: 'delete', id });
          }}
        >
          Delete
        </Button>
      )}
      {isWritable(item) && deletedAt && onPurge && (
        <Button
          type="text"
          icon={<Trash2 size={16} />}
          onClick={() => {
            onPurge(item);
          }}
        >
          Delete forever…
        </Button>
      )}
    </div>
  );
}

function TrashNotice({ item: { deletedAt, isMoved } }: { item: ItemSummary }) {
  if (!isMoved) return <Notice>In the trash since {formatTime(deletedAt)}.</Notice>;
  return (
    <Notice>
      Moved to another vault on {formatTime(deletedAt)}. This original has its earlier passwords or files, and stays
      until you delete it.
    </Notice>
  );
}

function Unopened({ error }: { error: unknown }) {
  const { loaded, syncing } = useWatched(usePlatform().syncStatus);
  // A link may name an item that is still on its way to this device.
  if (!error || !loaded || syncing) return <Loading label="Opening the item…" />;
  return <Notice title="This item cannot be opened">{errorMessage(error, 'Failed to decrypt password')}</Notice>;
}

interface Props extends PaneActions {
  id: string;
  /** It fills the screen, in place of the list. */
  isPage: boolean;
  onClose: () => void;
}

/** Give it the item's id as its key, so that nothing of one item ever shows under another's name. */
export function ItemPane({ id, isPage, onClose, ...actions }: Props) {
  const { data, error } = useItemsQuery(['details', id], (items) => items.details(id));
  const details = error ? undefined : data;
  const item = details?.summary;
  const titleId = useId();
  const pane = usePaneFocus(id, Boolean(data ?? error), onClose);
  const Title = isPage ? 'h1' : 'h2';

  return (
    <section ref={pane} className="vault-pane" tabIndex={-1} aria-labelledby={titleId}>
      <div className="vault-pane-bar">
        {isPage ? (
          <Button type="text" aria-label="Back to list" icon={<ArrowLeft size={18} />} onClick={onClose}>
            Back
          </Button>
        ) : (
          <IconButton label="Close item" tooltip="Close" icon={<X size={18} />} onClick={onClose} />
        )}
        {item && <MainActions item={item} {...actions} />}
      </div>
      {details && item ? (
        <div className="hf-stack vault-pane-body">
          <div className="vault-pane-title">
            <SiteIcon item={item} />
            <div>
              <Title id={titleId} dir="auto">
                {nameOf(item)}
              </Title>
              {!isOwn(item) && (
                <div className="vault-whereabouts">
                  <VaultMark item={item} />
                  {isViewOnly(item) && <Badge>View only</Badge>}
                </div>
              )}
              <StatusBadges item={item} />
            </div>
          </div>
          {item.deletedAt && <TrashNotice item={item} />}
          <ItemView details={details} />
          <SendLinkButton details={details} />
          <RareActions item={item} {...actions} />
        </div>
      ) : (
        <div className="vault-pane-body">
          <span id={titleId} hidden>
            Item
          </span>
          <Unopened error={error} />
        </div>
      )}
    </section>
  );
}
