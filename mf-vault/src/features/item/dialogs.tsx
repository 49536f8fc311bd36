import { errorMessage, usePlatform, useItemsQuery, useWatched } from '@holdfast/platform';
import { Navigate } from '@holdfast/ui/router';
import type { ReactNode } from 'react';
import { ItemEditor } from '../editor/item-editor.tsx';
import { HistoryDialog } from '../history/history-dialog.tsx';
import { ShareDialog } from '../share/share-dialog.tsx';
import { MoveDialog, type OnMoved } from '../vaults/move-dialog.tsx';
import { DeleteDialog } from './delete-dialog.tsx';
import { NeedsPlan, SharedOnly } from './needs-plan.tsx';
import { TemporaryDialog } from './temporary-dialog.tsx';
import { UnavailableDialog } from './unavailable-dialog.tsx';

/** `view` is no dialog: it goes to the item in the vault. */
type Kind = 'view' | 'edit' | 'delete' | 'history' | 'temporary' | 'move' | 'share';
export type OpenDialog = { kind: 'add' } | { kind: Kind; id: string };

interface Props {
  dialog: OpenDialog | undefined;
  onChange: (dialog: OpenDialog | undefined) => void;
  onDeleted?: (ids: string[]) => void;
  onMoved?: OnMoved;
}

function CannotOpen({ error, onClose }: { error: unknown; onClose: () => void }) {
  const { loaded, syncing } = useWatched(usePlatform().syncStatus);
  // A link may name an item that is still on its way to this device.
  if (!error || !loaded || syncing) return null;
  return (
    <UnavailableDialog
      title="This item cannot be opened"
      reason={errorMessage(error, 'Failed to decrypt password')}
      onClose={onClose}
    />
  );
}

function Editor({ id, ...editor }: { id: string; onClose: () => void; onSaved: (id: string) => void }) {
  const { data, error } = useItemsQuery(['open', id], (items) => items.open(id));
  return data ? <ItemEditor editing={data} {...editor} /> : <CannotOpen error={error} onClose={editor.onClose} />;
}

interface ItemActionProps extends Pick<Props, 'onDeleted' | 'onMoved'> {
  id: string;
  kind: Exclude<Kind, 'view' | 'edit'>;
  onClose: () => void;
}

function ItemAction({ id, kind, onClose, onDeleted, onMoved }: ItemActionProps) {
  const { data, error } = useItemsQuery(['details', id], (items) => items.details(id));
  if (!data || error) return <CannotOpen error={error} onClose={onClose} />;
  if (kind === 'delete') return <DeleteDialog target={data.summary} onDeleted={onDeleted} onClose={onClose} />;
  if (kind === 'move') return <MoveDialog target={data.summary} onMoved={onMoved} onClose={onClose} />;
  if (kind === 'share') return <ShareDialog item={data.summary} onMoved={onMoved} onClose={onClose} />;
  if (kind === 'temporary') return <TemporaryDialog item={data.summary} onClose={onClose} />;
  return <HistoryDialog id={id} onClose={onClose} />;
}

/** Whichever of an item's dialogs is open. */
export function ItemDialogs({ dialog, onChange, ...handlers }: Props) {
  const { can } = usePlatform();
  const onClose = () => {
    onChange(undefined);
  };
  const onSaved = (id: string) => {
    onChange({ kind: 'view', id });
  };
  if (!dialog) return null;
  const editorFor = (id: string | undefined, editor: ReactNode) =>
    can('edit') ? (
      editor
    ) : (
      <SharedOnly key={id} id={id} onClose={onClose}>
        {editor}
      </SharedOnly>
    );
  if (dialog.kind === 'add') return editorFor(undefined, <ItemEditor onClose={onClose} onSaved={onSaved} />);
  const { kind, id } = dialog;
  if (kind === 'view') return <Navigate to={`/vault?view=${id}`} />;
  if (kind === 'edit') return editorFor(id, <Editor key={id} id={id} onClose={onClose} onSaved={onSaved} />);
  if (['temporary', 'move', 'share'].includes(kind) && !can('edit')) return <NeedsPlan onClose={onClose} />;
  return <ItemAction key={id} id={id} kind={kind} onClose={onClose} {...handlers} />;
}
