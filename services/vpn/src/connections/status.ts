import { type PlanId, VPN, vpnAllowance, type VpnConnection, type VpnStatus } from '@holdfast/contracts';
import { inSeconds } from '@holdfast/service-kit';
import { sql } from 'kysely';
import { NEXT_MONTH, USED } from '../accounts/allowance.ts';
import { NODE_STATE } from '../nodes/nodes.ts';
import type { Db } from '../tables.ts';

export const HAS_SESSION = sql<boolean>`coalesce(connections.handshake_at > ${inSeconds(-VPN.handshakeSeconds)}, false)`;

const STATUS = sql<VpnConnection['connectionStatus']>`case
  when ${NODE_STATE} <> 'live' then 'unknown'
  when ${HAS_SESSION} then 'connected'
  when connections.connected_at is null then 'waiting'
  else 'silent' end`;

export async function readConnection(db: Db, userId: string): Promise<VpnConnection | null> {
  const row = await db
    .selectFrom('connections')
    .innerJoin('nodes', 'nodes.id', 'connections.node_id')
    .innerJoin('devices', 'devices.id', 'connections.device_id')
    .select(['connections.id', 'sent', 'received', 'connected_at', 'handshake_at', STATUS.as('connectionStatus')])
    .select(['nodes.id as serverId', 'location as serverLocation', 'ip_address as ipAddress', 'reported_at'])
    .select(['devices.id as deviceId', 'name as deviceName'])
    .where('connections.user_id', '=', userId)
    .where('ended_at', 'is', null)
    .executeTakeFirst();
  if (!row) return null;
  const { connected_at, handshake_at, reported_at, ...connection } = row;
  return {
    ...connection,
    connectedAt: connected_at?.toISOString() ?? null,
    lastHandshakeAt: handshake_at?.toISOString() ?? null,
    reportedAt: reported_at?.toISOString() ?? null,
  };
}

export async function readStatus(db: Db, userId: string, plan: PlanId): Promise<VpnStatus> {
  const devices = await db
    .selectFrom('devices')
    .innerJoin('nodes', 'nodes.id', 'devices.node_id')
    .select(['devices.id', 'name', 'devices.created_at'])
    .select(['nodes.id as serverId', 'location as serverLocation', NODE_STATE.as('serverState')])
    .where('user_id', '=', userId)
    .orderBy('devices.created_at')
    .execute();
  const { used, resets } = await db
    .selectNoFrom([
      db.selectFrom('accounts').select(USED.as('used')).where('user_id', '=', userId).as('used'),
      NEXT_MONTH.as('resets'),
    ])
    .executeTakeFirstOrThrow();
  return {
    connection: await readConnection(db, userId),
    devices: devices.map(({ created_at, ...device }) => ({ ...device, createdAt: created_at.toISOString() })),
    usage: { usedBytes: used ?? 0, allowedBytes: vpnAllowance(plan), resetsAt: resets.toISOString() },
  };
}
