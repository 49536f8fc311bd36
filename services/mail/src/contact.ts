import { type Contact, mailRoutes } from '@holdfast/contracts';
import { createRateLimiter, randomSecret } from '@holdfast/service-kit';
import { findAccount } from './accounts.ts';
import { queueLetter } from './queue/queue-letter.ts';
import type { MailSettings } from './settings.ts';
import type { MailContext } from './tables.ts';
import { factLines } from './wording.ts';

const HOUR = { minutes: 60 };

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

export function serveContact({ route, db, commit, every, secrets }: MailContext, { smtp, supportEmail }: MailSettings) {
  const limiter = createRateLimiter(db, randomSecret(secrets, 'mail-rate-limit-key'));
  every('Forgetting contact attempts', 10 * 60 * 1000, () => limiter.sweep());

  route(mailRoutes.sendContactMessage, async ({ body, caller, address }) => {
    const userId = caller?.userId ?? null;
    if (userId) await limiter.spend({ name: `contact account ${userId}`, max: 5, ...HOUR });
    await limiter.spend({ name: `contact address ${address}`, max: 10, ...HOUR });
    await commit(async (trx) => {
      const { id } = await trx
        .insertInto('messages')
        .values({ ...body, user_id: userId })
        .returning('id')
        .executeTakeFirstOrThrow();
      if (!supportEmail) return;
      const account = userId ? ((await findAccount(trx, userId))?.username ?? userId) : undefined;
      const content = forwardedContent(id, body, account);
      await queueLetter(trx, {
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
