import { ApiError, type StoredRecord } from '@holdfast/contracts';
import { PREPARED } from '@holdfast/service-kit';
import type { Db } from '../tables.ts';
import { memberVaultId, requireOwnVault, type VaultAccess } from '../vaults/access.ts';

export const noSuchRecord = () => new ApiError('not-found', 'This vault has no such record.');

export async function readRecord(db: Db, access: VaultAccess, id: string): Promise<StoredRecord> {
  const row = await db
    .selectFrom('vaults')
    .leftJoin('records', (join) => join.onRef('records.vault_id', '=', 'vaults.id').on('records.id', '=', id))
    .select(['records.revision', 'hash', 'envelope'])
    .where('vaults.id', '=', memberVaultId(access))
    .modifyEnd(PREPARED)
    .executeTakeFirst();
  if (!row) requireOwnVault(access);
  if (!row?.hash || !row.envelope || row.revision === null) throw noSuchRecord();
  return {
    id,
    revision: row.revision,
    hash: row.hash.toString('base64url'),
    envelope: row.envelope.toString('base64url'),
  };
}
