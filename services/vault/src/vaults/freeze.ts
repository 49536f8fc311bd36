/** A head under a retired key is valid only at the revision where the key was retired, so a later one would need a repair. */
import { ApiError } from '@holdfast/contracts';
import type { Trx } from '../tables.ts';
import type { VaultAccess } from './access.ts';
import { type LockedVault, lockVault } from './lock.ts';

const FREEZE_MS = 2 * 60_000;

/** Waits for any write that is under way. */
export async function freezeVault(trx: Trx, access: VaultAccess, keyId: number): Promise<void> {
  const { id } = await lockVault(trx, access);
  await trx
    .updateTable('vaults')
    .set({ frozen_key_id: keyId, frozen_until: new Date(Date.now() + FREEZE_MS) })
    .where('id', '=', id)
    .execute();
}

export function refuseIfFrozen({ frozen_key_id, frozen_until }: LockedVault, keyId: number | null): void {
  if (frozen_until && frozen_until > new Date() && keyId === frozen_key_id) throw new ApiError('vault-frozen');
}
