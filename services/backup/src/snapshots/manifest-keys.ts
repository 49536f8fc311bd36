import type { ManifestKeys } from '@holdfast/backup-core/frames';
import { ApiError } from '@holdfast/contracts';
import type { Kysely } from 'kysely';
import type { BackupTables } from '../tables.ts';

/**
 * What lets today's recovery key open a snapshot. Call it after reading what the snapshot holds: an account's keys
 * are replaced before anything is sealed under the new ones, so these are then never too old to open it.
 */
export async function keysOf(db: Kysely<BackupTables>, userId: string): Promise<ManifestKeys & { keyId: number }> {
  const row = await db
    .selectFrom('account.backup_accounts')
    .selectAll()
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow(() => new ApiError('signed-out'));
  const keyId = row.backup_key_id;
  if (row.recovery_bundle) return { version: 2, keyId, recoveryBundle: row.recovery_bundle.toString('base64url') };
  // An account from release 0.1 has no bundle until its next sign-in.
  return {
    version: 1,
    keyId,
    recoveryWrappedKey: row.recovery_wrapped_key.toString('base64url'),
    keyring: { version: row.keyring_version, envelope: row.keyring.toString('base64url') },
  };
}
