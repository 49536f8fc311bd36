import { alertRoutes } from '@holdfast/contracts';
import { defineService } from '@holdfast/service-kit';
import { addConsumers } from './consumers.ts';
import { addJobs } from './jobs.ts';
import { migrations } from './migrations/index.ts';
import { addRoutes } from './routes/index.ts';
import type { AlertTables } from './tables.ts';

export const alertsService = defineService<AlertTables>({
  name: 'alerts',
  routes: [alertRoutes],
  migrations,
  async setUp(context) {
    addJobs(context);
    await addConsumers(context);
    addRoutes(context);
  },
});
