import { userRoutes, vaultRoutes } from '@holdfast/contracts';
import { sql } from 'kysely';
import type { VaultContext } from '../context.ts';
import { accessOf, memberVaultId, requireOwnVault } from '../vaults/access.ts';
import { SIZE_COLUMNS, usedBytes, type VaultSize } from '../vaults/quota.ts';

export function addUsageRoutes({ route, db, quotaBytes }: VaultContext): void {
  route(vaultRoutes.getVaultUsage, async ({ caller, query }) => {
    const access = accessOf(caller, query.vaultId);
    const { rows } = await sql<VaultSize>`select ${SIZE_COLUMNS} from vault.vaults
      where owner_id = (select owner_id from vault.vaults where id = ${memberVaultId(access)})`.execute(db);
    if (rows.length === 0) requireOwnVault(access);
    return { usedBytes: usedBytes(rows, quotaBytes), quotaBytes };
  });

  route(userRoutes.measureVaults, async ({ body: { ids } }) => {
    const { rows } = await sql<VaultSize & { owner_id: string }>`
      select owner_id, ${SIZE_COLUMNS} from vault.vaults where owner_id = any(${ids})`.execute(db);
    const byOwner = new Map<string, VaultSize[]>();
    for (const { owner_id, ...size } of rows) byOwner.set(owner_id, [...(byOwner.get(owner_id) ?? []), size]);
    return [...byOwner].map(([id, sizes]) => ({ id, bytes: usedBytes(sizes, quotaBytes) }));
  });
}
