import { backupRoutes } from '@holdfast/contracts';
import { usePlatform } from '@holdfast/platform';
import { Button, EmptyState, Panel } from '@holdfast/ui';
import { FolderLock, KeyRound } from 'lucide-react';
import { useRef } from 'react';
import { CommandLine } from '../command-line.tsx';
import { useAction } from '../monitoring/use-monitoring.ts';
import { SnapshotList } from './snapshot-list.tsx';
import { type ListedSnapshot, useFolderBackup, useWorkState } from './use-backups.ts';
import { WorkReport } from './work-report.tsx';

interface Props {
  snapshots: ListedSnapshot[];
  onRestore: (snapshot: ListedSnapshot) => void;
}

export function VaultPanel({ snapshots, onRestore }: Props) {
  const { can, sync, toast } = usePlatform();
  const backUp = useAction('Backup Failed', async (api) => {
    toast({ title: 'Backup Started' });
    const { unsent } = await sync();
    await api(backupRoutes.backUpVault, {});
    const description =
      unsent > 0 ? 'Changes that have not synced yet are not in it.' : 'A snapshot of your vault is locked away.';
    return { title: 'Backup Complete', description };
  });
  const action = can('backups') && (
    <Button
      loading={backUp.isPending}
      onClick={() => {
        backUp.mutate();
      }}
    >
      Back Up Vault
    </Button>
  );
  return (
    <Panel title="Vault snapshots" actions={action}>
      {snapshots.length > 0 ? (
        <SnapshotList snapshots={snapshots} onRestore={onRestore} />
      ) : (
        <EmptyState icon={<KeyRound />}>
          <strong>No snapshots yet</strong>
          <p className="hf-muted">One is taken every day, even while you are away. It is as sealed as your vault is.</p>
        </EmptyState>
      )}
    </Panel>
  );
}

function FolderButton() {
  const input = useRef<HTMLInputElement>(null);
  const backUp = useFolderBackup();
  return (
    <>
      <Button type="primary" disabled={useWorkState().isBusy} onClick={() => input.current?.click()}>
        Back Up a Folder
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        {...{ webkitdirectory: '' }}
        onChange={({ target }) => {
          backUp([...(target.files ?? [])]);
          // So that picking the same folder again is a change.
          target.value = '';
        }}
      />
    </>
  );
}

export function FoldersPanel({ snapshots, onRestore }: Props) {
  const { can, user } = usePlatform();
  const commands = [
    `login ${/^\w[\w.@-]*$/.test(user.username) ? `${user.username} ` : ''}--server ${location.origin}`,
    'credential create',
    'backup /path/to/folder',
  ];
  return (
    <Panel title="Folder backups" actions={can('backups') && <FolderButton />}>
      <WorkReport />
      {snapshots.length > 0 ? (
        <SnapshotList snapshots={snapshots} onRestore={onRestore} />
      ) : (
        <EmptyState icon={<FolderLock />}>
          <strong>No folders are backed up yet</strong>
          <p className="hf-muted">
            Files and their names are sealed on this device, so the server sees only sizes and times. Each later backup
            sends only what changed, and is checked for signs of an attack.
          </p>
        </EmptyState>
      )}
      {can('backups') && (
        <div className="backups-foot">
          <details className="monitoring-steps">
            <summary>Back up on a schedule</summary>
            <p>
              A web page can read a folder only when you pick it. On your computer, run the first two of these once, and
              have its scheduler run the third.
            </p>
            <ul>
              {commands.map((command) => (
                <li key={command}>
                  <CommandLine args={command} />
                </li>
              ))}
            </ul>
          </details>
        </div>
      )}
    </Panel>
  );
}
