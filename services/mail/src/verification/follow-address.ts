import { sql, type Transaction } from 'kysely';
import type { MailContext, MailTables } from '../tables.ts';
import { type SendLink, VERIFICATION } from './send-link.ts';

/** Its standing is kept for a while, since the email that tells it of the change may not have been written yet. */
async function leaveOthers(trx: Transaction<MailTables>, userId: string, current: string | null): Promise<void> {
  const { numUpdatedRows } = await trx
    .updateTable('addresses')
    .set({ left_at: sql`now()`, link: null, token_hash: null })
    .where('user_id', '=', userId)
    .where('left_at', 'is', null)
    .where('address', 'is distinct from', current)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) return;
  await trx
    .updateTable('letters')
    .set({ state: 'withdrawn', content: null, failure: null })
    .where('user_id', '=', userId)
    .where('kind', '=', VERIFICATION)
    .where('state', '=', 'waiting')
    .execute();
}

async function sendLinkUnasked(trx: Transaction<MailTables>, sendLink: SendLink, userId: string, address: string) {
  if (await sendLink(trx, userId, address)) return;
  await trx
    .updateTable('addresses')
    .set({ link: 'capped' })
    .where('user_id', '=', userId)
    .where('address', '=', address)
    .execute();
}

/** Takes the account's address as it now stands. One that it has just gained is sent a link. */
export async function followAddress(
  trx: Transaction<MailTables>,
  sendLink: SendLink,
  userId: string,
  address: string | null,
): Promise<void> {
  await leaveOthers(trx, userId, address);
  if (address === null) return;
  const gained = await trx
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
  if (gained?.standing === 'unverified') await sendLinkUnasked(trx, sendLink, userId, address);
}

/** For a server that has just been given a mail server: links that only reached a file are sent again. */
export function mailFiledLinks({ commit, every }: MailContext, sendLink: SendLink): void {
  const sender = every('Mailing verification links', 60 * 60 * 1000, () =>
    commit(async (trx) => {
      const row = await trx
        .selectFrom('addresses')
        .select(['user_id', 'address'])
        .where('link', '=', 'filed')
        .limit(1)
        .forUpdate()
        .skipLocked()
        .executeTakeFirst();
      if (!row) return;
      await sendLinkUnasked(trx, sendLink, row.user_id, row.address);
      sender.wake();
    }),
  );
}
