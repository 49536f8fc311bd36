import { ApiError, type VpnPeer, vpnRoutes } from '@holdfast/contracts';
import { inSeconds } from '@holdfast/service-kit';
import { sql } from 'kysely';
import { bytesLeft, USED } from '../accounts/allowance.ts';
import type { VpnContext } from '../context.ts';
import { hashToken } from '../nodes/nodes.ts';
import { countReadings } from '../nodes/readings.ts';
import type { Trx } from '../tables.ts';

/** Long enough for a node that had just been given the peer to have said so. */
const SETTLED_SECONDS = 60;

async function listGrants(trx: Trx, nodeId: string): Promise<VpnPeer[]> {
  const rows = await trx
    .selectFrom('connections')
    .innerJoin('devices', 'devices.id', 'connections.device_id')
    .innerJoin('accounts', 'accounts.user_id', 'connections.user_id')
    .select(['connections.id', 'public_key', 'address', 'sent', 'received', 'plan', 'closed', USED.as('used')])
    .where('connections.node_id', '=', nodeId)
    .where('ended_at', 'is', null)
    .execute();
  return rows.map(({ id, public_key, address, sent, received, ...account }) => {
    const left = bytesLeft(account);
    const stopAtBytes = left === null ? null : sent + received + left;
    return { connectionId: id, publicKey: public_key, address, counted: { sent, received }, stopAtBytes };
  });
}

export function addReportRoutes({ route, commit }: VpnContext): void {
  route(vpnRoutes.reportVpnNode, ({ body: { token, publicKey, isServing, latency, readings } }) =>
    commit(async (trx, emit) => {
      const node = await trx
        .updateTable('nodes')
        .set({
          public_key: sql`coalesce(public_key, ${publicKey})`,
          is_serving: isServing,
          latency,
          reported_at: sql`now()`,
        })
        .where('token_hash', '=', hashToken(token))
        .returning(['id', 'public_key', 'location', 'ip_address', 'port'])
        .executeTakeFirst();
      if (!node) throw new ApiError('unknown-node');
      if (node.public_key !== publicKey) {
        throw new ApiError(
          'conflict',
          'This token was enrolled with another key. Put back that node’s folder, or add a new node.',
        );
      }
      await countReadings(trx, emit, node.id, readings);
      await trx
        .deleteFrom('connections')
        .where('node_id', '=', node.id)
        .where('ended_at', '<', inSeconds(-SETTLED_SECONDS))
        .where('id', '<>', sql<string>`all(${readings.map(({ connectionId }) => connectionId)}::uuid[])`)
        .execute();
      const { location, ip_address: ipAddress, port } = node;
      return { location, ipAddress, port, peers: await listGrants(trx, node.id) };
    }),
  );
}
