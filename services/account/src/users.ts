import { accountRoutes, ApiError, darkWebRoutes, type User } from '@holdfast/contracts';
import type { Kysely } from 'kysely';
import { actorOf } from './change.ts';
import type { AccountContext } from './context.ts';
import { isKitSuspended } from './credentials.ts';
import type { AccountTables } from './tables.ts';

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

export function serveUsers({ route, db, change }: AccountContext): void {
  route(accountRoutes.getUser, ({ caller }) => readUser(db, caller.userId));
  route(accountRoutes.getKeyring, async ({ caller }) => (await readWrappedKeys(db, caller.userId)).keyring);

  route(darkWebRoutes.nameUsers, ({ body: { ids } }) =>
    db
      .selectFrom('users')
      .select(['id', 'username'])
      .where((eb) => eb('id', '=', eb.fn.any(eb.val(ids))))
      .execute(),
  );

  route(accountRoutes.updateUser, (call) =>
    change(actorOf(call), async (account) => {
      const { name, email, idleMinutes } = call.body;
      if (name !== undefined) await account.update({ name: orNull(name) });
      if (email !== undefined && orNull(email) !== account.user.email) {
        // Whoever holds the address hears of intruders, so someone at an unlocked screen must not move it.
        if (!call.isProved) throw new ApiError('proof-required');
        // Logged first, so that the email goes to the old address.
        await account.log('email-changed', email ? `To ${email}` : 'Removed');
        await account.update({ email: orNull(email) });
      }
      if (idleMinutes !== undefined && idleMinutes !== account.user.idle_minutes) {
        await account.log('auto-lock-changed', `To ${idleMinutes} min`);
        await account.update({ idle_minutes: idleMinutes });
      }
      return readUser(account.trx, account.user.id);
    }),
  );
}
