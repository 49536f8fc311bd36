import { type AlertKindName, ApiError, passwordRoutes } from '@holdfast/contracts';
import { formatNumber } from '@holdfast/humanize';
import type { Emit, ServiceContext } from '@holdfast/service-kit';
import { sql, type Transaction } from 'kysely';
import type { VaultTables } from './tables.ts';

const EXPIRY_CHECK_MS = 5000;
const MAX_RUNNING = 1000;
const KIND: AlertKindName = 'temporary_password_expired';

async function report(trx: Transaction<VaultTables>, emit: Emit, userId: string, itemId: string, active: boolean) {
  const { report_sequence: sequence } = await trx
    .updateTable('vaults')
    .set({ report_sequence: sql`report_sequence + 1` })
    .where('user_id', '=', userId)
    .returning('report_sequence')
    .executeTakeFirstOrThrow();
  emit('alert.reported', { userId, sequence, alerts: [{ kind: KIND, key: itemId, itemId, active }] });
}

/** The password itself is sealed in its item. Only the time is kept here, so that an alert comes with no browser open. */
export function serveTemporaryPasswords({ route, commit, every }: ServiceContext<VaultTables>): void {
  const setExpiry = (userId: string, itemId: string, expires_at?: Date) =>
    commit(async (trx, emit) => {
      await trx
        .selectFrom('records')
        .select('id')
        .where('user_id', '=', userId)
        .where('id', '=', itemId)
        .executeTakeFirstOrThrow(() => new ApiError('not-found', 'This vault has no such record.'));
      await trx.deleteFrom('temporary_passwords').where('user_id', '=', userId).where('item_id', '=', itemId).execute();
      await report(trx, emit, userId, itemId, false);
      if (!expires_at) return;
      const running = await trx
        .selectFrom('temporary_passwords')
        .select('item_id')
        .where('user_id', '=', userId)
        .execute();
      if (running.length >= MAX_RUNNING) {
        const limit = formatNumber(MAX_RUNNING);
        throw new ApiError('conflict', `At most ${limit} temporary passwords can run at once. Remove one first.`);
      }
      await trx
        .insertInto('temporary_passwords')
        .values({ user_id: userId, item_id: itemId, expires_at })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });

  route(passwordRoutes.startTemporaryPassword, async ({ caller, body }) => {
    const expiry = new Date(Date.now() + body.expiresIn * 3_600_000);
    await setExpiry(caller.userId, body.vaultId, expiry);
    return { success: true, expiresAt: expiry.toISOString() } as const;
  });

  route(passwordRoutes.endTemporaryPassword, async ({ caller, params }) => {
    await setExpiry(caller.userId, params.id);
    return { success: true } as const;
  });

  // Deleting a row and raising its alert are one transaction, so replicas raise each once.
  every('Expiring temporary passwords', EXPIRY_CHECK_MS, () =>
    commit(async (trx, emit) => {
      const expired = await trx
        .deleteFrom('temporary_passwords')
        .where('expires_at', '<=', sql<Date>`now()`)
        .returningAll()
        .execute();
      for (const { user_id, item_id } of expired) await report(trx, emit, user_id, item_id, true);
    }),
  );
}
