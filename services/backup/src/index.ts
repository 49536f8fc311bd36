import { attachmentRoutes, backupRoutes, userRoutes } from '@holdfast/contracts';
import { defineService } from '@holdfast/service-kit';
import { addChecks } from './checks.ts';
import { addConsumers } from './consumers.ts';
import { addJobs } from './jobs.ts';
import { migrations } from './migrations/index.ts';
import { addRoutes } from './routes/index.ts';
import { readBackupSettings } from './settings.ts';
import { openStorage } from './storage/open.ts';
import type { BackupTables } from './tables.ts';

export { markIndexStale } from './maintenance/stale-index.ts';

export const backupService = defineService<BackupTables>({
  name: 'backup',
  routes: [attachmentRoutes, backupRoutes, userRoutes],
  migrations,
  reads: [
    'account.backup_accounts',
    'vault.backup_heads',
    'vault.backup_records',
    'vault.file_access',
    'vault.file_vaults',
    'vault.backup_shared_heads',
    'vault.backup_shared_records',
    'vault.backup_rosters',
  ],
  async setUp(base) {
    const settings = readBackupSettings(base.env, base.secrets);
    const storage = await openStorage(settings, base.settings.dataDir, base.log);
    const context = { ...base, storage, quotaBytes: settings.quotaBytes, fileQuotaBytes: settings.fileQuotaBytes };
    const maintenance = addJobs(context);
    addConsumers(context);
    addRoutes(context, maintenance);
    addChecks(context);
  },
});
