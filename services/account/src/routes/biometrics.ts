/** A passkey stands in for the master password at an unlock, on one signed-in browser and for a limited time. */
import { ApiError, biometricRoutes, LIMITS, type RouteRequest } from '@holdfast/contracts';
import { SIGNED_IN_HEADER } from '@holdfast/service-kit';
import { type Kysely, sql } from 'kysely';
import type { AccountContext } from '../context.ts';
import { bytes, hashSecret } from '../credentials/bytes.ts';
import { refuseWhileSecuring } from '../credentials/credentials.ts';
import { NO_BIOMETRICS } from '../devices/biometrics.ts';
import { signOutDevices, SLOTLESS_TYPES } from '../devices/devices.ts';
import { factorsOf } from '../second-factor/factors.ts';
import { isRemembered, lastFactorAt } from '../sign-in/remembered-factor.ts';
import type { AccountTables } from '../tables.ts';
import { actorOf } from '../users/change.ts';
import { readUser, readWrappedKeys } from '../users/users.ts';

const OK = { success: true } as const;

const hadPasswordWithin = (minutes: number) =>
  sql<boolean>`coalesce(password_at > now() - ${minutes}::int * interval '1 minute', false)`;

const onlyBrowsers = () => new ApiError('invalid-request', 'Only the web app unlocks with a fingerprint or face.');

/** Hashes of 256 random bits are compared, so neither timing nor guessing is of any use. */
function findByProof(
  db: Kysely<AccountTables>,
  { userId, deviceToken, proof }: RouteRequest<typeof biometricRoutes.loginWithBiometrics>['body'],
) {
  return db
    .selectFrom('devices')
    .select(['id', 'factor_at', 'created_at', 'biometric_share'])
    .select(hadPasswordWithin(LIMITS.biometricDays * 24 * 60).as('isInTime'))
    .where('user_id', '=', userId)
    .where('token_hash', '=', hashSecret(deviceToken))
    .where('biometric_proof_hash', '=', hashSecret(proof))
    .where('is_active', '=', true)
    .$narrowType<{ biometric_share: Buffer }>()
    .executeTakeFirstOrThrow(() => new ApiError('biometrics-unknown'));
}

export function addBiometricRoutes({ route, db, change }: AccountContext): void {
  route(biometricRoutes.enableBiometrics, (call) =>
    change(actorOf(call), async (account) => {
      await refuseWhileSecuring(account);
      const { type } = await account.trx
        .updateTable('devices')
        .set({ biometric_proof_hash: hashSecret(call.body.proof), biometric_share: bytes(call.body.share) })
        .where('id', '=', call.caller.deviceId)
        .where(hadPasswordWithin(LIMITS.proofMinutes))
        .returning('type')
        .executeTakeFirstOrThrow(() => new ApiError('proof-required'));
      if (SLOTLESS_TYPES.includes(type)) throw onlyBrowsers();
      await account.log('biometrics-enabled');
      return OK;
    }),
  );

  route(biometricRoutes.disableBiometrics, async ({ caller }) => {
    await db.updateTable('devices').set(NO_BIOMETRICS).where('id', '=', caller.deviceId).execute();
    return OK;
  });

  route(biometricRoutes.releaseBiometricDevice, async ({ body: { userId, deviceToken } }) => {
    const device = await db
      .selectFrom('devices')
      .select('id')
      .where('user_id', '=', userId)
      .where('token_hash', '=', hashSecret(deviceToken))
      .where('biometric_share', 'is not', null)
      .executeTakeFirst();
    if (device) await change({ userId }, (account) => signOutDevices(account, [device.id]));
    return OK;
  });

  route(biometricRoutes.loginWithBiometrics, async ({ body, session, address, usesToken, reply }) => {
    if (usesToken) throw onlyBrowsers();
    // First, so that a stranger cannot take the account's lock.
    await findByProof(db, body);
    const { deviceId, answer } = await change({ userId: body.userId, address }, async (account) => {
      const { trx, user } = account;
      const device = await findByProof(trx, body);
      if (!user.is_active) throw new ApiError('account-suspended');
      if (!device.isInTime) throw new ApiError('password-due');
      // Wherever the master password would not be enough. No ticket is issued, since one leads to the password's keys.
      const factors = await factorsOf(trx, user.id);
      const isUnlock = device.id === session?.deviceId;
      if (factors.length > 0 && !(isUnlock && isRemembered(lastFactorAt(device, factors))))
        throw new ApiError('second-factor-required', 'Your second factor is due. Enter your master password first.');
      await trx
        .updateTable('devices')
        .set({ last_seen: sql`now()`, last_address: address })
        .where('id', '=', device.id)
        .execute();
      account.actor.deviceId = device.id;
      if (!isUnlock) await account.log('signed-in', 'With a fingerprint or face');
      const { keyring } = await readWrappedKeys(trx, user.id);
      const share = device.biometric_share.toString('base64url');
      return { deviceId: device.id, answer: { user: await readUser(trx, user.id), keyring, share } };
    });
    reply.header(SIGNED_IN_HEADER, `${answer.user.id} ${deviceId}`);
    return answer;
  });
}
