import { forgetScanRoutes, socialRoutes } from '@holdfast/contracts';
import { openScans } from '@holdfast/scan-kit';
import { defineService } from '@holdfast/service-kit';
import { SCAN_DEFINITION } from './accounts/scan-definition.ts';
import { migrations } from './migrations/index.ts';
import { addRoutes } from './routes/index.ts';
import type { SocialTables } from './tables.ts';

export const socialService = defineService<SocialTables>({
  name: 'social',
  routes: [forgetScanRoutes, socialRoutes],
  migrations,
  async setUp(base) {
    addRoutes({ ...base, scans: await openScans(base, SCAN_DEFINITION) });
  },
});
