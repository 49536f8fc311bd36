import { backupRoutes } from '@holdfast/contracts';
import { defineService } from '@holdfast/service-kit';
import { checkStorage } from './check-storage.ts';
import { serveExports } from './exports.ts';
import { serveFolderBackups } from './folder-backups.ts';
import { serveKeeping } from './keeping.ts';
import first from './migrations/0001-backup.ts';
import staleIndex from './migrations/0002-stale-index.ts';
import writers from './migrations/0003-writers.ts';
import indexSize from './migrations/0004-index-size.ts';
import families from './migrations/0005-families.ts';
import { doomAll } from './prune.ts';
import { usage } from './quota.ts';
import { serveRebuild } from './rebuild.ts';
import { serveRestoring } from './restoring.ts';
import { serveSizes } from './sizes.ts';
import { describe, snapshotsOf } from './snapshots.ts';
import { checkIndex } from './stale-index.ts';
import { openStorage } from './storage/open.ts';
import type { BackupTables } from './tables.ts';
import { serveUpkeep } from './upkeep.ts';
import { snapshotVault } from './vault-snapshots.ts';

export { markIndexStale } from './stale-index.ts';

export const backupService = defineService<BackupTables>({
  name: 'backup',
  migrations: {
    '0001-backup': first,
    '0002-stale-index': staleIndex,
    '0003-writers': writers,
    '0004-index-size': indexSize,
    '0005-families': families,
  },
  reads: ['account.backup_accounts', 'vault.backup_heads', 'vault.backup_records'],
  async setUp(base) {
    const context = { ...base, ...(await openStorage(base)) };
    const { route, db, storage } = context;

    route(backupRoutes.listBackups, async ({ caller }) =>
      (await snapshotsOf(db, caller.userId).execute()).map(describe),
    );
    route(backupRoutes.getBackupStorage, async ({ caller }) => ({
      kind: storage.kind,
      name: storage.name,
      lock: await storage.lock(),
      ...(await usage(context, caller.userId)),
    }));
    route(backupRoutes.backUpVault, ({ caller }) => snapshotVault(context, caller.userId, 'manual'));
    serveFolderBackups(context);
    serveRestoring(context);
    serveExports(context);
    serveKeeping(context);
    serveSizes(context);
    serveUpkeep(context);
    serveRebuild(context);
    context.check(() => checkStorage(context));
    context.check(() => checkIndex(context));
    context.onErase((userId) => doomAll(context, userId));
  },
});
