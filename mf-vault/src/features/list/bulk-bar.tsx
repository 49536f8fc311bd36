import { formatNumber, plural } from '@holdfast/humanize';
import { useAction, usePlatform } from '@holdfast/platform';
import { Button } from '@holdfast/ui';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import { type ReactNode, useState } from 'react';
import { TagField } from '../editor/tag-field.tsx';
import { DeleteDialog } from '../item/delete-dialog.tsx';
import { SAVE } from '../../shared/edit-options.ts';
import { targetsFor } from '../vaults/move-dialog.tsx';
import { useNeedsPlan, useVaults, useVaultsOf } from '../vaults/use-vaults.ts';
import type { Selection } from './use-selection.ts';

function TagDialog({ ids, onClose }: { ids: string[]; onClose: () => void }) {
  const { items, toast } = usePlatform();
  const { run } = useAction(SAVE);
  const [added, setAdded] = useState<string[]>([]);
  const [removed, setRemoved] = useState<string[]>([]);

  async function apply() {
    await items.tag(ids, added, removed);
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

interface BulkProps {
  ids: string[];
  onDeleted: (ids: string[]) => void;
  onMove: (ids: string[]) => void;
}

/** What the vault does with many items at once. */
export function BulkActions({ ids, onDeleted, onMove }: BulkProps) {
  const { can } = usePlatform();
  const [dialog, setDialog] = useState<'tag' | 'delete'>();
  const sources = useVaultsOf(ids);
  const canChange = sources?.every(({ canEdit }) => canEdit);
  const needsPlan = useNeedsPlan();
  const canGoElsewhere = targetsFor(useVaults(), sources).length > 0;
  const show = (next?: typeof dialog) => () => {
    setDialog(next);
  };

  return (
    <>
      {canChange && !sources?.some(needsPlan) && <Button onClick={show('tag')}>Tag…</Button>}
      {canGoElsewhere && can('edit') && (
        <Button
          onClick={() => {
            onMove(ids);
          }}
        >
          {canChange ? 'Move…' : 'Copy to…'}
        </Button>
      )}
      {canChange && <Button onClick={show('delete')}>Delete…</Button>}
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
