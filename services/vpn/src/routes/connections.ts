import { ApiError, VPN, vpnRoutes } from '@holdfast/contracts';
import type { Caller } from '@holdfast/service-kit';
import { bytesLeft, emitChanged, endConnections, lockAccounts } from '../accounts/allowance.ts';
import { addDevice, findDevice, noSuchDevice } from '../connections/devices.ts';
import { readConnection, readStatus } from '../connections/status.ts';
import type { VpnContext } from '../context.ts';
import { NODE_STATE } from '../nodes/nodes.ts';
import type { Trx } from '../tables.ts';

const noConnection = () => new ApiError('not-found', 'No active connection');

/** A node is always locked before any account. */
async function lockLiveNode(trx: Trx, id: string) {
  const node = await trx
    .selectFrom('nodes')
    .select(['dns', 'public_key as serverPublicKey', 'ip_address as serverAddress', 'port as serverPort'])
    .where('id', '=', id)
    .where(NODE_STATE, '=', 'live')
    .forNoKeyUpdate()
    .$narrowType<{ serverPublicKey: string }>()
    .executeTakeFirst();
  if (!node) throw new ApiError('not-found', 'Server not found');
  return node;
}

async function requireAllowance(trx: Trx, { userId, plan }: Caller): Promise<void> {
  // An account that has not changed since this service first ran has sent it no event. Any event outranks this row.
  await trx
    .insertInto('accounts')
    .values({ user_id: userId, sequence: -1, plan, closed: false })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const [account] = await lockAccounts(trx, [userId]);
  if (account?.plan !== plan || account.closed)
    throw new ApiError('conflict', 'Your account has only just changed. Please try again in a moment.');
  if (bytesLeft(account) === 0) throw new ApiError('allowance-used');
}

async function requireNodeCapacity(trx: Trx, nodeId: string): Promise<void> {
  const { count } = await trx
    .selectFrom('connections')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('node_id', '=', nodeId)
    .where('ended_at', 'is', null)
    .executeTakeFirstOrThrow();
  if (count >= VPN.connectionsPerNode) throw new ApiError('conflict', 'This server is full. Choose another.');
}

export function addConnectionRoutes({ route, db, commit }: VpnContext): void {
  const change = (userId: string, work: (trx: Trx) => Promise<void>) =>
    commit(async (trx, emit) => {
      await lockAccounts(trx, [userId]);
      await work(trx);
      emitChanged(emit, userId);
      return { success: true } as const;
    });

  route(vpnRoutes.getVpnStatus, ({ caller }) => readStatus(db, caller.userId, caller.plan));

  route(vpnRoutes.getActiveVpnConnection, async ({ caller }) => {
    const connection = await readConnection(db, caller.userId);
    if (!connection) throw noConnection();
    return connection;
  });

  route(vpnRoutes.connectVpn, ({ caller, body: { metadata, device: wanted } }) =>
    commit(async (trx, emit) => {
      const [{ userId }, nodeId] = [caller, metadata.serverId];
      const server = await lockLiveNode(trx, nodeId);
      await requireAllowance(trx, caller);
      const device =
        wanted && 'publicKey' in wanted
          ? await addDevice(trx, userId, nodeId, wanted.name, wanted.publicKey)
          : await findDevice(trx, userId, nodeId, wanted?.id);

      if ((await readConnection(trx, userId))?.deviceId !== device.id) {
        await endConnections(trx).where('user_id', '=', userId).execute();
        await requireNodeCapacity(trx, nodeId);
        await trx
          .insertInto('connections')
          .values({ user_id: userId, node_id: nodeId, device_id: device.id })
          .execute();
        emitChanged(emit, userId);
      }
      const connection = await readConnection(trx, userId);
      if (!connection) throw noConnection();
      return { ...connection, tunnel: { ...server, address: device.address } };
    }),
  );

  route(vpnRoutes.disconnectVpn, ({ caller: { userId }, params: { id } }) =>
    change(userId, async (trx) => {
      const ending = endConnections(trx).where('user_id', '=', userId).where('id', '=', id);
      if (!(await ending.executeTakeFirstOrThrow()).numUpdatedRows) throw noConnection();
    }),
  );

  route(vpnRoutes.removeVpnDevice, ({ caller: { userId }, params: { id } }) =>
    change(userId, async (trx) => {
      await endConnections(trx).where('user_id', '=', userId).where('device_id', '=', id).execute();
      const removal = trx.deleteFrom('devices').where('user_id', '=', userId).where('id', '=', id);
      if (!(await removal.executeTakeFirstOrThrow()).numDeletedRows) throw noSuchDevice();
    }),
  );

  route(vpnRoutes.forgetVpn, ({ caller: { userId } }) =>
    change(userId, async (trx) => {
      await endConnections(trx).where('user_id', '=', userId).execute();
      await trx.deleteFrom('devices').where('user_id', '=', userId).execute();
    }),
  );
}
