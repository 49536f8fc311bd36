import { LIMITS } from '@holdfast/contracts';
import { useAction, usePlatform } from '@holdfast/platform';
import { Button, EmptyState, Page } from '@holdfast/ui';
import { IconButton } from '@holdfast/ui/overlays';
import { Link } from '@holdfast/ui/router';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { nameOf } from '../shared/format.ts';
import { DeleteDialog } from '../features/item/delete-dialog.tsx';
import { WhenLoaded } from '../features/list/empty-states.tsx';
import { LongTable } from '../features/list/long-table.tsx';
import { useWindow } from '../features/list/use-window.ts';
import { QUICK_EDIT } from '../shared/edit-options.ts';

const TRASHED = { trashed: true, sort: 'updated' } as const;

export default function TrashPage() {
  const { vault, toast } = usePlatform();
  const { run } = useAction(QUICK_EDIT);
  const { page, showFrom } = useWindow(['trash'], 50, (offset, limit) => vault.list(TRASHED, offset, limit));
  const [purging, setPurging] = useState<ItemSummary | string[]>();

  async function restore(id: string) {
    await vault.restore(id);
    toast({ title: 'Success', description: 'Restored from the trash' });
  }

  const actions = (item: ItemSummary) => (
    <>
      <IconButton
        label={`Restore ${nameOf(item)}`}
        tooltip="Restore"
        icon={<Undo2 size={17} />}
        onClick={() => void run(() => restore(item.id))}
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
      description={`Items are deleted for good after ${LIMITS.trashDays} days here.`}
      actions={
        <>
          <Link to="/vault">Back to Password Vault</Link>
          <Button disabled={!page?.total} onClick={() => void vault.ids(TRASHED).then(setPurging)}>
            Empty Trash
          </Button>
        </>
      }
    >
      <div className="hf-panel">
        <WhenLoaded page={page} empty={<EmptyState icon={<Trash2 />}>The trash is empty.</EmptyState>}>
          {(listed) => <LongTable label="Deleted items" page={listed} showFrom={showFrom} actions={actions} />}
        </WhenLoaded>
      </div>
      {purging && (
        <DeleteDialog
          target={purging}
          forever
          onClose={() => {
            setPurging(undefined);
          }}
        />
      )}
    </Page>
  );
}
