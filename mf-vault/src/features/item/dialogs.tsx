import { errorMessage, usePlatform, useVaultQuery, useWatched } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { Dialog, DialogActions } from '@holdfast/ui/overlays';
import { LinkButton } from '@holdfast/ui/router';
import { ItemEditor } from '../editor/item-editor.tsx';
import { DeleteDialog } from './delete-dialog.tsx';
import { HistoryDialog } from './history-dialog.tsx';
import { ItemDialog } from './item-dialog.tsx';
import { TemporaryDialog } from './temporary-dialog.tsx';

type Kind = 'view' | 'edit' | 'delete' | 'history' | 'temporary';
export type OpenDialog = { kind: 'add' } | { kind: Kind; id: string };

interface Props {
  dialog: OpenDialog | undefined;
  onChange: (dialog: OpenDialog | undefined) => void;
}

function UnavailableDialog({ title, reason, onClose }: { title: string; reason: string; onClose: () => void }) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{reason}</p>
      <DialogActions>
        <Button onClick={onClose}>OK</Button>
      </DialogActions>
    </Dialog>
  );
}

function NeedsPlan({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="You have no plan" onClose={onClose}>
      <p>Adding and editing need a plan. You can always open, copy and delete what is in your vault.</p>
      <DialogActions>
        <Button onClick={onClose}>Not now</Button>
        <LinkButton type="primary" to="/payment/premium">
          See plans
        </LinkButton>
      </DialogActions>
    </Dialog>
  );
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

function Editor({ id, onClose }: { id: string; onClose: () => void }) {
  const { data, error } = useVaultQuery(['open', id], (vault) => vault.open(id));
  return data ? <ItemEditor editing={data} onClose={onClose} /> : <CannotOpen error={error} onClose={onClose} />;
}

function Viewer({ id, kind, onChange }: { id: string; kind: Kind; onChange: Props['onChange'] }) {
  const { data, error } = useVaultQuery(['details', id], (vault) => vault.details(id));
  const goTo = (next?: Kind) => () => {
    onChange(next && { kind: next, id });
  };
  if (!data || error) return <CannotOpen error={error} onClose={goTo()} />;
  if (kind === 'delete') return <DeleteDialog target={data.summary} onClose={goTo()} />;
  if (kind === 'temporary') return <TemporaryDialog item={data.summary} onClose={goTo()} />;
  if (kind === 'history') return <HistoryDialog id={id} onClose={goTo('view')} />;
  return <ItemDialog details={data} goTo={goTo} />;
}

/** Whichever of an item's dialogs is open. */
export function ItemDialogs({ dialog, onChange }: Props) {
  const { can } = usePlatform();
  const onClose = () => {
    onChange(undefined);
  };
  if (!dialog) return null;
  if (['add', 'edit', 'temporary'].includes(dialog.kind) && !can('edit')) return <NeedsPlan onClose={onClose} />;
  if (dialog.kind === 'add') return <ItemEditor onClose={onClose} />;
  if (dialog.kind === 'edit') return <Editor key={dialog.id} id={dialog.id} onClose={onClose} />;
  return <Viewer key={dialog.id} id={dialog.id} kind={dialog.kind} onChange={onChange} />;
}
