import { sql, type Transaction } from 'kysely';
import { withdrawEmails } from '../delivery/delete-emails.ts';
import type { MailTables } from '../tables.ts';
import { type SendLink, VERIFICATION } from './send-link.ts';

/** An old address keeps its row for a while, since the email that tells it of the change may not be queued yet. */
async function retireOtherAddresses(
  trx: Transaction<MailTables>,
  userId: string,
  current: string | null,
): Promise<void> {
  const { numUpdatedRows } = await trx
    .updateTable('addresses')
    .set({ left_at: sql`now()`, link: null, token_hash: null })
    .where('user_id', '=', userId)
    .where('left_at', 'is', null)
    .where('address', 'is distinct from', current)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows) await withdrawEmails(trx, userId, VERIFICATION);
}

async function sendLinkOrMarkCapped(trx: Transaction<MailTables>, sendLink: SendLink, userId: string, address: string) {
  if (await sendLink(trx, userId, address)) return;
  await trx
    .updateTable('addresses')
    .set({ link: 'capped' })
    .where('user_id', '=', userId)
    .where('address', '=', address)
    .execute();
}

/** Records the account's current address. A new one is sent a verification link. */
export async function updateAddress(
  trx: Transaction<MailTables>,
  sendLink: SendLink,
  userId: string,
  address: string | null,
): Promise<void> {
  await retireOtherAddresses(trx, userId, address);
  if (address === null) return;
  const added = await trx
    .insertInto('addresses')
    .values({ user_id: userId, address, standing: 'unverified' })
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'address'])
        .doUpdateSet({ left_at: null })
        .where('addresses.left_at', 'is not', null),
    )
    .returning('standing')
    .executeTakeFirst();
  if (added?.standing === 'unverified') await sendLinkOrMarkCapped(trx, sendLink, userId, address);
}

/** Sends one link again that only reached a file, before there was a mail server. Resolves to false if none is left. */
export async function resendFiledLink(trx: Transaction<MailTables>, sendLink: SendLink): Promise<boolean> {
  const row = await trx
    .selectFrom('addresses')
    .select(['user_id', 'address'])
    .where('link', '=', 'filed')
    .limit(1)
    .forUpdate()
    .skipLocked()
    .executeTakeFirst();
  if (row) await sendLinkOrMarkCapped(trx, sendLink, row.user_id, row.address);
  return row !== undefined;
}
