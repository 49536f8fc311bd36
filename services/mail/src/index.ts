import { mailRoutes } from '@holdfast/contracts';
import { createRateLimiter, defineService, randomSecret } from '@holdfast/service-kit';
import { createLinkSender } from './addresses/send-link.ts';
import { addChecks } from './checks.ts';
import { addConsumers } from './consumers.ts';
import type { MailContext } from './context.ts';
import { openEmailFiles } from './delivery/email-files.ts';
import { addJobs } from './jobs.ts';
import { migrations } from './migrations/index.ts';
import { addRoutes } from './routes/index.ts';
import { readMailSettings } from './settings.ts';
import type { MailTables } from './tables.ts';

export const mailService = defineService<MailTables>({
  name: 'mail',
  routes: [mailRoutes],
  migrations,
  async setUp(base) {
    const { dataDir, publicUrl } = base.settings;
    const mail = readMailSettings(base.env, publicUrl);
    const context: MailContext = {
      ...base,
      mail,
      files: openEmailFiles(dataDir, mail.from),
      sendLink: createLinkSender(publicUrl, mail.smtp !== undefined),
      limiter: createRateLimiter(base.db, randomSecret(base.secrets, 'mail-rate-limit-key')),
    };
    addJobs(context);
    await addConsumers(context);
    addRoutes(context);
    addChecks(context);
  },
});
