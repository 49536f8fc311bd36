import { ApiError, PRIVATE_NETWORKS, vpnRoutes } from '@holdfast/contracts';
import ipaddr from 'ipaddr.js';
import { emitChanged, endConnections, lockAccounts } from '../accounts/allowance.ts';
import type { VpnContext } from '../context.ts';
import { hashToken, newToken, NODE_STATE } from '../nodes/nodes.ts';
import type { Db } from '../tables.ts';

const noSuchNode = () => new ApiError('not-found', 'There is no such node.');

const isPrivate = (address: string) =>
  PRIVATE_NETWORKS.some((network) => ipaddr.IPv4.parse(address).match(ipaddr.IPv4.parseCIDR(network)));

const describeNodes = (db: Db) =>
  db
    .selectFrom('nodes')
    .select(['id', 'location', 'country_code as countryCode', 'ip_address as ipAddress', 'port', 'dns', 'bandwidth'])
    .orderBy('location')
    .orderBy('created_at');

export function addNodeRoutes({ route, db, commit }: VpnContext): void {
  route(vpnRoutes.listVpnServers, async () => {
    const nodes = await describeNodes(db)
      .select(['latency', 'reported_at'])
      .where(NODE_STATE, '=', 'live')
      .$narrowType<{ reported_at: Date }>()
      .execute();
    return nodes.map(({ reported_at, ...node }) => ({
      ...node,
      protocol: 'WireGuard' as const,
      reportedAt: reported_at.toISOString(),
    }));
  });

  route(vpnRoutes.listVpnNodes, async () => {
    const nodes = await describeNodes(db)
      .select((eb) => [
        'reported_at',
        NODE_STATE.as('state'),
        eb
          .selectFrom('connections')
          .select(eb.fn.countAll<number>().as('count'))
          .whereRef('node_id', '=', 'nodes.id')
          .where('ended_at', 'is', null)
          .$asScalar()
          .as('connections'),
      ])
      .execute();
    return nodes.map(({ reported_at, ...node }) => ({ ...node, reportedAt: reported_at?.toISOString() ?? null }));
  });

  route(vpnRoutes.addVpnNode, async ({ body: { countryCode, ipAddress, ...node } }) => {
    if (node.dns === ipAddress || isPrivate(node.dns)) {
      throw new ApiError(
        'invalid-request',
        'The DNS resolver must be a public one: devices cannot reach the node itself or a private network.',
      );
    }
    const token = newToken();
    const { id } = await db
      .insertInto('nodes')
      .values({ ...node, country_code: countryCode, ip_address: ipAddress, token_hash: hashToken(token) })
      .returning('id')
      .executeTakeFirstOrThrow();
    return { id, token };
  });

  route(vpnRoutes.replaceVpnNodeToken, async ({ params: { id } }) => {
    const token = newToken();
    const { numUpdatedRows } = await db
      .updateTable('nodes')
      .set({ token_hash: hashToken(token), needs_token: false, is_serving: false })
      .where('id', '=', id)
      .where(NODE_STATE, '<>', 'revoked')
      .executeTakeFirstOrThrow();
    if (numUpdatedRows) return { token };
    await db.selectFrom('nodes').select('id').where('id', '=', id).executeTakeFirstOrThrow(noSuchNode);
    throw new ApiError(
      'conflict',
      'That node was revoked for good, since its key may be in other hands. Add a new one.',
    );
  });

  route(vpnRoutes.revokeVpnNode, ({ params: { id } }) =>
    commit(async (trx, emit) => {
      const { numUpdatedRows } = await trx
        .updateTable('nodes')
        .set({ token_hash: null, needs_token: false })
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      if (!numUpdatedRows) throw noSuchNode();
      const connected = await trx.selectFrom('connections').select('user_id').where('node_id', '=', id).execute();
      const userIds = connected.map((connection) => connection.user_id);
      for (const account of await lockAccounts(trx, userIds)) emitChanged(emit, account.user_id);
      await endConnections(trx).where('node_id', '=', id).execute();
      return { success: true } as const;
    }),
  );
}
