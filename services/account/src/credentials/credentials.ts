import { ApiError, type newPasswordSchema } from '@holdfast/contracts';
import { SIGNED_IN_HEADER } from '@holdfast/service-kit';
import { type Kysely, sql, type UpdateObject } from 'kysely';
import type * as z from 'zod';
import { disableAllBiometrics } from '../devices/biometrics.ts';
import { revokeDevices } from '../devices/devices.ts';
import type { AccountTables } from '../tables.ts';
import type { Change } from '../users/change.ts';
import { bytes } from './bytes.ts';

export const NO_NEXT_KEY = { next_recovery_wrapped_key: null, next_recovery_proof_hash: null };
export const NOT_SECURING = { securing_until: null, securing_draft: null };

export const isKitSuspended = ({ securing_until }: { securing_until: Date | null }): boolean =>
  securing_until !== null && securing_until > new Date();

/** Another change of the password or the kit would leave the user unsure which ones count. */
export async function refuseWhileSecuring({ trx, user }: Change): Promise<void> {
  if ((await readCredentials(trx, user.id)).securing_draft)
    throw new ApiError('conflict', 'Finish securing your account first, or give that up.');
}

export function readCredentials(db: Kysely<AccountTables>, userId: string) {
  return db
    .selectFrom('credentials')
    .selectAll()
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow(() => new ApiError('signed-out'));
}

export async function updateCredentials(
  { trx, user }: Change,
  values: UpdateObject<AccountTables, 'credentials'>,
): Promise<void> {
  await trx.updateTable('credentials').set(values).where('user_id', '=', user.id).execute();
}

/** Whoever else is signed in, or half-way there, must start again. */
export async function signOutOthers(change: Change): Promise<void> {
  await updateCredentials(change, { epoch: sql`epoch + 1` });
  await change.trx.deleteFrom('transient_enrolments').where('user_id', '=', change.user.id).execute();
  await revokeDevices(change);
}

/** After `signOutOthers`: the caller gets a new session, and every other ends, a copy of its own cookie included. */
export function startOnlySession(
  reply: { header: (name: string, value: string) => unknown },
  { userId, deviceId }: { userId: string; deviceId: string },
): void {
  reply.header(SIGNED_IN_HEADER, `${userId} ${deviceId} alone`);
}

/**
 * For a change that is meant to lock an intruder out, who may have a copy of this very browser's cookie. The gateway
 * ends that session only once it has the answer, but a new id for the device ends it with the transaction.
 */
export async function rotateDeviceId({ trx, actor }: Change): Promise<{ userId: string; deviceId: string }> {
  const deviceId = crypto.randomUUID();
  await trx
    .updateTable('devices')
    .set({ id: deviceId })
    .where('id', '=', actor.deviceId ?? null)
    .execute();
  actor.deviceId = deviceId;
  return { userId: actor.userId, deviceId };
}

/** One row holds the record and the key that it wraps, so there is never a moment with no password, or with two. */
export async function setPassword(change: Change, password: z.output<typeof newPasswordSchema>): Promise<void> {
  await updateCredentials(change, {
    suite: password.suite,
    opaque_record: bytes(password.record),
    password_wrapped_key: bytes(password.passwordWrappedKey),
    lost_secret: null,
    ...NOT_SECURING,
  });
  await disableAllBiometrics(change);
  await signOutOthers(change);
}
