import { usePlatform } from '@holdfast/platform';
import { Button, EmptyState, Panel } from '@holdfast/ui';
import { FolderDown, FolderLock } from 'lucide-react';
import { useRef, useState } from 'react';
import { CommandLine } from '../../shared/command-line.tsx';
import { droppedFolder, fromDrop, fromPicker } from './read-folder.ts';
import { SameFolderDialog } from './same-folder-dialog.tsx';
import { SnapshotList, type SnapshotListProps } from './snapshot-list.tsx';
import { useTaskState } from './use-backups.ts';
import { useFolderChoice } from './use-folder-choice.ts';
import { TaskReport } from './task-report.tsx';

type Choice = ReturnType<typeof useFolderChoice>;

function DropZone({ choose, isReading }: Choice) {
  const { toast } = usePlatform();
  const { isBusy } = useTaskState();
  const [isOver, setIsOver] = useState(false);
  function take(dropped: DataTransfer): void {
    const folder = droppedFolder(dropped);
    if (isBusy || isReading) toast({ title: 'Wait for the running backup or restore to end', destructive: true });
    else if (folder) choose(() => fromDrop(folder));
    else toast({ title: 'Backup Failed', description: 'Drop one folder, and nothing else.', destructive: true });
  }
  return (
    <p
      className="backups-drop hf-muted"
      data-over={isOver}
      onDragOver={(event) => {
        event.preventDefault();
        setIsOver(true);
      }}
      onDragLeave={() => {
        setIsOver(false);
      }}
      onDrop={(event) => {
        event.preventDefault();
        setIsOver(false);
        take(event.dataTransfer);
      }}
    >
      <FolderDown size={18} />
      Drop a folder here to back it up with its empty folders.
    </p>
  );
}

function FolderButton({ choose, isReading }: Choice) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        type="primary"
        loading={isReading}
        disabled={useTaskState().isBusy}
        onClick={() => input.current?.click()}
      >
        Back Up a Folder
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        {...{ webkitdirectory: '' }}
        onChange={({ target }) => {
          const picked = [...(target.files ?? [])];
          choose(() => fromPicker(picked));
          // Otherwise picking the same folder again would fire no change event.
          target.value = '';
        }}
      />
    </>
  );
}

export function FoldersPanel({ snapshots, onRestore }: SnapshotListProps) {
  const { can, user } = usePlatform();
  const choice = useFolderChoice();
  const commands = [
    `login ${/^\w[\w.@-]*$/.test(user.username) ? `${user.username} ` : ''}--server ${location.origin}`,
    'credential create',
    'backup /path/to/folder',
  ];
  return (
    <Panel title="Folder backups" actions={can('backups') && <FolderButton {...choice} />}>
      {can('backups') && <DropZone {...choice} />}
      {choice.question && <SameFolderDialog {...choice.question} />}
      <TaskReport />
      {snapshots.length > 0 ? (
        <SnapshotList snapshots={snapshots} onRestore={onRestore} />
      ) : (
        <EmptyState icon={<FolderLock />}>
          <strong>No folders are backed up yet</strong>
          <p className="hf-muted">Only you can open a backup. Each new one is checked for signs of an attack.</p>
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
