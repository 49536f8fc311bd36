import { mailRoutes } from '@holdfast/contracts';
import type { MailContext } from '../context.ts';

export function addStatusRoutes({ route, mail: { smtp, supportEmail } }: MailContext): void {
  route(mailRoutes.getMailStatus, async () => ({ sendsLetters: smtp !== undefined, supportEmail }));
}
