import { CONFIRMATION_DAYS, type DomainEvent, type EventData } from '@holdfast/contracts';
import type { Transaction } from 'kysely';
import type { MailContext } from '../context.ts';
import { queueEmail } from '../delivery/queue-email.ts';
import { linkEmailText } from '../delivery/text.ts';
import type { MailTables } from '../tables.ts';

const LINKS_PER_ACCOUNT = 10;

/** The email is for the address's owner, who may not be the user, so the user's notification settings do not apply. */
export async function queueLookUpConfirmation(
  trx: Transaction<MailTables>,
  { mail, settings }: MailContext,
  { id, data: { userId, address, path } }: DomainEvent<'address.confirmation-wanted'>,
): Promise<EventData<'address.confirmation-handled'>['outcome']> {
  if (!mail.smtp) return 'no-mail';
  const isQueued = await queueEmail(trx, {
    id,
    userId,
    kind: 'address-confirmation',
    recipient: { is: 'anyone', perAccount: LINKS_PER_ACCOUNT },
    to: address,
    subject: 'Holdfast: Confirm breach checks for this address',
    text: linkEmailText({
      request:
        'Someone asked Holdfast to look this email address up in known data breaches, and to tell them of any that it is in.',
      link: `${settings.publicUrl}${path}`,
      days: CONFIRMATION_DAYS,
      otherwise: 'the address will not be looked up',
    }),
  });
  return isQueued ? 'sent' : 'capped';
}
