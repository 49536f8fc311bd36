import { createHash } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { MailTables } from '../tables.ts';

/** Changes of case, and `+tags`, reach the same inbox. */
const mailboxOf = (address: string) => address.toLowerCase().replace(/\+[^@]*@/, '@');

/** What daily limits count by. Gmail also ignores dots, which would give one inbox thousands of spellings. */
export const inboxOf = (address: string) =>
  mailboxOf(address).replace(
    /^(.*)@(?:gmail|googlemail)\.com$/,
    (_, name: string) => `${name.replaceAll('.', '')}@gmail.com`,
  );

const hashOf = (address: string) => createHash('sha256').update(mailboxOf(address)).digest();

export async function recordMailbox(db: Kysely<MailTables>, userId: string, address: string): Promise<void> {
  await db
    .insertInto('mailboxes')
    .values({ mailbox_hash: hashOf(address), user_id: userId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The first account to have given this address, which is the likeliest to be its owner's. */
export async function firstAccountWith(db: Kysely<MailTables>, address: string): Promise<string | undefined> {
  const first = await db
    .selectFrom('mailboxes')
    .select('user_id')
    .where('mailbox_hash', '=', hashOf(address))
    .orderBy('position')
    .limit(1)
    .executeTakeFirst();
  return first?.user_id;
}
