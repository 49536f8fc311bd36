import { type Device, PLANS } from '@holdfast/contracts';
import { type Kysely, sql } from 'kysely';
import type { Change } from './change.ts';
import { hashSecret } from './bytes.ts';
import type { AccountTables } from './tables.ts';

const IS_KNOWN = sql<boolean>`(devices.is_active or devices.is_parked)`;

/** The `type` of a credential for scheduled runs. */
export const SCHEDULE = 'schedule';
export const SLOTLESS_TYPES = ['command', SCHEDULE];

// Not the device's id, which changes when it comes back from being parked.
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
    .select(['devices.id', 'devices.is_active', 'devices.type', 'devices.last_address'])
    .select(sql<boolean>`devices.last_login > now() - interval '30 days'`.as('isRecent'))
    .where('devices.type', '<>', SCHEDULE)
    .where('users.folded_username', '=', foldedUsername)
    .where('devices.token_hash', '=', hashSecret(token))
    .where(IS_KNOWN)
    .executeTakeFirst();
}

/** Makes this device the one that is acting. One that was signed out gets a new id, so its old sessions stay dead. */
export async function recordSignIn(change: Change, { token, name, type }: Device) {
  const { trx, user, actor } = change;
  const known = await findKnownDevice(trx, user.folded_username, token);
  const id = known?.is_active ? known.id : crypto.randomUUID();
  const now = { id, is_active: true, is_parked: false, last_login: sql<Date>`now()`, last_address: actor.address };
  if (known) await trx.updateTable('devices').set(now).where('id', '=', known.id).execute();
  else
    await trx
      .insertInto('devices')
      .values({ ...now, user_id: user.id, token_hash: hashSecret(token), name, type })
      .execute();
  actor.deviceId = id;
  return { deviceId: id, isNew: !known };
}

export async function announceNewDevice(change: Change, deviceId: string, { token, name }: Device): Promise<void> {
  change.emit('account.device-added', { userId: change.user.id, deviceId });
  change.alert('new_device', alertKey(hashSecret(token)), true, name);
  await change.log('new-device');
}

/** Signs out and forgets the device with this id, or else all but the one that is acting. Resolves to their names. */
export async function revokeDevices(change: Change, id?: string): Promise<string[]> {
  const { trx, user, actor } = change;
  const revoked = await trx
    .deleteFrom('devices')
    .where('user_id', '=', user.id)
    .where('id', id ? '=' : 'is distinct from', id ?? actor.deviceId ?? null)
    .returning(['name', 'token_hash'])
    .execute();
  for (const { token_hash } of revoked) change.alert('new_device', alertKey(token_hash), false);
  return revoked.map(({ name }) => name);
}

/** On a plan for one device, it stays with the device that is acting, or else the last to sign in. */
export async function applyDeviceLimit({ trx, user, actor }: Change): Promise<void> {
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
  if (excess.length > 0)
    await trx.updateTable('devices').set({ is_active: false, is_parked: true }).where('id', 'in', excess).execute();
}
