import { randomInt } from 'node:crypto';
import { ApiError, VPN } from '@holdfast/contracts';
import type { Trx } from '../tables.ts';

const ADDRESS_TRIES = 50;

export const noSuchDevice = () => new ApiError('not-found', 'There is no such device.');

/** At random, so that a new device does not inherit the flows of one that has just been removed. */
const randomAddress = () => `${VPN.network}.${randomInt(256)}.${randomInt(2, 255)}`;

/** The one with this id, or without an id the newest. */
export async function findDevice(trx: Trx, userId: string, nodeId: string, id: string | undefined) {
  const devices = await trx
    .selectFrom('devices')
    .select(['id', 'address'])
    .where('user_id', '=', userId)
    .where('node_id', '=', nodeId)
    .orderBy('created_at', 'desc')
    .execute();
  const device = devices.find((each) => id === undefined || each.id === id);
  if (device) return device;
  if (id) throw noSuchDevice();
  throw new ApiError('conflict', 'No device is set up for this server. Send a name and a public key for one.');
}

/** Safe to repeat: a key that the user already has on this node names that device. */
export async function addDevice(trx: Trx, userId: string, nodeId: string, name: string, publicKey: string) {
  const taken = new ApiError('conflict', 'That public key is in use. Make a new key pair.');
  if (await trx.selectFrom('nodes').select('id').where('public_key', '=', publicKey).executeTakeFirst()) throw taken;
  const owned = await trx.selectFrom('devices').select('id').where('user_id', '=', userId).execute();

  for (let tries = 0; tries < ADDRESS_TRIES; tries++) {
    const holder = await trx.selectFrom('devices').selectAll().where('public_key', '=', publicKey).executeTakeFirst();
    if (holder?.user_id === userId && holder.node_id === nodeId) return holder;
    if (holder) throw taken;
    if (owned.length >= VPN.devicesPerUser)
      throw new ApiError('conflict', `You can set up at most ${VPN.devicesPerUser} devices. Remove one first.`);
    const added = await trx
      .insertInto('devices')
      .values({ user_id: userId, node_id: nodeId, name, public_key: publicKey, address: randomAddress() })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    if (added) return added;
  }
  throw new ApiError('conflict', 'This server has no address left for a new device. Choose another.');
}
