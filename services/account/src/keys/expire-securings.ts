import { sql } from 'kysely';
import type { AccountContext } from '../context.ts';
import { isKitSuspended, readCredentials, updateCredentials } from '../credentials/credentials.ts';

export async function expireSecurings({ db, change }: AccountContext): Promise<void> {
  const lapsed = await db
    .selectFrom('credentials')
    .select('user_id')
    .where('securing_until', '<=', sql<Date>`now()`)
    .execute();
  for (const { user_id: userId } of lapsed) {
    await change({ userId }, async (account) => {
      const credentials = await readCredentials(account.trx, userId);
      if (!credentials.securing_until || isKitSuspended(credentials)) return;
      // The draft stays, so that it can still be finished.
      await updateCredentials(account, { securing_until: null });
      await account.log('securing-given-up');
    });
  }
}
