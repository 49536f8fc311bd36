import { sql } from 'kysely';
import type { Trx } from '../tables.ts';
import { lockVaultsOf } from './lock.ts';

/** Ends a user's memberships. A vault goes with its last member, and passes from its owner to the longest-standing one. */
export async function leaveAllVaults(trx: Trx, userId: string): Promise<void> {
  // Without the lock, two members who are erased at once would each leave the vault to the other.
  const ids = await lockVaultsOf(trx, userId);
  if (ids.length === 0) return;
  const members = sql`select user_id from vault.memberships where vault_id = vaults.id`;
  await trx.deleteFrom('memberships').where('user_id', '=', userId).execute();
  await trx
    .deleteFrom('vaults')
    .where('id', 'in', ids)
    .where(sql<boolean>`not exists (${members})`)
    .execute();
  await trx
    .updateTable('vaults')
    .set({ owner_id: sql`(${members} order by created_at, user_id limit 1)`, overdraft_bytes: 0 })
    .where('owner_id', '=', userId)
    .execute();
}
