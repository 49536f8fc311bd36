import { formatNumber, plural } from '@holdfast/humanize';
import { useAction, usePlatform } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import { useState } from 'react';
import { TagField } from '../editor/tag-field.tsx';
import { DeleteDialog } from '../item/delete-dialog.tsx';
import { SAVE } from '../../shared/edit-options.ts';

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

interface Props {
  ids: string[];
  total: number;
  onSelectAll: () => void;
  onClear: () => void;
}

export function BulkBar({ ids, total, onSelectAll, onClear }: Props) {
  const { can } = usePlatform();
  const [dialog, setDialog] = useState<'tag' | 'delete'>();
  const show = (next?: typeof dialog) => () => {
    setDialog(next);
  };

  return (
    <div className="hf-row vault-bulk" role="group" aria-label="Selection">
      <strong role="status">{formatNumber(ids.length)} selected</strong>
      {ids.length < total && (
        <Button type="link" onClick={onSelectAll}>
          Select all
        </Button>
      )}
      {can('edit') && <Button onClick={show('tag')}>Tag…</Button>}
      <Button onClick={show('delete')}>Delete…</Button>
      <Button type="text" onClick={onClear}>
        Clear
      </Button>
      {dialog === 'tag' && <TagDialog ids={ids} onClose={show()} />}
      {dialog === 'delete' && <DeleteDialog target={ids} onDeleted={onClear} onClose={show()} />}
    </div>
  );
}
