import { emailHealthRoutes, forgetScanRoutes } from '@holdfast/contracts';
import { openScans, type ScanTables } from '@holdfast/scan-kit';
import { defineService } from '@holdfast/service-kit';
import { scanDefinition } from './accounts/scan-definition.ts';
import { addChecks } from './checks.ts';
import { migrations } from './migrations/index.ts';
import { addRoutes } from './routes/index.ts';
import { readDnsSettings } from './settings.ts';

export const emailHealthService = defineService<ScanTables>({
  name: 'email-health',
  routes: [emailHealthRoutes, forgetScanRoutes],
  migrations,
  async setUp(base) {
    const dnsSettings = readDnsSettings(base.env, base.settings.offline);
    const context = { ...base, dnsSettings, scans: await openScans(base, scanDefinition(dnsSettings)) };
    addRoutes(context);
    addChecks(context);
  },
});
