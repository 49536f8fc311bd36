import { ApiError } from '@holdfast/contracts';
import { PREPARED, statementForRows } from '@holdfast/service-kit';
import { type Expression, type Selectable, sql } from 'kysely';
import type { Trx, VaultTables } from '../tables.ts';
import { ACCESS_COLUMNS, ACCESS_OF_ROW, memberVaultId, requireOwnVault, type VaultAccess } from './access.ts';
import { KEY_ID_END } from './key-id.ts';
import { SIZE_COLUMNS, type VaultSize } from './quota.ts';

type Row = VaultSize &
  Pick<
    Selectable<VaultTables['vaults']>,
    'id' | 'owner_id' | 'revision' | 'frozen_key_id' | 'frozen_until' | 'roster_number' | 'is_paused'
  > & {
    head_hash: Buffer | null;
    /** Enough of the head for `keyIdOf`. */
    head_start: Buffer | null;
  };

export interface LockedVault extends Row {
  /** The sizes of all its owner's vaults, this one among them. */
  ownerSizes: VaultSize[];
}

const columnsFor = (vaultId: string | Expression<string>) => sql`
  id, owner_id, revision, frozen_key_id, frozen_until, roster_number, is_paused, ${SIZE_COLUMNS},
  case when id = ${vaultId} then sha256(head) end as head_hash, substr(head, 1, ${sql.lit(KEY_ID_END)}) as head_start`;

/** An owner's vaults share one quota, so all their rows are locked. */
const idsToLock = (vaultId: Expression<string>) =>
  sql`array(select id from vault.vaults where owner_id = (select owner_id from vault.vaults where id = ${vaultId}))`;

function lockedAmong(rows: Row[], vaultId: string): LockedVault | undefined {
  const vault = rows.find(({ id }) => id === vaultId);
  return vault && { ownerSizes: rows.filter(({ owner_id }) => owner_id === vault.owner_id), ...vault };
}

/** The order of ids rules out a deadlock. */
async function lockIfMember(trx: Trx, access: VaultAccess): Promise<LockedVault | undefined> {
  const { rows } = await sql<Row>`
    select ${columnsFor(access.vaultId)} from vault.vaults where id = any(${idsToLock(memberVaultId(access))})
    order by id for no key update ${PREPARED}`.execute(trx);
  return lockedAmong(rows, access.vaultId);
}

const lockWithoutWaiting = statementForRows<Row & { position: number; needed: number }>(
  ACCESS_COLUMNS,
  (callers) => sql`
    with wanted as materialized (select *, ${idsToLock(memberVaultId(ACCESS_OF_ROW))} as ids from ${callers} as callers)
    select position, cardinality(ids) as needed, ${columnsFor(ACCESS_OF_ROW.vaultId)}
    from wanted join vault.vaults on id = any(ids) for no key update of vaults skip locked ${PREPARED}`,
);

/** Locks many callers' vaults, and never waits. One whose vault is in use, or who is no member, gets undefined. */
export async function lockFreeVaults(trx: Trx, callers: VaultAccess[]): Promise<(LockedVault | undefined)[]> {
  const rows = await lockWithoutWaiting(trx, callers);
  return callers.map(({ vaultId }, position) => {
    const own = rows.filter((row) => row.position === position);
    return own.length === own[0]?.needed ? lockedAmong(own, vaultId) : undefined;
  });
}

/** Makes a vault with its owner as its one member. Resolves to false if the id is taken. */
export async function insertVault(trx: Trx, { userId, vaultId }: VaultAccess): Promise<boolean> {
  const { rows } = await sql`
    with created as (
      insert into vault.vaults (id, owner_id) values (${vaultId}, ${userId}) on conflict do nothing returning id, owner_id
    )
    insert into vault.memberships (vault_id, user_id) select id, owner_id from created returning vault_id`.execute(trx);
  return rows.length > 0;
}

/** Holds the vault's row until the transaction ends, so that changes take turns. Creates a user's own if need be. */
export async function lockVault(trx: Trx, access: VaultAccess): Promise<LockedVault> {
  const vault = await lockIfMember(trx, access);
  if (vault) return vault;
  requireOwnVault(access);
  await insertVault(trx, access);
  const created = await lockIfMember(trx, access);
  if (!created) throw new ApiError('not-a-member');
  return created;
}

/** Locks every vault that the user owns or is a member of, and resolves to their ids. */
export async function lockVaultsOf(trx: Trx, userId: string): Promise<string[]> {
  // A write that comes in the midst of an erasure can leave a vault whose owner is no member.
  const owned = trx.selectFrom('vaults').select('id as vault_id').where('owner_id', '=', userId);
  const vaults = await trx
    .selectFrom('vaults')
    .select('id')
    .where('id', 'in', trx.selectFrom('memberships').select('vault_id').where('user_id', '=', userId).union(owned))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  return vaults.map(({ id }) => id);
}
