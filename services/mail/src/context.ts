import type { RateLimiter, ServiceContext } from '@holdfast/service-kit';
import type { SendLink } from './addresses/send-link.ts';
import type { EmailFiles } from './delivery/email-files.ts';
import type { MailSettings } from './settings.ts';
import type { MailTables } from './tables.ts';

export interface MailContext extends ServiceContext<MailTables> {
  mail: MailSettings;
  files: EmailFiles;
  sendLink: SendLink;
  limiter: RateLimiter;
}
