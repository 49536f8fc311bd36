/** Dropping an index ends any upload that is under way too. A write drops one in its own last statement. */
import type { Trx } from '../tables.ts';
import { lockVaultsOf } from '../vaults/lock.ts';

/** The caller holds the vault's lock. */
export async function dropIndex(trx: Trx, vaultId: string): Promise<void> {
  await trx.deleteFrom('transient_indexes').where('vault_id', '=', vaultId).execute();
}

export async function dropIndexesOf(trx: Trx, userId: string): Promise<void> {
  for (const vaultId of await lockVaultsOf(trx, userId)) await dropIndex(trx, vaultId);
}
