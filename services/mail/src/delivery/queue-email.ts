import { randomUUID } from 'node:crypto';
import { insertJob } from '@holdfast/service-kit';
import { sql, type Transaction } from 'kysely';
import { firstAccountWith, inboxOf } from '../accounts/mailboxes.ts';
import type { EmailContent, MailTables } from '../tables.ts';

export const SEND_EMAIL = 'send-email';

/** The text stays in the email's own row, so that it has one copy to delete. */
export interface SendJob {
  emailId: string;
}

/** What is known of whoever reads the address, which decides how its emails are counted. */
type Recipient =
  | { is: 'operator' | 'verified' | 'inherited' }
  /** A user has only typed the address, so the email must hold no text that they chose. */
  | { is: 'anyone'; perAccount: number };

export interface Email extends EmailContent {
  /** A UUID, such as that of the event that caused it. A second email with the same id is ignored. */
  id: string;
  /** The email is erased with this account. */
  userId: string | null;
  /** Each kind has daily limits of its own, so that none can crowd out another. */
  kind: string;
  recipient: Recipient;
}

const EMAILS_PER_DAY = 5;
const LIMIT_NOTICE = `This address has had ${EMAILS_PER_DAY} emails of this kind in a day, which is the limit. Any more are left out for up to a day, so check in Holdfast itself.`;

async function countToday(
  trx: Transaction<MailTables>,
  filter: { kind: string; mailbox?: string; user_id?: string | null },
): Promise<number> {
  // Without the lock, two replicas could each send the last one.
  const counted = filter.mailbox ?? filter.user_id;
  await sql`select pg_advisory_xact_lock(hashtext(${counted}), hashtext(${filter.kind}))`.execute(trx);
  const { count } = await trx
    .selectFrom('letters')
    .select(sql<number>`count(*)`.as('count'))
    .where((eb) => eb.and(filter))
    .where('state', '<>', 'capped')
    .where('created_at', '>', sql<Date>`now() - interval '1 day'`)
    .executeTakeFirstOrThrow();
  return count;
}

/**
 * How many more emails of this kind may go today. An owner's are counted by account and address together, so that
 * neither another account nor emails to another address can use them up.
 */
async function remainingToday(trx: Transaction<MailTables>, { userId, kind, recipient, to }: Email): Promise<number> {
  if (recipient.is === 'operator') return Infinity;
  const isOwner =
    recipient.is === 'verified' || (recipient.is === 'inherited' && userId === (await firstAccountWith(trx, to)));
  const toInbox = await countToday(trx, { kind, mailbox: inboxOf(to), ...(isOwner && { user_id: userId }) });
  if (recipient.is === 'anyone' && (await countToday(trx, { kind, user_id: userId })) >= recipient.perAccount) return 0;
  return EMAILS_PER_DAY - toInbox;
}

/**
 * The one way to send an email. It goes out once `trx` commits. Resolves to false if it is over a daily limit.
 * Whether the user wants the email is for the caller to check.
 */
export async function queueEmail(trx: Transaction<MailTables>, email: Email): Promise<boolean> {
  const { id, userId, kind, to, subject, replyTo } = email;
  const remaining = await remainingToday(trx, email);
  const text = remaining === 1 ? `${email.text}\n\n${LIMIT_NOTICE}` : email.text;
  const jobId = remaining > 0 ? randomUUID() : null;
  const isNew = await trx
    .insertInto('letters')
    .values({
      id,
      user_id: userId,
      kind,
      mailbox: inboxOf(to),
      job_id: jobId,
      ...(jobId ? { state: 'waiting', content: { to, subject, text, replyTo } } : { state: 'capped' }),
    })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!isNew) {
    const first = await trx.selectFrom('letters').select('state').where('id', '=', id).executeTakeFirstOrThrow();
    return first.state !== 'capped';
  }
  if (!jobId) return false;
  await insertJob(trx, { id: jobId, userId, kind: SEND_EMAIL, key: id, data: { emailId: id } satisfies SendJob });
  return true;
}
