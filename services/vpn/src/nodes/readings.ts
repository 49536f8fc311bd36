import { VPN, type VpnPeerStats } from '@holdfast/contracts';
import type { Emit } from '@holdfast/service-kit';
import { sql } from 'kysely';
import { emitChanged, enforceAllowances, lockAccounts, THIS_MONTH, USED } from '../accounts/allowance.ts';
import { HAS_SESSION } from '../connections/status.ts';
import type { Trx } from '../tables.ts';

/**
 * Adds to each user's month what the readings show beyond what is already counted. The node's row must be locked, so
 * that no other report about these connections is being counted. The number of queries does not grow with the peers.
 */
export async function countReadings(trx: Trx, emit: Emit, nodeId: string, list: VpnPeerStats[]): Promise<void> {
  const readings = new Map(list.map((reading) => [reading.connectionId, reading]));
  const known = await trx
    .selectFrom('connections')
    .select(['id', 'user_id', 'sent', 'received', HAS_SESSION.as('hadSession')])
    .where('node_id', '=', nodeId)
    .where('id', '=', sql<string>`any(${[...readings.keys()]}::uuid[])`)
    .execute();
  if (known.length === 0) return;

  const added = new Map<string, number>();
  const updates = known.map(({ id, user_id: userId, hadSession, ...counted }) => {
    const reading = readings.get(id);
    const sent = Math.max(counted.sent, reading?.sent ?? 0);
    const received = Math.max(counted.received, reading?.received ?? 0);
    const age = reading?.handshakeSecondsAgo ?? null;
    added.set(userId, (added.get(userId) ?? 0) + sent - counted.sent + received - counted.received);
    if (hadSession !== (age !== null && age < VPN.handshakeSeconds)) emitChanged(emit, userId);
    return { id, sent, received, age };
  });
  const userIds = [...added.keys()];
  await lockAccounts(trx, userIds);

  const handshake = sql`case when ended_at is null then now() - reading.age * interval '1 second' end`;
  await sql`
    update vpn.connections
    set sent = reading.sent, received = reading.received,
      handshake_at = ${handshake}, connected_at = coalesce(connected_at, ${handshake})
    from jsonb_to_recordset(${JSON.stringify(updates)}::text::jsonb)
      as reading (id uuid, sent bigint, received bigint, age integer)
    where connections.id = reading.id`.execute(trx);
  await sql`
    update vpn.accounts set used_bytes = ${USED} + added.bytes, month = ${THIS_MONTH}
    from unnest(${userIds}::uuid[], ${[...added.values()]}::bigint[]) as added (user_id, bytes)
    where accounts.user_id = added.user_id and added.bytes > 0`.execute(trx);
  await enforceAllowances(trx, emit, userIds);
}
