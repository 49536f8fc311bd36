import { antivirusRoutes } from '@holdfast/contracts';
import { createRateLimiter, defineService, randomSecret } from '@holdfast/service-kit';
import { addChecks } from './checks.ts';
import { openEngines } from './engines/open-engines.ts';
import { addJobs } from './jobs.ts';
import { migrations } from './migrations/index.ts';
import { addRoutes } from './routes/index.ts';
import { readAntivirusSettings } from './settings.ts';
import type { AntivirusTables } from './tables.ts';

export const antivirusService = defineService<AntivirusTables>({
  name: 'antivirus',
  routes: [antivirusRoutes],
  migrations,
  async setUp(base) {
    const context = {
      ...base,
      engines: await openEngines(readAntivirusSettings(base.env), base.log),
      limiter: createRateLimiter(base.db, randomSecret(base.secrets, 'antivirus-rate-limit-key')),
    };
    addJobs(context);
    addRoutes(context);
    addChecks(context);
  },
});
