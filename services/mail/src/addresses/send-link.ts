import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { CONFIRMATION_DAYS, VERIFY_ADDRESS_PATH } from '@holdfast/contracts';
import { sql, type Transaction } from 'kysely';
import { queueEmail } from '../delivery/queue-email.ts';
import type { MailTables } from '../tables.ts';
import { linkEmailText } from '../delivery/text.ts';

export const VERIFICATION = 'address-verification';
const LINKS_PER_ACCOUNT = 5;

export const hashToken = (token: string) => createHash('sha256').update(token).digest();

/** Replaces the address's last link. Resolves to false, and changes nothing, if a daily limit is reached. */
export type SendLink = (trx: Transaction<MailTables>, userId: string, address: string) => Promise<boolean>;

export function createLinkSender(publicUrl: string, sendsEmail: boolean): SendLink {
  return async (trx, userId, address) => {
    const token = randomBytes(32).toString('base64url');
    const isQueued = await queueEmail(trx, {
      id: randomUUID(),
      userId,
      kind: VERIFICATION,
      recipient: { is: 'anyone', perAccount: LINKS_PER_ACCOUNT },
      to: address,
      subject: 'Holdfast: Verify your email address',
      text: linkEmailText({
        request: 'Someone gave this email address for a Holdfast account, to get its security emails here.',
        // In the fragment, which browsers send to no server, so that no log holds it.
        link: `${publicUrl}${VERIFY_ADDRESS_PATH}#${token}`,
        days: CONFIRMATION_DAYS,
        otherwise: 'the address will stay unverified',
      }),
    });
    if (!isQueued) return false;
    await trx
      .updateTable('addresses')
      .set({ link: sendsEmail ? 'mailed' : 'filed', token_hash: hashToken(token), asked_at: sql`now()` })
      .where('user_id', '=', userId)
      .where('address', '=', address)
      .execute();
    return true;
  };
}
