import { importSealingKey, randomBytes } from '@holdfast/crypto';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { offline, online, openDevice } from '../../testing/device.ts';
import { newMemoryServer } from '../../testing/memory-server.ts';
import { exportItems } from '../index.ts';
import { openIndex, sealIndex } from '../indexing/sealed-index.ts';

const HEALTHY = { error: null, problems: [], notices: [], unsent: 0 };
let server, owner, ids;

beforeEach(async () => {
  server = await newMemoryServer({ minIndexedRecords: 10 });
  owner = await server.newDevice();
  ids = [];
  for (let site = 0; site < 30; site++) ids.push(await owner.add(`Site ${site}`, { notes: `note ${site}` }));
  await owner.sync();
});
afterEach(() => vi.restoreAllMocks());

const listOn = async ({ items }) => (await items.list({}, 0, Infinity)).items;
const notesOn = async ({ items }, id) => (await items.open(id)).item.notes;

/** A new device whose connection fails when it asks for the whole vault. */
async function cutShort(device) {
  device ??= await server.unsyncedDevice();
  device.profile.intercept = (send, { url }) => (url.includes('since=0') ? offline() : send());
  await device.sync();
  return device;
}

it('lets a new device take the vault without opening each record', async () => {
  const decrypt = vi.spyOn(crypto.subtle, 'decrypt');
  const device = await server.newDevice();
  expect(decrypt.mock.calls.length).toBeLessThan(5);
  device.profile.intercept = offline;
  expect(await (await device.restart()).contents()).toEqual(await owner.contents());
});

describe('before the records have come, a new device', () => {
  it('lists the vault as it is now, though the index is older, and does not call it synced', async () => {
    await owner.edit(ids[0], { siteName: 'Renamed' });
    await owner.add('Added');
    await owner.sync();
    expect(server.readIndex().revision).toBe(1);
    const device = await cutShort();
    expect(await listOn(device)).toEqual(await listOn(owner));
    expect(device.engine.status).toMatchObject({ loaded: true, syncedAt: null, error: { code: 'unreachable' } });
  });

  it('reads and edits an item, and sends the edit once it has them', async () => {
    const device = await cutShort();
    expect(await notesOn(device, ids[3])).toBe('note 3');
    await device.edit(ids[3], { username: 'ada' });
    await owner.edit(ids[3], { notes: 'meanwhile' });
    await owner.sync();
    device.profile.intercept = online;
    expect(await device.sync('send')).toMatchObject(HEALTHY);
    await owner.sync();
    expect((await owner.contents())[ids[3]]).toMatchObject({ username: 'ada', notes: 'meanwhile' });
  });

  it('takes no earlier copy of a record for the one that is listed', async () => {
    const earlier = server.read(ids[0]);
    await owner.edit(ids[0], { notes: 'changed' });
    await owner.sync();
    const device = await cutShort();
    server.put(earlier);
    await expect(notesOn(device, ids[0])).rejects.toMatchObject({ code: 'unreachable' });
  });

  it('exports nothing, rather than part of the vault', async () => {
    await expect(exportItems(null, (await cutShort()).engine)).rejects.toMatchObject({ code: 'unreachable' });
  });
});

describe('a new device shows nothing from an index', () => {
  const forged = async (keys) => {
    const { revision, bytes } = server.readIndex();
    const part = await openIndex(server.keys, ['server', revision], bytes);
    part.items[0].siteName = 'Forged';
    server.putIndex({ revision, bytes: await sealIndex(keys, ['server', revision], part) });
  };

  it.each([
    ['that was altered', () => (server.readIndex().bytes[200] ^= 1)],
    ['that is called another revision’s', () => server.putIndex({ ...server.readIndex(), revision: 0 })],
    ['of another vault', () => forged({ ...server.keys, vaultId: crypto.randomUUID() })],
    [
      'from the other side of a fork',
      async () => {
        const [other, restore] = [await server.newDevice(), server.backUp()];
        for (const id of ids) await other.edit(id, { siteName: 'Forked' });
        await other.sync();
        const index = server.readIndex();
        restore();
        await owner.add('Added');
        await owner.sync();
        server.putIndex(index);
      },
    ],
  ])('%s, and replaces it', async (_, attack) => {
    await attack();
    const early = await cutShort();
    expect([early.engine.status.loaded, await listOn(early)]).toEqual([false, []]);
    const device = await server.newDevice();
    expect(device.engine.status).toMatchObject(HEALTHY);
    expect(await listOn(device)).toEqual(await listOn(owner));
    expect(await listOn(await cutShort())).toEqual(await listOn(owner));
  });

  it('when the server hides a later change', async () => {
    const earlier = server.read(ids[0]);
    await owner.items.trash(ids[0]);
    await owner.sync();
    server.put(earlier);
    expect(await listOn(await cutShort())).toEqual([]);
  });

  it('that is under a retired key', async () => {
    const current = await importSealingKey(randomBytes(32), 2);
    const keys = { ...server.keys, current, all: [...server.keys.all, current], cut: owner.engine.lastHead };
    await forged(server.keys);
    expect(await listOn(await cutShort(await openDevice(owner.profile, { keys })))).toEqual([]);
  });
});

it('is not sent again for an edit or a purge, but is after many changes or at the next opening', async () => {
  await owner.edit(ids[0], { notes: 'changed' });
  await owner.sync();
  expect(server.readIndex().revision).toBe(1);
  await owner.items.tag(ids, ['all'], []);
  await owner.sync();
  expect(server.readIndex().revision).toBe(3);
  await owner.purge(ids[0]);
  await owner.sync();
  expect(server.readIndex()).toBeNull();
  await (await owner.restart()).sync();
  expect(await listOn(await cutShort())).toHaveLength(29);
});
