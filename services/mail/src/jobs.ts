import { EVENT_MEMORY_DAYS, type Retention } from '@holdfast/service-kit';
import { sql, type Transaction } from 'kysely';
import { resendFiledLink } from './addresses/update-address.ts';
import { MESSAGE_RETENTION } from './contact/save-message.ts';
import type { MailContext } from './context.ts';
import { deleteOldEmails } from './delivery/delete-emails.ts';
import { SEND_EMAIL } from './delivery/queue-email.ts';
import { sendEmailJob } from './delivery/send-job.ts';
import { queueNextDigest } from './digests/digests.ts';
import type { MailTables } from './tables.ts';

const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;
const NEWEST = { count: 1000, per: ['user_id'] };

const RETENTION: Retention[] = [
  // Daily limits bound the emails that go out, but not those that they hold back.
  { table: 'mail.letters', where: sql`state = 'capped'`, by: 'created_at', newest: NEWEST },
  { table: 'mail.addresses', where: sql`left_at is not null`, by: 'left_at', days: EVENT_MEMORY_DAYS, newest: NEWEST },
  { table: 'mail.findings', by: 'raised_at', days: EVENT_MEMORY_DAYS, newest: { ...NEWEST, count: 10_000 } },
  { table: 'mail.mailboxes', by: 'position', newest: NEWEST },
  ...MESSAGE_RETENTION,
];

export function addJobs(context: MailContext): void {
  const { db, commit, every, jobs, retain, files, limiter, sendLink, mail, settings } = context;

  /** On each tick, repeats `step` until it finds nothing to do, each time in a transaction of its own. */
  function drainEvery(name: string, intervalMs: number, step: (trx: Transaction<MailTables>) => Promise<boolean>) {
    const timer = every(name, intervalMs, async () => {
      if (await commit(step)) timer.wake();
    });
  }

  jobs(SEND_EMAIL, sendEmailJob(context));
  drainEvery('Gathering findings', SECOND_MS, (trx) => queueNextDigest(trx, mail.digestSeconds, settings.publicUrl));
  if (mail.smtp) drainEvery('Mailing verification links', HOUR_MS, (trx) => resendFiledLink(trx, sendLink));
  every('Deleting old emails', HOUR_MS, () => deleteOldEmails(db, files)).wake();
  every('Deleting expired rate limits', 10 * MINUTE_MS, () => limiter.sweep());
  retain(RETENTION);
}
