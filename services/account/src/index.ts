import {
  accountRoutes,
  biometricRoutes,
  darkWebRoutes,
  deviceRoutes,
  factorRoutes,
  invitationRoutes,
  keyRoutes,
  orderRoutes,
  recoveryRoutes,
  safetyRoutes,
  userRoutes,
} from '@holdfast/contracts';
import { createRateLimiter, defineService, randomSecret } from '@holdfast/service-kit';
import { addChecks } from './checks.ts';
import { addConsumers } from './consumers.ts';
import { openOpaqueServer } from './credentials/opaque-server.ts';
import { addJobs } from './jobs.ts';
import { migrations } from './migrations/index.ts';
import { addRoutes } from './routes/index.ts';
import { readPayments } from './settings.ts';
import type { AccountTables } from './tables.ts';
import { createChangeRunner } from './users/change.ts';

export { resetServerSecret } from './credentials/reset-server-secret.ts';
export { finishRestore } from './restores/finish-restore.ts';

export const accountService = defineService<AccountTables>({
  name: 'account',
  routes: [
    accountRoutes,
    biometricRoutes,
    darkWebRoutes,
    deviceRoutes,
    factorRoutes,
    invitationRoutes,
    keyRoutes,
    orderRoutes,
    recoveryRoutes,
    safetyRoutes,
    userRoutes,
  ],
  migrations,
  async setUp(base) {
    const context = {
      ...base,
      payments: readPayments(base.env),
      opaque: await openOpaqueServer(base.db, base.secrets),
      limiter: createRateLimiter(base.db, randomSecret(base.secrets, 'account-rate-limit-key')),
      change: createChangeRunner(base.commit),
    };
    addJobs(context);
    await addConsumers(context);
    addRoutes(context);
    addChecks(context);
  },
});
