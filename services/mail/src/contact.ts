import { ApiError, type Contact, mailRoutes } from '@holdfast/contracts';
import { formatNumber } from '@holdfast/humanize';
import { createRateLimiter, randomSecret } from '@holdfast/service-kit';
import { sql, type Transaction } from 'kysely';
import { findAccount } from './accounts.ts';
import { queueEmail } from './queue/queue-email.ts';
import type { MailSettings } from './settings.ts';
import type { MailContext, MailTables } from './tables.ts';
import { factLines } from './wording.ts';

const HOUR = { minutes: 60 };
/** Visitors share one allowance, since a stranger can have any number of addresses. */
const PER_MONTH = { account: 100, visitors: 1000 };
const IS_RECENT = sql<boolean>`received_at > now() - interval '30 days'`;

/** A flood is refused, so that it cannot push out a message that the operator has had no time to read. */
async function requireRoom(trx: Transaction<MailTables>, userId: string | null): Promise<void> {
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
  const facts = factLines({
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

export function serveContact(context: MailContext, { smtp, supportEmail }: MailSettings) {
  const { route, db, commit, every, retain, secrets } = context;
  const limiter = createRateLimiter(db, randomSecret(secrets, 'mail-rate-limit-key'));
  every('Forgetting contact attempts', 10 * 60 * 1000, () => limiter.sweep());
  const old = { table: 'mail.messages', by: 'received_at' };
  retain([
    {
      ...old,
      where: sql`not ${IS_RECENT} and user_id is null`,
      newest: { count: PER_MONTH.visitors, per: ['user_id'] },
    },
    {
      ...old,
      where: sql`not ${IS_RECENT} and user_id is not null`,
      newest: { count: PER_MONTH.account, per: ['user_id'] },
    },
  ]);

  route(mailRoutes.sendContactMessage, async ({ body, caller, address }) => {
    const userId = caller?.userId ?? null;
    if (userId) await limiter.spend({ name: `contact account ${userId}`, max: 5, ...HOUR });
    await limiter.spend({ name: `contact address ${address}`, max: 10, ...HOUR });
    await commit(async (trx) => {
      await requireRoom(trx, userId);
      const { id } = await trx
        .insertInto('messages')
        .values({ ...body, user_id: userId })
        .returning('id')
        .executeTakeFirstOrThrow();
      if (!supportEmail) return;
      const account = userId ? ((await findAccount(trx, userId))?.username ?? userId) : undefined;
      const content = forwardedContent(id, body, account);
      await queueEmail(trx, {
        id,
        userId,
        kind: 'contact',
        recipient: { is: 'operator' },
        to: supportEmail,
        ...content,
      });
    });
    const message =
      smtp && supportEmail
        ? 'It is on its way to support, who will reply to the address that you gave.'
        : 'Your message was saved for the operator of this server.';
    return { success: true, message } as const;
  });
}
