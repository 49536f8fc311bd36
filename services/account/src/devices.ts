import type { Device } from '@holdfast/contracts';
import { type Kysely, sql, type Transaction } from 'kysely';
import { hashSecret } from './hash.ts';
import type { AccountTables } from './tables.ts';

export function findKnownDevice(db: Kysely<AccountTables>, foldedUsername: string, token: string) {
  return db
    .selectFrom('devices')
    .innerJoin('users', 'users.id', 'devices.user_id')
    .select('devices.id')
    .where('users.folded_username', '=', foldedUsername)
    .where('devices.token_hash', '=', hashSecret(token))
    .where('devices.is_active', '=', true)
    .executeTakeFirst();
}

/** A revoked device that signs in again gets a new id, so its old sessions stay dead. */
export async function recordSignIn(trx: Transaction<AccountTables>, userId: string, { token, name, type }: Device) {
  const newId = crypto.randomUUID();
  const { id } = await trx
    .insertInto('devices')
    .values({ id: newId, user_id: userId, token_hash: hashSecret(token), name, type })
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'token_hash'])
        .where(sql<boolean>`is_active`)
        .doUpdateSet({ last_login: sql`now()` }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return { deviceId: id, isNew: id === newId };
}
