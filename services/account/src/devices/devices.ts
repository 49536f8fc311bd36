import { type Device, PLANS } from '@holdfast/contracts';
import { type Kysely, sql } from 'kysely';
import { hashSecret } from '../credentials/bytes.ts';
import type { AccountTables } from '../tables.ts';
import type { Change } from '../users/change.ts';
import { NO_BIOMETRICS } from './biometrics.ts';
import { EXTENSION, requireSameKind } from './session-kind.ts';

const IS_KNOWN = sql<boolean>`(devices.is_active or devices.is_parked)`;

/** The `type` of a credential for scheduled runs. */
export const SCHEDULE = 'schedule';
/** These keep no copy of the vault. */
export const COMMAND_TYPES = ['command', SCHEDULE];
/** These take no place in a plan for one device. */
export const SLOTLESS_TYPES = [...COMMAND_TYPES, EXTENSION];

// Not the device's id, which changes when it signs in again.
const alertKey = (tokenHash: Buffer) => tokenHash.subarray(0, 12).toString('base64url');

export function knownDevices(db: Kysely<AccountTables>, userId: string) {
  return db
    .selectFrom('devices')
    .selectAll()
    .where('user_id', '=', userId)
    .where(IS_KNOWN)
    .orderBy('last_login', 'desc');
}

export function findKnownDevice(db: Kysely<AccountTables>, foldedUsername: string, token: string) {
  return db
    .selectFrom('devices')
    .innerJoin('users', 'users.id', 'devices.user_id')
    .selectAll('devices')
    .where('devices.type', '<>', SCHEDULE)
    .where('users.folded_username', '=', foldedUsername)
    .where('devices.token_hash', '=', hashSecret(token))
    .where(IS_KNOWN)
    .executeTakeFirst();
}

/**
 * Makes this device the one that is acting. One that was signed out gets a new id, so its old sessions stay dead.
 * `factorAt` is when it last gave a second factor.
 */
export async function recordSignIn(change: Change, device: Device, factorAt: Date | null = null) {
  const { token, name, type } = device;
  const { trx, user, actor } = change;
  const known = await findKnownDevice(trx, user.folded_username, token);
  if (known) requireSameKind(known, device);
  const id = known?.is_active ? known.id : crypto.randomUUID();
  const now = {
    id,
    is_active: true,
    is_parked: false,
    last_login: sql<Date>`now()`,
    last_seen: sql<Date>`now()`,
    last_address: actor.address,
    factor_at: factorAt,
    password_at: sql<Date>`now()`,
  };
  if (known) await trx.updateTable('devices').set(now).where('id', '=', known.id).execute();
  else
    await trx
      .insertInto('devices')
      .values({ ...now, user_id: user.id, token_hash: hashSecret(token), name, type })
      .execute();
  await trx
    .deleteFrom('device_sign_outs')
    .where('user_id', '=', user.id)
    .where('token_hash', '=', hashSecret(token))
    .execute();
  await change.update({ last_sign_in: now.last_login });
  actor.deviceId = id;
  return { deviceId: id, isNew: !known };
}

export async function reportNewDevice(change: Change, deviceId: string, { token, name }: Device): Promise<void> {
  change.emit('account.device-added', { userId: change.user.id, deviceId });
  change.alert('new_device', alertKey(hashSecret(token)), true, name);
  await change.log('new-device');
}

/** A browser or an extension deletes its offline key on the strength of this record. Commands and credentials have no such key. */
async function recordSignOuts({ trx, user }: Change, devices: { token_hash: Buffer; type: string }[]): Promise<void> {
  const signed_out_at = new Date();
  for (const { token_hash } of devices.filter(({ type }) => !COMMAND_TYPES.includes(type))) {
    await trx
      .insertInto('device_sign_outs')
      .values({ user_id: user.id, token_hash, signed_out_at })
      .onConflict((conflict) => conflict.columns(['user_id', 'token_hash']).doUpdateSet({ signed_out_at }))
      .execute();
  }
}

/** Signs these devices out, and goes on knowing them. */
export async function signOutDevices(change: Change, ids: string[]): Promise<void> {
  const parked = await change.trx
    .updateTable('devices')
    .set({ is_active: false, is_parked: true, ...NO_BIOMETRICS })
    .where('id', 'in', ids)
    .returning(['token_hash', 'type'])
    .execute();
  await recordSignOuts(change, parked);
}

/** Signs out and forgets the device with this id, or else all but the one that is acting. Resolves to their names. */
export async function revokeDevices(change: Change, id?: string): Promise<string[]> {
  const { trx, user, actor } = change;
  const revoked = await trx
    .deleteFrom('devices')
    .where('user_id', '=', user.id)
    .where('id', id ? '=' : 'is distinct from', id ?? actor.deviceId ?? null)
    .returning(['name', 'token_hash', 'type'])
    .execute();
  await recordSignOuts(change, revoked);
  for (const { token_hash } of revoked) change.alert('new_device', alertKey(token_hash), false);
  return revoked.map(({ name }) => name);
}

/** On a plan for one device, it stays with the device that is acting, or else the last to sign in. */
export async function applyDeviceLimit(change: Change): Promise<void> {
  const { trx, user, actor } = change;
  const limit = PLANS[user.subscription_plan].devices;
  if (limit === null) return;
  const signedIn = await trx
    .selectFrom('devices')
    .select('id')
    .where('user_id', '=', user.id)
    .where('is_active', '=', true)
    .where('type', 'not in', SLOTLESS_TYPES)
    .orderBy(sql`id = ${actor.deviceId ?? null}`, 'desc')
    .orderBy('last_login', 'desc')
    .execute();
  const excess = signedIn.slice(limit).map(({ id }) => id);
  if (excess.length > 0) await signOutDevices(change, excess);
}
