/** A temporary password is sealed in its item. Only its expiry is kept here, so that an alert comes with no browser open. */
import { type AlertKindName, ApiError } from '@holdfast/contracts';
import { formatNumber } from '@holdfast/humanize';
import type { Emit } from '@holdfast/service-kit';
import { sql } from 'kysely';
import { noSuchRecord } from '../records/read.ts';
import type { Trx } from '../tables.ts';

const MAX_RUNNING = 1000;
const KIND: AlertKindName = 'temporary_password_expired';

async function reportAlert(trx: Trx, emit: Emit, userId: string, itemId: string, active: boolean) {
  const { report_sequence: sequence } = await trx
    .updateTable('vaults')
    .set({ report_sequence: sql`report_sequence + 1` })
    .where('id', '=', userId)
    .returning('report_sequence')
    .executeTakeFirstOrThrow();
  emit('alert.reported', { userId, sequence, alerts: [{ kind: KIND, key: itemId, itemId, active }] });
}

/** Forgets the expiry of an item in the user's own vault, and clears its alert. */
export async function clearExpiry(trx: Trx, emit: Emit, userId: string, itemId: string): Promise<void> {
  await trx
    .selectFrom('records')
    .select('id')
    .where('vault_id', '=', userId)
    .where('id', '=', itemId)
    .executeTakeFirstOrThrow(noSuchRecord);
  await trx.deleteFrom('temporary_passwords').where('user_id', '=', userId).where('item_id', '=', itemId).execute();
  await reportAlert(trx, emit, userId, itemId, false);
}

export async function setExpiry(trx: Trx, emit: Emit, userId: string, itemId: string, expiresAt: Date): Promise<void> {
  await clearExpiry(trx, emit, userId, itemId);
  const running = await trx.selectFrom('temporary_passwords').select('item_id').where('user_id', '=', userId).execute();
  if (running.length >= MAX_RUNNING) {
    const limit = formatNumber(MAX_RUNNING);
    throw new ApiError('conflict', `At most ${limit} temporary passwords can run at once. Remove one first.`);
  }
  await trx
    .insertInto('temporary_passwords')
    .values({ user_id: userId, item_id: itemId, expires_at: expiresAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Deleting a row and raising its alert are one transaction, so replicas raise each once. */
export async function expireTemporaryPasswords(trx: Trx, emit: Emit): Promise<void> {
  const expired = await trx
    .deleteFrom('temporary_passwords')
    .where('expires_at', '<=', sql<Date>`now()`)
    .returningAll()
    .execute();
  for (const { user_id, item_id } of expired) await reportAlert(trx, emit, user_id, item_id, true);
}
