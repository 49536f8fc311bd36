import { sql } from 'kysely';
import type { AccountContext } from '../context.ts';
import { COMMAND_TYPES, revokeDevices, SCHEDULE } from './devices.ts';

const KEPT_DEVICES = 100;
const BATCH = 500;

/** Refusing a new device could lock the owner out, so the one that has been unused for longest is signed out. Resolves to whether more may be left. */
export async function signOutExcessDevices({ db, change }: AccountContext): Promise<boolean> {
  // Commands are counted apart: a script may be a new one on every run, and a browser that is signed out deletes its offline key.
  const rank = sql<number>`row_number() over (
    partition by user_id, type in (${sql.join(COMMAND_TYPES)}) order by is_active desc, last_seen desc)`;
  const ranked = db
    .selectFrom('devices')
    .select(['id', 'user_id', rank.as('rank')])
    // Credentials in use have a limit of their own.
    .where((eb) => eb('type', '<>', SCHEDULE).or('is_active', '=', false));
  const excess = await db
    .selectFrom(ranked.as('ranked'))
    .select(['id', 'user_id'])
    .where('rank', '>', KEPT_DEVICES)
    .limit(BATCH)
    .execute();
  for (const { id, user_id: userId } of excess) {
    await change({ userId }, async (account) => {
      for (const name of await revokeDevices(account, id))
        await account.log('device-signed-out', `${name}, the least used of over ${KEPT_DEVICES} devices`);
    });
  }
  return excess.length === BATCH;
}
