import { backupRoutes } from '@holdfast/contracts';
import type { BackupContext } from '../context.ts';
import { usage } from '../quota/quota.ts';
import { describe, snapshotsOf } from '../snapshots/snapshots.ts';
import { snapshotVault } from '../snapshots/vault-snapshots.ts';

export function addSnapshotRoutes(context: BackupContext): void {
  const { route, db, storage } = context;

  route(backupRoutes.listBackups, async ({ caller }) => (await snapshotsOf(db, caller.userId).execute()).map(describe));

  route(backupRoutes.getBackupStorage, async ({ caller }) => ({
    kind: storage.kind,
    name: storage.name,
    lock: await storage.lock(),
    ...(await usage(context, caller.userId)),
  }));

  route(backupRoutes.backUpVault, ({ caller }) => snapshotVault(context, caller.userId, 'manual'));
}
