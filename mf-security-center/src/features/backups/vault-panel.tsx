import { backupRoutes } from '@holdfast/contracts';
import { usePlatform, useScanAction } from '@holdfast/platform';
import { Button, EmptyState, Panel } from '@holdfast/ui';
import { KeyRound } from 'lucide-react';
import { SnapshotList, type SnapshotListProps } from './snapshot-list.tsx';

export function VaultPanel({ snapshots, onRestore }: SnapshotListProps) {
  const { can, sync, toast } = usePlatform();
  const backUp = useScanAction('Backup Failed', async (api) => {
    toast({ title: 'Backup Started' });
    const { unsent } = await sync();
    await api(backupRoutes.backUpVault, {});
    const description =
      unsent > 0 ? 'Changes that have not synced yet are not in it.' : 'A copy of your vault is locked away.';
    return { title: 'Backup Complete', description };
  });
  const action = can('backups') && (
    <Button
      loading={backUp.isBusy}
      onClick={() => {
        backUp.run();
      }}
    >
      Back Up Vault
    </Button>
  );
  return (
    <Panel title="Vault backups" actions={action}>
      {snapshots.length > 0 ? (
        <SnapshotList snapshots={snapshots} onRestore={onRestore} />
      ) : (
        <EmptyState icon={<KeyRound />}>
          <strong>Your vault is not backed up yet</strong>
          <p className="hf-muted">It is backed up every day, even while you are away. Only you can open the copies.</p>
        </EmptyState>
      )}
    </Panel>
  );
}
