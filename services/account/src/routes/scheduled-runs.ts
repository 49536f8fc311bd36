import { randomBytes } from 'node:crypto';
import { ApiError, CREDENTIAL_PREFIX, deviceRoutes } from '@holdfast/contracts';
import type { AccountContext } from '../context.ts';
import { hashSecret } from '../credentials/bytes.ts';
import { knownDevices, revokeDevices, SCHEDULE } from '../devices/devices.ts';
import { actorOf } from '../users/change.ts';

const MAX_CREDENTIALS = 50;

/** A credential is a device without sessions, so whatever signs devices out revokes it too. */
export function addScheduledRunRoutes({ route, change }: AccountContext): void {
  route(deviceRoutes.createCredential, (call) =>
    change(actorOf(call), async (account) => {
      const { trx, user } = account;
      const made = await knownDevices(trx, user.id).where('type', '=', SCHEDULE).execute();
      if (made.length >= MAX_CREDENTIALS)
        throw new ApiError('conflict', `An account can have ${MAX_CREDENTIALS} credentials. Revoke one first.`);
      const secret = randomBytes(32).toString('base64url');
      const { id } = await trx
        .insertInto('devices')
        .values({
          user_id: user.id,
          token_hash: hashSecret(secret),
          name: call.body.name,
          type: SCHEDULE,
          last_address: call.address,
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      await account.log('credential-created', call.body.name);
      return { id, token: CREDENTIAL_PREFIX + secret };
    }),
  );

  route(deviceRoutes.revokeCredential, (call) =>
    change(actorOf(call), async (account) => {
      const credentials = await knownDevices(account.trx, account.user.id).where('type', '=', SCHEDULE).execute();
      const caller = credentials.find(({ id }) => id === call.caller.deviceId);
      const target = (caller ? [caller] : credentials).find(({ id }) => id === call.params.id);
      if (!target) throw new ApiError('not-found', 'This account has no such credential.');
      await account.log('device-signed-out', target.name);
      await revokeDevices(account, target.id);
      return { success: true } as const;
    }),
  );
}
