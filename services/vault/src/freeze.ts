/** A head under a retired key counts only at its cut, so a write that came after the cut would call for a repair. */
import { ApiError, keyRoutes } from '@holdfast/contracts';
import type { ServiceContext } from '@holdfast/service-kit';
import type { Selectable } from 'kysely';
import type { VaultTables } from './tables.ts';

const FREEZE_MS = 2 * 60_000;
/** Where an envelope names its key, in the clear. */
const KEY_ID_AT = 2;

type Freeze = Pick<Selectable<VaultTables['vaults']>, 'frozen_key_id' | 'frozen_until'>;

export function refuseIfFrozen({ frozen_key_id, frozen_until }: Freeze, head: Buffer): void {
  if (!frozen_until || frozen_until <= new Date() || head.length < KEY_ID_AT + 4) return;
  if (head.readUInt32BE(KEY_ID_AT) === frozen_key_id) throw new ApiError('vault-frozen');
}

export function serveFreeze({ route, db }: ServiceContext<VaultTables>): void {
  route(keyRoutes.freezeVault, async ({ caller, body }) => {
    const freeze = { frozen_key_id: body.keyId, frozen_until: new Date(Date.now() + FREEZE_MS) };
    // This waits for any write that holds the row.
    await db
      .insertInto('vaults')
      .values({ user_id: caller.userId, ...freeze })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(freeze))
      .execute();
    return { success: true } as const;
  });
}
