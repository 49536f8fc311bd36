import { ApiError, type User } from '@holdfast/contracts';
import type { Kysely } from 'kysely';
import { isKitSuspended } from '../credentials/credentials.ts';
import type { AccountTables } from '../tables.ts';

const gone = () => new ApiError('signed-out');

export const orNull = (text = '') => (text === '' ? null : text);

export async function readUser(db: Kysely<AccountTables>, id: string): Promise<User> {
  const row = await db
    .selectFrom('users')
    .innerJoin('credentials', 'user_id', 'id')
    .selectAll('users')
    .select(['kit_saved_at', 'next_recovery_proof_hash', 'securing_until', 'securing_draft'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(gone);
  return {
    id,
    username: row.username,
    email: row.email,
    name: row.name,
    subscriptionPlan: row.subscription_plan,
    subscriptionDate: row.subscription_date?.toISOString() ?? null,
    idleMinutes: row.idle_minutes,
    recoveryKit: row.next_recovery_proof_hash ? 'replacing' : row.kit_saved_at ? 'saved' : 'unsaved',
    securing: row.securing_draft && { until: isKitSuspended(row) ? (row.securing_until?.toISOString() ?? null) : null },
    eraseAt: row.erase_at?.toISOString() ?? null,
    ...(row.closed_by && { closedByOperator: true }),
  };
}

export async function readWrappedKeys(db: Kysely<AccountTables>, userId: string) {
  const row = await db
    .selectFrom('credentials')
    .select(['password_wrapped_key', 'keyring_version', 'keyring'])
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow(gone);
  return {
    passwordWrappedKey: row.password_wrapped_key.toString('base64url'),
    keyring: { version: row.keyring_version, envelope: row.keyring.toString('base64url') },
  };
}
