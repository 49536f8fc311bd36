/** The recovery key alone resets the password and the second factor. Its proof does not depend on the server's secret. */
import { ApiError, foldUsername, recoveryRoutes } from '@holdfast/contracts';
import type { Kysely } from 'kysely';
import type { AccountContext } from '../context.ts';
import { hashSecret } from '../credentials/bytes.ts';
import { isKitSuspended, setPassword, startOnlySession } from '../credentials/credentials.ts';
import { CURRENT_SUITE } from '../credentials/opaque-server.ts';
import { reportNewDevice, findKnownDevice, recordSignIn } from '../devices/devices.ts';
import { requireSessionKind } from '../devices/session-kind.ts';
import { rateLimitsFor } from '../sign-in/rate-limits.ts';
import type { AccountTables } from '../tables.ts';
import { readUser, readWrappedKeys } from '../users/users.ts';

/** An unknown user looks like a wrong key. Hashes are compared, so the time that it takes tells nothing of use. */
async function findByProof(db: Kysely<AccountTables>, folded: string, proof: string) {
  const hash = hashSecret(proof);
  const row = await db
    .selectFrom('credentials')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('credentials')
    .select('is_active')
    .where('folded_username', '=', folded)
    .where((eb) => eb('recovery_proof_hash', '=', hash).or('next_recovery_proof_hash', '=', hash))
    .executeTakeFirst();
  const wrapped = row?.recovery_proof_hash.equals(hash) ? row.recovery_wrapped_key : row?.next_recovery_wrapped_key;
  if (!row || !wrapped) throw new ApiError('wrong-recovery-key');
  if (!row.is_active) throw new ApiError('account-suspended');
  if (isKitSuspended(row)) {
    const until = row.securing_until?.toISOString().slice(0, 16).replace('T', ' ');
    throw new ApiError(
      'conflict',
      `This account is being secured, so its recovery key is suspended. Sign in with the new master password. If that is left unfinished, this key works again from ${until} UTC.`,
    );
  }
  return { userId: row.user_id, recoveryWrappedKey: wrapped.toString('base64url') };
}

export function addRecoveryRoutes({ route, db, change, opaque, limiter }: AccountContext): void {
  async function verifyProof(folded: string, proof: string, deviceToken: string, address: string) {
    const device = await findKnownDevice(db, folded, deviceToken);
    const receipt = await limiter.spend(...rateLimitsFor('recovery', folded, address, device?.id));
    const found = await findByProof(db, folded, proof);
    await limiter.refund(receipt);
    return found;
  }

  route(recoveryRoutes.startRecovery, async ({ body, address }) => {
    const folded = foldUsername(body.username);
    const { userId } = await verifyProof(folded, body.recoveryProof, body.deviceToken, address);
    const response = opaque.respondToRegistration(folded, body.request);
    // This answer is all that it takes to open the keyring, so the owner hears of it even if nothing follows.
    return change({ userId, address }, async (account) => {
      const { recoveryWrappedKey } = await findByProof(account.trx, folded, body.recoveryProof);
      const { keyring } = await readWrappedKeys(account.trx, userId);
      await account.log('recovery-started');
      return { suite: CURRENT_SUITE, response, recoveryWrappedKey, keyring };
    });
  });

  route(recoveryRoutes.recover, async ({ body, address, usesToken, reply }) => {
    requireSessionKind({ body, usesToken });
    const folded = foldUsername(body.username);
    const { userId } = await verifyProof(folded, body.recoveryProof, body.device.token, address);
    const { user, deviceId } = await change({ userId, address }, async (account) => {
      const { trx } = account;
      // The key may have been retired while this request waited for the lock.
      await findByProof(trx, folded, body.recoveryProof);
      const { deviceId, isNew } = await recordSignIn(account, body.device);
      if (isNew) await reportNewDevice(account, deviceId, body.device);
      await setPassword(account, body);
      for (const table of ['factors', 'backup_codes'] as const)
        await trx.deleteFrom(table).where('user_id', '=', userId).execute();
      await account.log('recovered');
      return { user: await readUser(trx, userId), deviceId };
    });
    startOnlySession(reply, { userId, deviceId });
    return { user };
  });
}
