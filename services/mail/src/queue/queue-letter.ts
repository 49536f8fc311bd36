import { sql, type Transaction } from 'kysely';
import { firstHolder, mailboxOf } from '../mailboxes.ts';
import type { LetterContent, MailTables } from '../tables.ts';

export interface Letter extends LetterContent {
  /** A UUID, such as that of the event that caused it. A second letter with the same id is ignored. */
  id: string;
  /** The letter is erased with this account. */
  userId: string | null;
  /** Each kind has a daily limit of its own, so that none can crowd out another. */
  kind: string;
  /** Only for an address that the operator chose. */
  isUncapped?: true;
}

const LETTERS_PER_DAY = 5;
const LAST_OF_THE_DAY = `This address has had ${LETTERS_PER_DAY} letters of this kind in a day, which is the limit. Any more are left out for up to a day, so check in Holdfast itself.`;

/** The address's first holder is counted alone, so that a later account cannot use up its letters. */
async function countToday(trx: Transaction<MailTables>, mailbox: string, { kind, userId }: Letter): Promise<number> {
  // Replicas take turns, or each would see room for one more.
  await sql`select pg_advisory_xact_lock(hashtext(${mailbox}), hashtext(${kind}))`.execute(trx);
  const isHolder = userId === (await firstHolder(trx, mailbox));
  const { count } = await trx
    .selectFrom('letters')
    .select(sql<number>`count(*)`.as('count'))
    .where('mailbox', '=', mailbox)
    .where('kind', '=', kind)
    .$if(isHolder, (query) => query.where('user_id', '=', userId))
    .where('state', '<>', 'capped')
    .where('created_at', '>', sql<Date>`now() - interval '1 day'`)
    .executeTakeFirstOrThrow();
  return count;
}

/**
 * The one way to send a letter. It goes out once `trx` commits. Anyone can give anyone's address, hence the daily
 * limit. Whether the user wants the letter is for the caller to check.
 */
export async function queueLetter(trx: Transaction<MailTables>, letter: Letter): Promise<void> {
  const { id, userId, kind, isUncapped, to, subject, replyTo } = letter;
  const mailbox = mailboxOf(to);
  const room = isUncapped ? Infinity : LETTERS_PER_DAY - (await countToday(trx, mailbox, letter));
  const text = room === 1 ? `${letter.text}\n\n${LAST_OF_THE_DAY}` : letter.text;
  await trx
    .insertInto('letters')
    .values({
      id,
      user_id: userId,
      kind,
      mailbox,
      ...(room > 0 ? { state: 'waiting', content: { to, subject, text, replyTo } } : { state: 'capped' }),
    })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
}
