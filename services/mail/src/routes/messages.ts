import { ApiError, mailRoutes, MESSAGES_PER_PAGE } from '@holdfast/contracts';
import { type Selectable, sql } from 'kysely';
import type { MailContext } from '../context.ts';
import { countEmails } from '../delivery/count-emails.ts';
import { deleteEmail } from '../delivery/delete-emails.ts';
import type { MailTables } from '../tables.ts';

const noSuchMessage = () => new ApiError('not-found', 'There is no message with that id.');

function toMessage({
  user_id,
  username,
  received_at,
  ...typed
}: Selectable<MailTables['messages']> & { username: string | null }) {
  return { ...typed, receivedAt: received_at.toISOString(), account: user_id ? { id: user_id, username } : null };
}

/** The operator's view of what came through the contact form. */
export function addMessageRoutes({ route, db, commit, files }: MailContext): void {
  const messages = db
    .selectFrom('messages')
    .leftJoin('accounts', 'accounts.user_id', 'messages.user_id')
    .selectAll('messages')
    .select('username');

  route(mailRoutes.listMessages, async ({ query }) => {
    const rows = await messages
      .orderBy('received_at', 'desc')
      .orderBy('id')
      .limit(MESSAGES_PER_PAGE)
      .offset((query.page - 1) * MESSAGES_PER_PAGE)
      .execute();
    const { total } = await db
      .selectFrom('messages')
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();
    return { messages: rows.map(toMessage), total, letters: await countEmails(db) };
  });

  route(mailRoutes.getMessage, async ({ params }) =>
    toMessage(await messages.where('id', '=', params.id).executeTakeFirstOrThrow(noSuchMessage)),
  );

  route(mailRoutes.deleteMessage, async ({ params: { id } }) => {
    const deleted = await commit(async (trx) => {
      // The email that forwards a message has the message's id.
      await deleteEmail(trx, id);
      return trx
        .deleteFrom('messages')
        .where('id', '=', id)
        .returning(['id', 'user_id'])
        .executeTakeFirstOrThrow(noSuchMessage);
    });
    await files.remove(deleted);
    return { success: true } as const;
  });
}
