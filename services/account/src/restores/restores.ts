/** A restore rewinds passwords, second factors and devices, so every user is told its date. */
import { LIMITS } from '@holdfast/contracts';
import { type Kysely, sql } from 'kysely';
import type { AccountContext } from '../context.ts';
import { NO_BIOMETRICS } from '../devices/biometrics.ts';
import { SCHEDULE } from '../devices/devices.ts';
import type { AccountTables } from '../tables.ts';

type Db = Kysely<AccountTables>;

const BATCH = 100;

/** Runs in the restore's own transaction. Resolves to the number of accounts. */
export async function recordRestore(db: Db, dumpedAt: Date): Promise<number> {
  await db.insertInto('restores').values({ dumped_at: dumpedAt }).execute();
  // Sessions are in no dump, but the command's device token stands for one.
  await db
    .updateTable('devices')
    .set({ is_active: false, is_parked: true })
    .where('type', '=', 'command')
    .where('is_active', '=', true)
    .execute();
  // Any of these may have been revoked since.
  await db.updateTable('devices').set({ is_active: false }).where('type', '=', SCHEDULE).execute();
  // So may any browser, and its passkey would start a session without the password.
  await db.updateTable('devices').set(NO_BIOMETRICS).where('biometric_share', 'is not', null).execute();
  // And any of these may have been reopened.
  await db
    .updateTable('users')
    .set({ erase_at: sql`now() + make_interval(days => ${LIMITS.erasureDays})` })
    .where('erase_at', 'is not', null)
    .execute();
  await db.deleteFrom('restore_notices').execute();
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('restore_notices')
    .columns(['user_id', 'dumped_at'])
    .expression(db.selectFrom('users').select(['id', sql`${dumpedAt}::timestamptz`.as('dumped_at')]))
    .executeTakeFirstOrThrow();
  return Number(numInsertedOrUpdatedRows);
}

export async function recentRestore(db: Db): Promise<string | null> {
  const last = await db
    .selectFrom('restores')
    .select('dumped_at')
    .where('restored_at', '>', sql<Date>`now() - interval '30 days'`)
    .orderBy('restored_at', 'desc')
    .executeTakeFirst();
  return last?.dumped_at.toISOString() ?? null;
}

/** Resolves to whether more may be waiting. */
export async function sendRestoreNotices({ db, change }: AccountContext): Promise<boolean> {
  const due = await db.selectFrom('restore_notices').selectAll().limit(BATCH).execute();
  for (const { user_id: userId, dumped_at } of due) {
    await change({ userId }, async (account) => {
      const taken = await account.trx.deleteFrom('restore_notices').where('user_id', '=', userId).executeTakeFirst();
      // Another replica was quicker.
      if (!taken.numDeletedRows) return;
      const when = `Back to ${dumped_at.toISOString().slice(0, 16).replace('T', ' ')} UTC`;
      await account.log('server-restored', when);
      account.alert('server_restored', dumped_at.toISOString(), true, when);
    });
  }
  return due.length === BATCH;
}
