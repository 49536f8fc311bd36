import { mailRoutes } from '@holdfast/contracts';
import { saveMessage } from '../contact/save-message.ts';
import type { MailContext } from '../context.ts';

const HOUR = { minutes: 60 };

export function addContactRoutes({ route, commit, limiter, mail: { smtp, supportEmail } }: MailContext): void {
  route(mailRoutes.sendContactMessage, async ({ body, caller, address }) => {
    const userId = caller?.userId ?? null;
    if (userId) await limiter.spend({ name: `contact account ${userId}`, max: 5, ...HOUR });
    await limiter.spend({ name: `contact address ${address}`, max: 10, ...HOUR });
    await commit((trx) => saveMessage(trx, userId, body, supportEmail));
    const message =
      smtp && supportEmail
        ? 'It is on its way to support, who will reply to the address that you gave.'
        : 'Your message was saved for the operator of this server.';
    return { success: true, message } as const;
  });
}
