import type { EventData } from '@holdfast/contracts';
import type { Kysely } from 'kysely';
import { noteMailbox } from './mailboxes.ts';
import type { MailTables } from './tables.ts';

/** The highest sequence wins, so events may come twice or out of order. */
export async function recordAccount(db: Kysely<MailTables>, account: EventData<'account.changed'>): Promise<void> {
  const { userId, sequence, username, email, plan, closed } = account;
  const values = { sequence, username, email, plan, closed };
  if (email) await noteMailbox(db, userId, email);
  await db
    .insertInto('accounts')
    .values({ user_id: userId, ...values })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(values).where('accounts.sequence', '<', sequence))
    .execute();
}

export function findAccount(db: Kysely<MailTables>, userId: string) {
  return db.selectFrom('accounts').selectAll().where('user_id', '=', userId).executeTakeFirst();
}
