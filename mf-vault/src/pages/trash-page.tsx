import { sentenceFor, usePlatform } from '@holdfast/platform';
import { EmptyState, Page } from '@holdfast/ui';
import { IconButton } from '@holdfast/ui/overlays';
import { Link } from '@holdfast/ui/router';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { nameOf } from '../format.ts';
import { DeleteDialog } from '../item/delete-dialog.tsx';
import { WhenListed } from '../list/empty-states.tsx';
import { LongTable } from '../list/long-table.tsx';
import { useItemWindow } from '../list/use-item-window.ts';

export default function TrashPage() {
  const { vault, toast } = usePlatform();
  const { page, showFrom } = useItemWindow({ trashed: true, sort: 'updated' });
  const [purging, setPurging] = useState<ItemSummary>();

  async function restore(id: string) {
    try {
      await vault.restore(id);
      toast({ title: 'Success', description: 'Password has been restored' });
    } catch (error) {
      toast({ title: 'Error', description: sentenceFor(error, 'Failed to restore password'), destructive: true });
    }
  }

  const actions = (item: ItemSummary) => (
    <>
      <IconButton
        label={`Restore ${nameOf(item)}`}
        tooltip="Restore"
        icon={<Undo2 size={17} />}
        onClick={() => void restore(item.id)}
      />
      <IconButton
        label={`Delete ${nameOf(item)} forever`}
        tooltip="Delete forever"
        icon={<Trash2 size={17} />}
        onClick={() => {
          setPurging(item);
        }}
      />
    </>
  );

  return (
    <Page
      title="Trash"
      description="Deleted items wait here until you delete them for good."
      actions={<Link to="/vault">Back to Password Vault</Link>}
    >
      <div className="hf-panel">
        <WhenListed page={page} empty={<EmptyState icon={<Trash2 />}>The trash is empty.</EmptyState>}>
          {(listed) => <LongTable label="Deleted items" page={listed} showFrom={showFrom} actions={actions} />}
        </WhenListed>
      </div>
      {purging && (
        <DeleteDialog
          item={purging}
          onClose={() => {
            setPurging(undefined);
          }}
        />
      )}
    </Page>
  );
}
