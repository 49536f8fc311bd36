/** The one membership check. Each route's first statement finds its vault by `memberVaultId`. */
import { ApiError } from '@holdfast/contracts';
import { type Expression, sql } from 'kysely';

/** Who is asking, and about which vault. Nothing has checked yet that they may. */
export interface VaultAccess {
  userId: string;
  vaultId: string;
}

/** A user's own vault has the user's id. */
export const accessOf = ({ userId }: { userId: string }, vaultId = userId): VaultAccess => ({ userId, vaultId });

export const isOwnVault = ({ userId, vaultId }: VaultAccess) => vaultId === userId;

/**
 * A subquery for the vault's id, which is null unless the user is a member. It also hides the id from the planner, whose
 * statistics take a newly imported vault for an empty one and so lead it to an index that reads every record.
 */
export const memberVaultId = ({ userId, vaultId }: Record<keyof VaultAccess, string | Expression<string>>) =>
  sql<string>`(select vault_id from vault.memberships where user_id = ${userId} and vault_id = ${vaultId})`;

/** For `statementForRows`: the columns of a `VaultAccess`. */
export const ACCESS_COLUMNS = '"userId" uuid, "vaultId" uuid';
/** Those columns, for `memberVaultId` in a statement that serves many callers. */
export const ACCESS_OF_ROW = { userId: sql<string>`"userId"`, vaultId: sql<string>`"vaultId"` };

/**
 * For when `memberVaultId` found nothing. A user's own vault has no rows until its first write, and counts as empty.
 * Any other is refused, alike whether or not it exists.
 */
export function requireOwnVault(access: VaultAccess): void {
  if (!isOwnVault(access)) throw new ApiError('not-a-member');
}
