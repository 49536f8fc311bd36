import { accountRoutes, ApiError, type User } from '@holdfast/contracts';
import type { Kysely } from 'kysely';
import type { AccountContext } from './context.ts';
import type { AccountTables } from './tables.ts';

const gone = () => new ApiError('signed-out');

export async function readUser(db: Kysely<AccountTables>, id: string): Promise<User> {
  const row = await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow(gone);
  return {
    id,
    username: row.username,
    email: row.email,
    name: row.name,
    subscriptionPlan: row.subscription_plan,
    subscriptionDate: row.subscription_date?.toISOString() ?? null,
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

export function serveUsers({ route, db }: AccountContext): void {
  route(accountRoutes.getUser, ({ caller }) => readUser(db, caller.userId));
  route(accountRoutes.getKeyring, async ({ caller }) => (await readWrappedKeys(db, caller.userId)).keyring);
}
