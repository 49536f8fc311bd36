import { formatBytes } from '@holdfast/humanize';
import { usePlatform } from '@holdfast/platform';
import { Bar, Button, Notice } from '@holdfast/ui';
import { useTaskState } from './use-backups.ts';

const OMISSIONS_SHOWN = 500;

/** The progress of the backup or restore that is running, or what the last one left out. */
export function TaskReport() {
  const { backups } = usePlatform();
  const { work, incomplete } = useTaskState();
  if (work) {
    const label = `${work.kind === 'backup' ? 'Backing up' : 'Restoring'} ${work.name}`;
    return (
      <div className="hf-panel-body backups-work">
        <div>
          <strong>{label}</strong>
          <Bar label={label} tone="accent" percent={Math.floor((100 * work.bytes) / Math.max(work.totalBytes, 1))} />
          <p className="hf-muted hf-small">
            {formatBytes(work.bytes)} of {formatBytes(work.totalBytes)}. It stops if the vault locks or this tab closes.
          </p>
        </div>
        <Button onClick={() => void backups.cancel()}>Cancel</Button>
      </div>
    );
  }
  if (!incomplete) return null;
  const { title, omissions, remark } = incomplete;
  return (
    <div className="hf-panel-body">
      <Notice tone="warning" title={title}>
        {remark && <p>{remark}</p>}
        <ul className="backups-omissions" tabIndex={0} aria-label="Files left out" hidden={omissions.length === 0}>
          {omissions.slice(0, OMISSIONS_SHOWN).map(({ path, reason }) => (
            <li key={path}>
              <bdi>{path}</bdi>: {reason}
            </li>
          ))}
          {omissions.length > OMISSIONS_SHOWN && <li>And {omissions.length - OMISSIONS_SHOWN} more.</li>}
        </ul>
      </Notice>
    </div>
  );
}
