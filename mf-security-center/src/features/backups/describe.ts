import { hasSharedSource, isScheduled, OWNER_WRITER } from '@holdfast/contracts';
import { formatBytes, plural } from '@holdfast/humanize';
import { formatTime } from '@holdfast/ui/controls';
import type { ListedSnapshot } from './use-backups.ts';

const dayFormat = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric' });
const REASONS = {
  manual: 'Taken by you',
  daily: 'Daily backup',
  'before-restore': 'Before a restore',
  export: 'Cloud export',
};

export const timeOf = ({ backupDate }: ListedSnapshot) => formatTime(backupDate);

export function nameOf({ backupType, reason, folder }: ListedSnapshot): string {
  return backupType === 'vault' ? REASONS[reason] : (folder?.name ?? 'Unreadable backup');
}

export const isLocked = ({ lockedUntil }: ListedSnapshot) =>
  lockedUntil !== null && Date.parse(lockedUntil) > Date.now();

function describeRetention(snapshot: ListedSnapshot): string | false {
  if (snapshot.kept === 'held') return 'Kept until you release it';
  const isUsersToDelete =
    snapshot.reason === 'export' || (snapshot.status === 'completed' && hasSharedSource(snapshot));
  if (isUsersToDelete && !isLocked(snapshot)) return 'Kept until you delete it';
  if (snapshot.lockedUntil && isLocked(snapshot))
    return `Locked until ${dayFormat.format(new Date(snapshot.lockedUntil))}`;
  return snapshot.kept === 'newest-good' && 'Kept as the newest good one';
}

/**
 * The snapshot that shows the current state of a held snapshot's folder: the latest by the owner, or by the writer that
 * raised the alarm. Another credential's clean snapshot does not count. `snapshots` has the newest first.
 */
export function latestAfter(held: ListedSnapshot, snapshots: ListedSnapshot[]): ListedSnapshot {
  const alarm = snapshots.find(({ holds }) => holds === held.id) ?? held;
  const follows = ({ status, source, formerSources, writer }: ListedSnapshot) =>
    status === 'completed' &&
    [source, ...formerSources].includes(alarm.source) &&
    [alarm.writer, OWNER_WRITER].includes(writer);
  return snapshots.find(follows) ?? alarm;
}

export function statusOf({ status, isStale, suspicion, folder }: ListedSnapshot): {
  word: string;
  tone?: 'accent' | 'warning' | 'danger';
} {
  if (status === 'in_progress') return isStale ? { word: 'Status unknown' } : { word: 'In progress', tone: 'accent' };
  if (status === 'failed') return { word: 'Failed', tone: 'warning' };
  if (suspicion) return { word: 'Looks attacked', tone: 'danger' };
  if (folder?.totals?.skipped) return { word: 'Partly backed up', tone: 'warning' };
  return { word: folder?.isFilesOnly ? 'Files only' : 'Completed' };
}

export const sizeOf = ({ files, bytes }: { files: number; bytes: number }) =>
  `${plural(files, 'file')}, ${formatBytes(bytes)}`;

export function detailsOf(snapshot: ListedSnapshot): string {
  const { totals, device } = snapshot.folder ?? {};
  const size = totals && sizeOf(totals);
  const by = isScheduled(snapshot) && 'Scheduled run';
  return [
    timeOf(snapshot),
    device,
    by,
    size,
    totals?.skipped && `${totals.skipped} left out`,
    describeRetention(snapshot),
  ]
    .filter(Boolean)
    .join(' · ');
}
