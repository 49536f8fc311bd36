import { accountRoutes, ApiError, deviceRoutes } from '@holdfast/contracts';
import type { AccountContext } from '../context.ts';
import { hashSecret } from '../credentials/bytes.ts';
import { knownDevices, revokeDevices, signOutDevices } from '../devices/devices.ts';
import { EXTENSION } from '../devices/session-kind.ts';
import { readStanding } from '../devices/standing.ts';
import { actorOf } from '../users/change.ts';

const noSuchDevice = () => new ApiError('not-found', 'This account has no such device.');

export function addDeviceRoutes({ route, db, change }: AccountContext): void {
  route(deviceRoutes.listDevices, async ({ caller }) =>
    (await knownDevices(db, caller.userId).execute()).map((row) => ({
      id: row.id,
      deviceName: row.name,
      deviceType: row.type,
      lastLogin: row.last_login.toISOString(),
      lastSeen: row.last_seen.toISOString(),
      lastAddress: row.last_address,
      createdAt: row.created_at.toISOString(),
      isActive: row.is_active,
      isCurrent: row.id === caller.deviceId,
    })),
  );

  async function release(device?: { userId: string; deviceId: string }) {
    // Not as the device's own act, which a suspension would refuse.
    if (device) await change({ userId: device.userId }, (account) => signOutDevices(account, [device.deviceId]));
    return { success: true } as const;
  }

  route(accountRoutes.releaseDevice, ({ session }) => release(session));

  route(accountRoutes.releaseCommand, async ({ body }) =>
    release(
      await db
        .selectFrom('devices')
        .select(['user_id as userId', 'id as deviceId'])
        .where('type', 'in', ['command', EXTENSION])
        .where('token_hash', '=', hashSecret(body.deviceToken))
        .where('is_active', '=', true)
        .executeTakeFirst(),
    ),
  );

  route(accountRoutes.getDeviceStanding, async ({ body, address }) => ({
    standing: await readStanding(db, body, address),
  }));

  route(deviceRoutes.renameDevice, (call) =>
    change(actorOf(call), async ({ trx, user }) => {
      await trx
        .updateTable('devices')
        .set({ name: call.body.deviceName })
        .where('user_id', '=', user.id)
        .where('id', '=', call.params.id)
        .returning('id')
        .executeTakeFirstOrThrow(noSuchDevice);
      return { success: true } as const;
    }),
  );

  route(deviceRoutes.revokeDevice, (call) =>
    change(actorOf(call), async (account) => {
      const [name] = await revokeDevices(account, call.params.id);
      if (name === undefined) throw noSuchDevice();
      await account.log('device-signed-out', name);
      return { success: true } as const;
    }),
  );
}
