import type { EventData } from '@holdfast/contracts';
import type { Kysely, Transaction } from 'kysely';
import { recordMailbox } from './mailboxes.ts';
import type { MailTables } from '../tables.ts';
import { updateAddress } from '../addresses/update-address.ts';
import type { SendLink } from '../addresses/send-link.ts';

/** The highest sequence wins, so events may come twice or out of order. */
export async function recordAccount(
  trx: Transaction<MailTables>,
  sendLink: SendLink,
  account: EventData<'account.changed'>,
): Promise<void> {
  const { userId, sequence, username, email, plan, closed } = account;
  const values = { sequence, username, email, plan, closed };
  if (email) await recordMailbox(trx, userId, email);
  const isLatest = await trx
    .insertInto('accounts')
    .values({ user_id: userId, ...values })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(values).where('accounts.sequence', '<', sequence))
    .returning('user_id')
    .executeTakeFirst();
  if (isLatest) await updateAddress(trx, sendLink, userId, email);
}

export function findAccount(db: Kysely<MailTables>, userId: string) {
  return db.selectFrom('accounts').selectAll().where('user_id', '=', userId).executeTakeFirst();
}
