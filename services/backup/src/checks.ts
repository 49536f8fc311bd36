import { readManifest } from '@holdfast/backup-core/frames';
import { hasCode, type SetUpCheck } from '@holdfast/contracts';
import { checkOf } from '@holdfast/service-kit';
import type { BackupContext } from './context.ts';
import { isIndexStale } from './maintenance/stale-index.ts';
import { NOW } from './snapshots/time.ts';
import { storageCheck } from './storage/storage.ts';

/**
 * The oldest snapshot that is still locked, which storage must have, or else the newest. The database names it, so
 * nothing that is written after a loss can stand in for it.
 */
async function findKnownSnapshot({ db }: BackupContext) {
  const stored = db
    .selectFrom('snapshots')
    .select(['id', 'manifest_key as key', 'version', 'completed_at'])
    .where('completed_at', 'is not', null)
    .where('manifest_key', 'is not', null)
    .$narrowType<{ key: string; completed_at: Date }>()
    .limit(1);
  return (
    (await stored.where('locked_until', '>', NOW).orderBy('completed_at').executeTakeFirst()) ??
    (await stored.orderBy('completed_at', 'desc').executeTakeFirst())
  );
}

/** Storage that has lost everything still answers and takes writes, so this also reads a backup's manifest back. */
async function checkStorage(context: BackupContext): Promise<SetUpCheck> {
  const { storage } = context;
  const [setUp, known] = [await storage.check(), await findKnownSnapshot(context)];
  if (setUp.state === 'problem' || !known) return setUp;
  const backup = `A backup of ${known.completed_at.toISOString().slice(0, 10)}`;
  try {
    const bytes = await storage.read(known);
    if (bytes && readManifest(bytes).id === known.id)
      return { ...setUp, detail: `${setUp.detail} ${backup} was read back.` };
  } catch (error) {
    if (!hasCode(error, 'unavailable', 'bad-frames', 'unknown-format')) throw error;
  }
  return storageCheck.problem(
    `${backup} cannot be read back from ${storage.name}, so others may be lost too.`,
    'Put back what storage held, with its own index. See "If storage loses backups" in docs/operator/backup-storage.md.',
  );
}

async function checkIndex(context: BackupContext): Promise<SetUpCheck> {
  const { ok, problem } = checkOf('Backup index');
  return (await isIndexStale(context))
    ? problem(
        'It came from a dump, so later backups are missing and none is pruned.',
        'Run "holdfast storage rebuild".',
      )
    : ok('It needs no rebuild.');
}

export function addChecks(context: BackupContext): void {
  context.check(() => checkStorage(context));
  context.check(() => checkIndex(context));
}
