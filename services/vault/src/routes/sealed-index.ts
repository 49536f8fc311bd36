import { vaultRoutes } from '@holdfast/contracts';
import type { VaultContext } from '../context.ts';
import { downloadIndex } from '../sealed-index/download.ts';
import { uploadIndex } from '../sealed-index/upload.ts';
import { accessOf } from '../vaults/access.ts';

export function addSealedIndexRoutes(context: VaultContext): void {
  const { route, db } = context;

  route(vaultRoutes.getVaultIndex, ({ caller, query }) => downloadIndex(db, accessOf(caller, query.vaultId)));

  route(vaultRoutes.putVaultIndex, async ({ caller, query, bytes }) => {
    await uploadIndex(context, accessOf(caller, query.vaultId), query.revision, bytes);
    return { success: true } as const;
  });
}
