import { usePlatform } from '@holdfast/platform';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { useMutation } from '@tanstack/react-query';
import { nameOf } from '../format.ts';

/** Moves an item to the trash, or deletes for good one that is there already. */
export function DeleteDialog({ item, onClose }: { item: ItemSummary; onClose: () => void }) {
  const { vault, toast } = usePlatform();
  const isFinal = item.deletedAt !== null;
  const remove = useMutation({
    mutationFn: () => (isFinal ? vault.purge(item.id) : vault.trash(item.id)),
    onSuccess() {
      toast({ title: 'Success', description: 'Password has been deleted successfully' });
      onClose();
    },
    onError() {
      toast({ title: 'Error', description: 'Failed to delete password', destructive: true });
    },
  });

  return (
    <ConfirmDialog
      title={isFinal ? 'Delete Forever' : 'Delete Password'}
      confirmLabel={isFinal ? 'Delete Forever' : 'Delete'}
      danger
      busy={remove.isPending}
      onConfirm={remove.mutate}
      onClose={onClose}
    >
      <p className="vault-wrap">
        Are you sure you want to delete <strong>{nameOf(item)}</strong>?{' '}
        {isFinal ? 'Its history goes with it, and this cannot be undone.' : 'You can restore it from the trash.'}
      </p>
    </ConfirmDialog>
  );
}
