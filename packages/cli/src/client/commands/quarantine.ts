import { antivirusRoutes } from '@holdfast/contracts';
import { truncatePath } from '@holdfast/file-checks/report';
import { computerId } from '../account/config.ts';
import { withDevice } from '../account/connect.ts';
import { UsageError } from '../../shared/usage-error.ts';
import { resolveUserPath } from '../../shared/user-path.ts';
import { realPath, stampAt } from '../scan/list-files.ts';
import { quarantineFolder } from '../scan/quarantine-folder.ts';
import { openQuarantine, originalPath } from '../scan/quarantine-store.ts';
import { notifyServer } from '../scan/quarantine-threats.ts';
import { printLine } from '../scan/report.ts';
import { printTable } from '../../shared/terminal.ts';

export function list(): void {
  const rows = openQuarantine(quarantineFolder())
    .list()
    .map(({ id, record }) =>
      record
        ? [id, record.at.slice(0, 16).replace('T', ' '), record.threatName, originalPath(record).toString()]
        : [id, '-', '-', 'Its record is damaged'],
    );
  if (rows.length > 0) printTable(['ID', 'MOVED (UTC)', 'THREAT', 'FROM'], rows);
  else printLine('Nothing is in quarantine.');
}

export async function restore(id: string, { to }: { to?: string }): Promise<void> {
  const store = openQuarantine(quarantineFolder());
  const entry = store.find(id);
  const rawPath = to === undefined ? entry.record && originalPath(entry.record) : Buffer.from(resolveUserPath(to));
  if (!rawPath) throw new UsageError('The record of where it came from is damaged. Choose a path with --to.');
  await store.putBack(entry, rawPath);
  printLine(`Put back at ${rawPath.toString()}. It is as dangerous as it was.`);
  const threatId = entry.record?.threatId;
  if (!threatId) return;
  await notifyServer(() => {
    const real = realPath(rawPath);
    const restoredAs = { ...stampAt(real), path: truncatePath(real.toString()), computerId: computerId() };
    const request = { params: { id: threatId }, body: { isQuarantined: false, restoredAs } };
    return withDevice(({ api }) => api(antivirusRoutes.reportQuarantine, request));
  });
}

export function remove(id: string): void {
  const store = openQuarantine(quarantineFolder());
  store.remove(store.find(id));
  printLine(`Deleted ${id}.`);
}
