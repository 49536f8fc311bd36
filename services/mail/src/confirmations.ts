import { CONFIRMATION_DAYS } from '@holdfast/contracts';
import { findAccount } from './accounts.ts';
import { queueLetter } from './queue/queue-letter.ts';
import type { MailSettings } from './settings.ts';
import type { MailContext } from './tables.ts';
import { factLines } from './wording.ts';

function letterText(link: string, address: string, username: string | undefined): string {
  return [
    'Someone asked Holdfast to look this email address up in known data breaches, and to tell them of any that it is in.',
    factLines({ Address: address, 'Asked by the account': username }),
    `If that was you, open this link and confirm. It works for ${CONFIRMATION_DAYS} days:\n${link}`,
    [
      'If not, you need do nothing, and the address will not be looked up.',
      'Holdfast never asks for your master password or recovery key by email.',
    ].join('\n'),
  ].join('\n\n');
}

/** The letter is for the address's owner, who may not be the user, so the user's choice of letters does not apply. */
export function sendConfirmations({ commit, consume, settings }: MailContext, { smtp }: MailSettings): Promise<void> {
  return consume('confirmations', 'address.confirmation-wanted', ({ id, data: { userId, requestId, address, path } }) =>
    commit(async (trx, emit) => {
      if (!smtp) {
        emit('address.confirmation-handled', { userId, requestId, outcome: 'no-mail' });
        return;
      }
      const account = await findAccount(trx, userId);
      await queueLetter(trx, {
        id,
        userId,
        kind: 'address-confirmation',
        to: address,
        subject: 'Holdfast: Confirm breach checks for this address',
        text: letterText(`${settings.publicUrl}${path}`, address, account?.username),
      });
      const { state } = await trx.selectFrom('letters').select('state').where('id', '=', id).executeTakeFirstOrThrow();
      emit('address.confirmation-handled', { userId, requestId, outcome: state === 'capped' ? 'capped' : 'sent' });
    }),
  );
}
