import { cancelJobs, EVENT_MEMORY_DAYS } from '@holdfast/service-kit';
import { type Kysely, sql, type Transaction } from 'kysely';
import type { MailTables } from '../tables.ts';
import type { EmailFiles } from './email-files.ts';

const KEPT_SINCE = sql<Date>`now() - make_interval(days => ${EVENT_MEMORY_DAYS})`;

const jobIdsOf = (emails: { job_id: string | null }[]) => emails.flatMap(({ job_id }) => job_id ?? []);

/** Stops the user's waiting emails of one kind. They keep their rows, and still count towards the daily limits. */
export async function withdrawEmails(trx: Transaction<MailTables>, userId: string, kind: string): Promise<void> {
  const withdrawn = await trx
    .updateTable('letters')
    .set({ state: 'withdrawn', content: null })
    .where('user_id', '=', userId)
    .where('kind', '=', kind)
    .where('state', '=', 'waiting')
    .returning('job_id')
    .execute();
  await cancelJobs(trx, jobIdsOf(withdrawn));
}

/** The caller removes its file, once `trx` has committed. */
export async function deleteEmail(trx: Transaction<MailTables>, id: string): Promise<void> {
  const deleted = await trx.deleteFrom('letters').where('id', '=', id).returning('job_id').execute();
  await cancelJobs(trx, jobIdsOf(deleted));
}

export async function eraseEmailsOf(db: Kysely<MailTables>, files: EmailFiles, userId: string): Promise<void> {
  // Rows first, so that no job can start to write a file after the files are removed.
  await db.deleteFrom('letters').where('user_id', '=', userId).execute();
  await files.removeAllOf(userId);
}

export async function deleteOldEmails(db: Kysely<MailTables>, files: EmailFiles): Promise<void> {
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
}
