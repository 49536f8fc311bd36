import { formatNumber, plural } from '@holdfast/humanize';
import { useAction, usePlatform } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import { type ReactNode, useState } from 'react';
import { TagField } from '../editor/tag-field.tsx';
import { DeleteDialog } from '../item/delete-dialog.tsx';
import { SAVE } from '../../shared/edit-options.ts';
import type { Selection } from './use-selection.ts';

function TagDialog({ ids, onClose }: { ids: string[]; onClose: () => void }) {
  const { vault, toast } = usePlatform();
  const { run } = useAction(SAVE);
  const [added, setAdded] = useState<string[]>([]);
  const [removed, setRemoved] = useState<string[]>([]);

  async function apply() {
    await vault.tag(ids, added, removed);
    toast({ title: 'Success', description: `Tags updated on ${plural(ids.length, 'item')}` });
    onClose();
  }

  return (
    <ConfirmDialog
      title={`Tag ${plural(ids.length, 'item')}`}
      confirmLabel="Apply"
      onConfirm={() => void run(apply)}
      onClose={onClose}
    >
      <TagField label="Add tags" tags={added} onChange={setAdded} />
      <TagField label="Remove tags" tags={removed} onChange={setRemoved} />
    </ConfirmDialog>
  );
}

/** What the vault does with many items at once. */
export function BulkActions({ ids, onDeleted }: { ids: string[]; onDeleted: (ids: string[]) => void }) {
  const { can } = usePlatform();
  const [dialog, setDialog] = useState<'tag' | 'delete'>();
  const show = (next?: typeof dialog) => () => {
    setDialog(next);
  };

  return (
    <>
      {can('edit') && <Button onClick={show('tag')}>Tag…</Button>}
      <Button onClick={show('delete')}>Delete…</Button>
      {dialog === 'tag' && <TagDialog ids={ids} onClose={show()} />}
      {dialog === 'delete' && <DeleteDialog target={ids} onDeleted={onDeleted} onClose={show()} />}
    </>
  );
}

/** Shown while any item is ticked. */
export function BulkBar({ selection, children }: { selection: Selection; children: ReactNode }) {
  const { ids, total, selectAll, clear } = selection;
  if (ids.length === 0) return null;
  return (
    <div className="vault-bulk" role="group" aria-label="Selection">
      <div>
        <strong role="status">{formatNumber(ids.length)} selected</strong>
        {ids.length < total && (
          <Button type="link" onClick={selectAll}>
            Select all
          </Button>
        )}
        <Button type="text" onClick={clear}>
          Clear
        </Button>
      </div>
      <div>{children}</div>
    </div>
  );
}
