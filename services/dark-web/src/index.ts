import { darkWebRoutes, forgetScanRoutes, siteListRoutes } from '@holdfast/contracts';
import { defineService } from '@holdfast/service-kit';
import { addChecks } from './checks.ts';
import { addConsumers } from './consumers.ts';
import { addJobs, openQueues } from './jobs.ts';
import { openListKey } from './lists/list-key.ts';
import { migrations } from './migrations/index.ts';
import { addRoutes } from './routes/index.ts';
import { readDarkWebSettings } from './settings.ts';
import { openSources } from './sources/index.ts';
import type { DarkWebTables } from './tables.ts';

export const darkWebService = defineService<DarkWebTables>({
  name: 'dark-web',
  routes: [darkWebRoutes, forgetScanRoutes, siteListRoutes],
  migrations,
  async setUp(base) {
    const sourceSettings = readDarkWebSettings(base.env, base.settings.offline);
    const listKey = openListKey(base.secrets);
    const sources = openSources(base.db, sourceSettings, listKey);
    const queues = await openQueues(base, sources, sourceSettings.reuseSeconds);
    const context = { ...base, sourceSettings, listKey, sources, ...queues };
    const listSweeper = addJobs(context);
    await addConsumers(context);
    addRoutes(context, listSweeper);
    addChecks(context);
  },
});
