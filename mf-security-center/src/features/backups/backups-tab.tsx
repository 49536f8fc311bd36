import { BACKUP_LIMITS } from '@holdfast/contracts';
import { errorMessage, usePlatform } from '@holdfast/platform';
import { Button, Loading, Notice, Panel } from '@holdfast/ui';
import { useSearchParams } from '@holdfast/ui/router';
import { Upsell } from '../../shared/upsell.tsx';
import { AttackNotice } from './attack-notice.tsx';
import { BrowseDialog } from './browse-dialog.tsx';
import { latestAfter } from './describe.ts';
import { FoldersPanel } from './folders-panel.tsx';
import { StorageNotice } from './storage-notice.tsx';
import { type ListedSnapshot, useBackups } from './use-backups.ts';
import { VaultDialog } from './vault-dialog.tsx';
import { VaultPanel } from './vault-panel.tsx';
import './backups.css';

export function BackupsTab() {
  const canBackUp = usePlatform().can('backups');
  const { storage, snapshots, error, refetch, isFetching } = useBackups();
  const [search, setSearch] = useSearchParams();
  const restoring = snapshots.find(({ id, status }) => id === search.get('restore') && status === 'completed');
  function setRestoring(snapshot?: ListedSnapshot): void {
    setSearch({ tab: 'ransomware', ...(snapshot && { restore: snapshot.id }) }, { replace: true });
  }
  const RestoreDialog = restoring?.backupType === 'vault' ? VaultDialog : BrowseDialog;

  return (
    <div className="hf-page backups">
      {error && (
        <Notice
          tone="danger"
          title="Your backups could not be loaded"
          action={
            <Button loading={isFetching} onClick={() => void refetch()}>
              Retry
            </Button>
          }
        >
          {errorMessage(error, 'Please try again.')}
        </Notice>
      )}
      {snapshots
        .filter(({ kept }) => kept === 'held')
        .map((held) => (
          <AttackNotice key={held.id} held={held} latest={latestAfter(held, snapshots)} onRestore={setRestoring} />
        ))}
      {!canBackUp && (
        <Panel title="Ransomware protection">
          <Upsell feature="backups">
            {`Encrypted backups of your vault and your folders, which nobody can delete through Holdfast for ${BACKUP_LIMITS.lockDays} days, and an alert when one looks like an attack. Backups that you already have can be restored on any plan.`}
          </Upsell>
        </Panel>
      )}
      {!storage && !error && <Loading label="Loading backups…" />}
      {storage && (canBackUp || snapshots.length > 0) && <StorageNotice storage={storage} />}
      {(
        [
          ['folder', FoldersPanel],
          ['vault', VaultPanel],
        ] as const
      ).map(([type, TypePanel]) => {
        const ofType = snapshots.filter(({ backupType }) => backupType === type);
        return (
          storage &&
          (canBackUp || ofType.length > 0) && <TypePanel key={type} snapshots={ofType} onRestore={setRestoring} />
        );
      })}
      {restoring && (
        <RestoreDialog
          snapshot={restoring}
          onClose={() => {
            setRestoring();
          }}
        />
      )}
    </div>
  );
}
