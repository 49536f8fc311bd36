import { passwordRoutes } from '@holdfast/contracts';
import type { VaultContext } from '../context.ts';
import { clearExpiry, setExpiry } from '../temporary-passwords/expiry.ts';

export function addTemporaryPasswordRoutes({ route, commit }: VaultContext): void {
  // The documented field `vaultId` is the id of an item.
  route(passwordRoutes.startTemporaryPassword, async ({ caller, body: { vaultId: itemId, expiresIn } }) => {
    const expiresAt = new Date(Date.now() + expiresIn * 3_600_000);
    await commit((trx, emit) => setExpiry(trx, emit, caller.userId, itemId, expiresAt));
    return { success: true, expiresAt: expiresAt.toISOString() } as const;
  });

  route(passwordRoutes.endTemporaryPassword, async ({ caller, params }) => {
    await commit((trx, emit) => clearExpiry(trx, emit, caller.userId, params.id));
    return { success: true } as const;
  });
}
