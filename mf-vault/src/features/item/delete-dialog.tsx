import { LIMITS } from '@holdfast/contracts';
import { usePlatform, useSingleFlight } from '@holdfast/platform';
import { ConfirmDialog } from '@holdfast/ui/overlays';
import type { ItemSummary } from '@holdfast/vault-core/items';
import { useMutation } from '@tanstack/react-query';
import { formatCount, nameOf, nounFor } from '../../shared/format.ts';
import { useAttempt } from '../../shared/use-attempt.ts';

interface Props {
  /** One item, or the ids of several. */
  target: ItemSummary | string[];
  forever?: boolean;
  onDeleted?: () => void;
  onClose: () => void;
}

export function DeleteDialog({ target, forever = false, onDeleted, onClose }: Props) {
  const { vault, toast, offerUndo } = usePlatform();
  const attempt = useAttempt();
  const isOne = !Array.isArray(target);
  const [ids, noun, name] = isOne
    ? [[target.id], nounFor(target.type), nameOf(target)]
    : [target, 'Items', formatCount(target.length)];

  const once = useSingleFlight();
  const remove = useMutation({
    mutationFn: () => (forever ? vault.purge(ids) : vault.trash(ids)),
    onSuccess() {
      const done = {
        title: 'Success',
        description: isOne ? `${noun} has been deleted successfully` : `Deleted ${name}`,
      };
      if (forever) toast(done);
      else offerUndo(done, () => void attempt(vault.restore(ids), 'Restored from the trash'));
      onDeleted?.();
      onClose();
    },
    onError() {
      toast({ title: 'Error', description: `Failed to delete ${noun.toLowerCase()}`, destructive: true });
    },
  });

  return (
    <ConfirmDialog
      title={forever ? 'Delete Forever' : `Delete ${noun}`}
      confirmLabel={forever ? 'Delete Forever' : 'Delete'}
      danger
      busy={remove.isPending}
      onConfirm={() => {
        once(remove.mutateAsync);
      }}
      onClose={onClose}
    >
      <p className="vault-wrap">
        Are you sure you want to delete <strong>{name}</strong>?{' '}
        {forever
          ? 'The history goes too, and this cannot be undone.'
          : `The trash keeps deleted items for ${LIMITS.trashDays} days.`}
      </p>
    </ConfirmDialog>
  );
}
