import { sql } from 'kysely';
import type { LetterFiles } from './queue/letter-files.ts';
import type { MailContext } from './tables.ts';

// Longer than NATS keeps an event, so that no repeat outlives the row that would tell it from news.
const KEPT_SINCE = sql<Date>`now() - interval '30 days'`;

export function forgetLetters({ db, every, onErase }: MailContext, files: LetterFiles): void {
  onErase(async (userId) => {
    // Rows first: a sender that is writing a file then finds its row gone, and removes the file itself.
    await db.deleteFrom('letters').where('user_id', '=', userId).execute();
    await files.removeAllOf(userId);
  });

  every('Forgetting old letters', 60 * 60 * 1000, async () => {
    const old = await db
      .selectFrom('letters')
      .select(['id', 'user_id'])
      .where('state', '<>', 'waiting')
      .where('created_at', '<', KEPT_SINCE)
      .execute();
    for (const letter of old) {
      await files.remove(letter);
      await db.deleteFrom('letters').where('id', '=', letter.id).execute();
    }
    await db.deleteFrom('addresses').where('left_at', '<', KEPT_SINCE).execute();
    await db.deleteFrom('findings').where('raised_at', '<', KEPT_SINCE).execute();
  }).wake();
}
