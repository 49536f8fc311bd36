import { planAllows, type PlanId, vpnAllowance } from '@holdfast/contracts';
import type { Emit } from '@holdfast/service-kit';
import { sql } from 'kysely';
import type { Db, Trx } from '../tables.ts';

// The database's clock, so that replicas agree on when a month ends.
export const THIS_MONTH = sql<string>`to_char(now() at time zone 'utc', 'YYYY-MM')`;
export const NEXT_MONTH = sql<Date>`(date_trunc('month', now() at time zone 'utc') + interval '1 month') at time zone 'utc'`;
export const USED = sql<number>`case when accounts.month = ${THIS_MONTH} then accounts.used_bytes else 0 end`;

interface AccountUsage {
  plan: PlanId;
  closed: boolean;
  used: number;
}

const hasVpn = ({ plan, closed }: AccountUsage) => !closed && planAllows(plan, 'vpn');

/** Null is unlimited. */
export function bytesLeft(account: AccountUsage): number | null {
  const allowed = hasVpn(account) ? vpnAllowance(account.plan) : 0;
  return allowed === null ? null : Math.max(0, allowed - account.used);
}

export const emitChanged = (emit: Emit, userId: string) => {
  emit('scans.changed', { userId, service: 'vpn' });
};

/** In one order, so that two replicas cannot deadlock. */
export const lockAccounts = (trx: Trx, userIds: string[]) =>
  trx
    .selectFrom('accounts')
    .select(['user_id', 'plan', 'closed', 'is_alerted', 'alert_sequence', USED.as('used')])
    .where('user_id', '=', sql<string>`any(${userIds}::uuid[])`)
    .orderBy('user_id')
    .forUpdate()
    .execute();

export const endConnections = (db: Db) =>
  db
    .updateTable('connections')
    .set({ ended_at: sql`now()`, device_id: null, connected_at: null, handshake_at: null })
    .where('ended_at', 'is', null);

/** Ends the connection of each user who may carry no more, and raises or clears the alert about the allowance. */
export async function enforceAllowances(trx: Trx, emit: Emit, userIds: string[]): Promise<void> {
  for (const account of await lockAccounts(trx, userIds)) {
    const { user_id: userId } = account;
    const isStopped = bytesLeft(account) === 0;
    if (isStopped) {
      const { numUpdatedRows } = await endConnections(trx).where('user_id', '=', userId).executeTakeFirstOrThrow();
      if (numUpdatedRows) emitChanged(emit, userId);
    }
    const active = isStopped && hasVpn(account);
    if (active === account.is_alerted) continue;
    const sequence = account.alert_sequence + 1;
    await trx
      .updateTable('accounts')
      .set({ is_alerted: active, alert_sequence: sequence })
      .where('user_id', '=', userId)
      .execute();
    emit('alert.reported', {
      userId,
      sequence,
      alerts: [{ kind: 'vpn_allowance', key: 'allowance', itemId: null, active }],
    });
  }
}
