import { vpnRoutes } from '@holdfast/contracts';
import { defineService } from '@holdfast/service-kit';
import { addChecks } from './checks.ts';
import { addConsumers } from './consumers.ts';
import { addJobs } from './jobs.ts';
import { migrations } from './migrations/index.ts';
import { addRoutes } from './routes/index.ts';
import type { VpnTables } from './tables.ts';

export { revokeNodeTokens } from './nodes/restores.ts';

export const vpnService = defineService<VpnTables>({
  name: 'vpn',
  routes: [vpnRoutes],
  migrations,
  reads: ['account.securings'],
  async setUp(context) {
    addJobs(context);
    await addConsumers(context);
    addRoutes(context);
    addChecks(context);
  },
});
