import { ApiError, type Contact } from '@holdfast/contracts';
import { formatNumber } from '@holdfast/humanize';
import type { Retention } from '@holdfast/service-kit';
import { sql, type Transaction } from 'kysely';
import { findAccount } from '../accounts/accounts.ts';
import { queueEmail } from '../delivery/queue-email.ts';
import { labelledLines } from '../delivery/text.ts';
import type { MailTables } from '../tables.ts';

/** Visitors share one allowance, since a stranger can have any number of addresses. */
const PER_MONTH = { account: 100, visitors: 1000 };
const IS_RECENT = sql<boolean>`received_at > now() - interval '30 days'`;

export const MESSAGE_RETENTION: Retention[] = [
  { where: sql`not ${IS_RECENT} and user_id is null`, count: PER_MONTH.visitors },
  { where: sql`not ${IS_RECENT} and user_id is not null`, count: PER_MONTH.account },
].map(({ where, count }) => ({
  table: 'mail.messages',
  by: 'received_at',
  where,
  newest: { count, per: ['user_id'] },
}));

/** A flood is refused, so that it cannot push out a message that the operator has had no time to read. */
async function requireUnderMonthlyLimit(trx: Transaction<MailTables>, userId: string | null): Promise<void> {
  const { count } = await trx
    .selectFrom('messages')
    .select(sql<number>`count(*)`.as('count'))
    .where('user_id', userId ? '=' : 'is', userId)
    .where(IS_RECENT)
    .executeTakeFirstOrThrow();
  const limit = userId ? PER_MONTH.account : PER_MONTH.visitors;
  if (count < limit) return;
  const [whose, advice] = userId ? ['one account', 'Try again later'] : ['visitors', 'Sign in, or try again later'];
  const most = formatNumber(limit);
  throw new ApiError('conflict', `This server takes at most ${most} messages from ${whose} in 30 days. ${advice}.`);
}

/** What the server knows comes before what the sender typed, which could imitate it. */
function forwardedContent(id: string, { name, email, subject, message }: Contact, account: string | undefined) {
  const facts = labelledLines({
    Message: id,
    'Signed in': account ? `yes, as ${account}` : 'no',
    'Name given': name,
    'Address given': email,
  });
  return {
    subject: `Holdfast contact: ${subject}`,
    replyTo: { name, address: email },
    text: `This came through the contact form. Reply to answer it.\n\n${facts}\n\nThey wrote:\n\n${message}`,
  };
}

/** Stores the message, and forwards it if there is a support address. */
export async function saveMessage(
  trx: Transaction<MailTables>,
  userId: string | null,
  contact: Contact,
  supportEmail: string | null,
): Promise<void> {
  await requireUnderMonthlyLimit(trx, userId);
  const { id } = await trx
    .insertInto('messages')
    .values({ ...contact, user_id: userId })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (!supportEmail) return;
  const account = userId ? ((await findAccount(trx, userId))?.username ?? userId) : undefined;
  const content = forwardedContent(id, contact, account);
  await queueEmail(trx, { id, userId, kind: 'contact', recipient: { is: 'operator' }, to: supportEmail, ...content });
}
