import { type Header, openHeader, readPages } from '@holdfast/backup-core';
import { backupRoutes, hasSharedSource, isScheduled, type Snapshot } from '@holdfast/contracts';
import { openBackupReader } from '@holdfast/crypto/backup';
import { formatBytes } from '@holdfast/humanize';
import { withSession } from '../account/session.ts';
import { type OpenedSnapshot, withSnapshotFile, withStoredSnapshot } from '../backup/open-snapshot.ts';
import { zlibCodec } from '../backup/zlib-codec.ts';
import { UsageError } from '../../shared/usage-error.ts';
import { printable, printTable } from '../../shared/terminal.ts';

function rowOf(snapshot: Snapshot, header: Header | undefined): string[] {
  const { id, backupType, backupDate, status, suspicion, kept, hasDamage } = snapshot;
  const notes = [
    status !== 'completed' && status.replace('_', ' '),
    isScheduled(snapshot) && 'scheduled',
    suspicion && 'looks attacked',
    header?.totals?.skipped && `${header.totals.skipped} left out`,
    header?.isFilesOnly && 'files only',
    kept !== 'held' && status === 'completed' && hasSharedSource(snapshot)
      ? 'kept until deleted'
      : kept?.replace('-', ' '),
    hasDamage && 'damaged',
  ];
  return [
    id.slice(0, 8),
    backupDate.slice(0, 16).replace('T', ' '),
    backupType === 'vault' ? 'Your vault' : header ? `${header.name} on ${header.device}` : '(does not open)',
    header?.totals ? String(header.totals.files) : '-',
    header?.totals ? formatBytes(header.totals.bytes) : '-',
    notes.filter(Boolean).join(', '),
  ];
}

function listSnapshots(): Promise<number> {
  return withSession(async ({ api, account }) => {
    const keys = await openBackupReader(await account.fetchKeyring());
    const all = await api(backupRoutes.listBackups, {});
    const rows = await Promise.all(all.map(async (snapshot) => rowOf(snapshot, await openHeader(keys, snapshot))));
    if (rows.length > 0) printTable(['ID', 'TAKEN (UTC)', 'OF', 'FILES', 'SIZE', 'NOTES'], rows);
    else console.log('There are no backups yet.');
    return 0;
  });
}

async function listFiles({ snapshot, keyring, fetch }: OpenedSnapshot): Promise<number> {
  if (snapshot.backupType === 'vault') throw new UsageError('That is a snapshot of your vault, which has no files.');
  let isWhole = true;
  for await (const page of readPages({ keys: await openBackupReader(keyring), codec: zlibCodec, fetch }, snapshot)) {
    isWhole &&= page !== undefined;
    for (const entry of page ?? []) {
      const size = entry.kind === 'file' ? formatBytes(entry.size) : entry.kind;
      console.log(
        printable(`${size.padStart(8)}  ${entry.path}${entry.kind === 'skipped' ? `: ${entry.reason}` : ''}`),
      );
    }
  }
  if (!isWhole) console.error('Part of this list is damaged, and is not shown.');
  return isWhole ? 0 : 3;
}

export async function backups(id: string | undefined, { from }: { from?: string }): Promise<number> {
  if (id !== undefined && from !== undefined) throw new UsageError('Name one snapshot, or none.');
  if (from !== undefined) return withSnapshotFile(from, listFiles);
  return id === undefined ? listSnapshots() : withStoredSnapshot(id, listFiles);
}
