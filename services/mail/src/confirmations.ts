import { CONFIRMATION_DAYS } from '@holdfast/contracts';
import { queueEmail } from './queue/queue-email.ts';
import type { MailSettings } from './settings.ts';
import type { MailContext } from './tables.ts';
import { linkEmailText } from './wording.ts';

const LINKS_PER_ACCOUNT = 10;

/** The email is for the address's owner, who may not be the user, so the user's choice of emails does not apply. */
export function sendConfirmations({ commit, consume, settings }: MailContext, { smtp }: MailSettings): Promise<void> {
  return consume('confirmations', 'address.confirmation-wanted', ({ id, data: { userId, requestId, address, path } }) =>
    commit(async (trx, emit) => {
      if (!smtp) {
        emit('address.confirmation-handled', { userId, requestId, outcome: 'no-mail' });
        return;
      }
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
      emit('address.confirmation-handled', { userId, requestId, outcome: isQueued ? 'sent' : 'capped' });
    }),
  );
}
