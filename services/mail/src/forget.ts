import { EVENT_MEMORY_DAYS } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { EmailFiles } from './queue/email-files.ts';
import type { MailContext } from './tables.ts';

const KEPT_SINCE = sql<Date>`now() - make_interval(days => ${EVENT_MEMORY_DAYS})`;
const NEWEST = { count: 1000, per: ['user_id'] };

export function forgetEmails({ db, every, onErase, retain }: MailContext, files: EmailFiles): void {
  retain([
    // Daily limits bound the emails that go out, but not those that they hold back.
    { table: 'mail.letters', where: sql`state = 'capped'`, by: 'created_at', newest: NEWEST },
    {
      table: 'mail.addresses',
      where: sql`left_at is not null`,
      by: 'left_at',
      days: EVENT_MEMORY_DAYS,
      newest: NEWEST,
    },
    { table: 'mail.findings', by: 'raised_at', days: EVENT_MEMORY_DAYS, newest: { ...NEWEST, count: 10_000 } },
    { table: 'mail.mailboxes', by: 'position', newest: NEWEST },
  ]);

  onErase(async (userId) => {
    // Rows first: a sender that is writing a file then finds its row gone, and removes the file itself.
    await db.deleteFrom('letters').where('user_id', '=', userId).execute();
    await files.removeAllOf(userId);
  });

  every('Forgetting old emails', 60 * 60 * 1000, async () => {
    const old = await db
      .selectFrom('letters')
      .select(['id', 'user_id'])
      .where('state', '<>', 'waiting')
      .where('created_at', '<', KEPT_SINCE)
      .execute();
    for (const email of old) {
      await files.remove(email);
      await db.deleteFrom('letters').where('id', '=', email.id).execute();
    }
  }).wake();
}
