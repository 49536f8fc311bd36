import {
  emergencyRoutes,
  healthRoutes,
  keyRoutes,
  linkRoutes,
  pairingRoutes,
  passwordRoutes,
  safetyRoutes,
  sharedVaultRoutes,
  userRoutes,
  vaultListRoutes,
  vaultRoutes,
} from '@holdfast/contracts';
import { createRateLimiter, defineService } from '@holdfast/service-kit';
import { addConsumers } from './consumers.ts';
import type { VaultContext } from './context.ts';
import { addJobs } from './jobs.ts';
import { migrations } from './migrations/index.ts';
import { addRoutes } from './routes/index.ts';
import { readQuotaBytes } from './settings.ts';
import type { VaultTables } from './tables.ts';

export const vaultService = defineService<VaultTables>({
  name: 'vault',
  routes: [
    emergencyRoutes,
    healthRoutes,
    keyRoutes,
    linkRoutes,
    pairingRoutes,
    passwordRoutes,
    safetyRoutes,
    sharedVaultRoutes,
    userRoutes,
    vaultListRoutes,
    vaultRoutes,
  ],
  migrations,
  reads: ['account.vault_accounts'],
  async setUp(base) {
    // Rate limits are named by user id alone, so the key that hashes their names need not be secret.
    const limiter = createRateLimiter(base.db, 'vault');
    const context: VaultContext = { ...base, limiter, quotaBytes: readQuotaBytes(base.env) };
    addJobs(context);
    await addConsumers(context);
    addRoutes(context);
  },
});
