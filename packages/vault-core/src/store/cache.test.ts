import { importSealingKey, randomBytes } from '@holdfast/crypto';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { offline, online, openDevice } from '../../testing/device.ts';
import { newMemoryServer } from '../../testing/memory-server.ts';
import { openIndex } from '../indexing/sealed-index.ts';
import { createMemoryStore } from './memory-store.ts';

const HEALTHY = { error: null, problems: [], notices: [], unsent: 0 };
let server, device, bank;

beforeEach(async () => {
  server = await newMemoryServer();
  device = await server.newDevice();
  bank = await device.add('Bank', { password: 'first' });
  await device.edit(bank, { password: 'second' });
  await device.sync();
});
afterEach(() => vi.restoreAllMocks());

const namesOn = async ({ items }) => (await items.list({}, 0, Infinity)).items.map(({ siteName }) => siteName);
const segmentsOf = async ({ store }) => {
  const { firstSegment, nextSegment } = await store.readState();
  return store.readSegments(Array.from({ length: nextSegment - firstSegment }, (_, at) => firstSegment + at));
};

it('lists and searches without opening a record, and opens only the one that is read', async () => {
  for (let site = 0; site < 30; site++) await device.add(`Site ${site}`, { notes: `note-${site}.` });
  await device.sync();
  await device.sync('check');
  const decrypt = vi.spyOn(crypto.subtle, 'decrypt');
  const reopened = await device.restart();
  expect((await reopened.items.list({ search: 'note-7.' }, 0, 10)).items).toMatchObject([{ siteName: 'Site 7' }]);
  await reopened.health.overview();
  // The head and the index.
  expect(decrypt).toHaveBeenCalledTimes(2);
  expect(await reopened.items.readPassword(bank)).toBe('second');
  expect(decrypt).toHaveBeenCalledTimes(3);
});

it('finds no item under what is not an id', async () => {
  for (const id of ['not-an-item', '', bank.toUpperCase(), bank.replaceAll('-', '')])
    await expect(device.items.open(id)).rejects.toMatchObject({ code: 'item-not-found' });
});

it('keeps no secret in the index, and nothing in the clear', async () => {
  await device.add('Findable', {
    password: 'SECRET-1',
    totp: 'SECRETSECRETSECR',
    temporary: { password: 'SECRET-2', expiresAt: '2030-01-01T00:00:00.000Z' },
    fields: [{ id: 'f', name: 'PIN', value: 'SECRET-3', hidden: true }],
    card: { number: 'SECRET-4' },
    identity: { passportNumber: 'SECRET-5' },
  });
  await device.sync();
  await device.sync('check');
  const [{ envelope, lastSegment }] = await device.store.readIndex(0);
  const { firstSegment } = await device.store.readState();
  const text = JSON.stringify((await openIndex(device.keys, ['device', firstSegment, lastSegment], envelope)).items);
  expect(text).toContain('Findable');
  expect(text).not.toMatch(/SECRET|first|second/);
  expect(Buffer.from(envelope).includes('Findable')).toBe(false);
});

it('makes a damaged index again from the records, with no server', async () => {
  (await device.store.readIndex(0))[0].envelope[100] ^= 1;
  device.profile.intercept = offline;
  const reopened = await device.restart();
  expect([await namesOn(reopened), await reopened.items.readPassword(bank)]).toEqual([['Bank'], 'second']);
  const readSegments = vi.spyOn(device.store, 'readSegments');
  expect(await namesOn(await device.restart())).toEqual(['Bank']);
  expect(readSegments).not.toHaveBeenCalled();
});

it('opens with a damaged index on a device that has no room for a new one', async () => {
  (await device.store.readIndex(0))[0].envelope[100] ^= 1;
  vi.spyOn(device.store, 'write').mockRejectedValue(new Error('Quota exceeded'));
  expect(await (await device.restart()).items.readPassword(bank)).toBe('second');
});

it('fetches a record again that has decayed on the device, and says that it is damaged until it can', async () => {
  for (const { envelopes } of await segmentsOf(device)) envelopes.fill(0);
  device.profile.intercept = offline;
  await expect(device.items.readPassword(bank)).rejects.toMatchObject({ code: 'item-damaged' });
  device.profile.intercept = online;
  expect(await device.items.readPassword(bank)).toBe('second');
  expect(device.engine.status).toMatchObject(HEALTHY);
});

it('sends an edit of a record that has since decayed on the device as that edit, and not as a copy', async () => {
  await device.edit(bank, { password: 'third' });
  for (const { envelopes } of await segmentsOf(device)) envelopes.fill(0);
  expect(await device.sync('send')).toMatchObject(HEALTHY);
  expect(await (await server.newDevice()).contents()).toEqual({
    [bank]: expect.objectContaining({ password: 'third' }),
  });
});

it('is not indexed again by a tab that lacks the latest key', async () => {
  const current = await importSealingKey(randomBytes(32), 2);
  const { all, keyringVersion } = device.keys;
  const later = { current, all: [...all, current], keyringVersion: keyringVersion + 1, cut: device.engine.lastHead };
  const tab = await openDevice(device.profile, { keys: { ...device.keys, ...later } }, device.store);
  await tab.sync();
  await device.engine.refresh();
  expect(await tab.sync()).toMatchObject(HEALTHY);
  expect(await namesOn(await tab.restart())).toEqual(['Bank']);
});

/** A tab with the whole vault, whose storage the browser can clear. */
async function clearableTab() {
  const store = { ...device.store };
  const clear = () => Object.assign(store, createMemoryStore(), { exclusively: store.exclusively });
  return { clear, tab: await openDevice(device.profile, { keys: device.keys }, store) };
}

it.each([
  ['lost', () => server.drop(bank)],
  ['damaged', () => server.flipByte(bank, 40)],
])('keeps the only copy of a record that the server has %s when the storage is cleared', async (_, harm) => {
  const { tab, clear } = await clearableTab();
  harm();
  await tab.sync('check');
  clear();
  await tab.sync();
  expect(await (await tab.restart()).items.readPassword(bank)).toBe('second');
  await tab.sync('repair');
  expect(await (await server.newDevice()).items.readPassword(bank)).toBe('second');
});

it('repairs from that copy even if another tab finds the storage cleared first', async () => {
  const { tab, clear } = await clearableTab();
  const other = await tab.restart();
  server.drop(bank);
  await tab.sync('check');
  await other.engine.refresh();
  clear();
  await other.engine.refresh();
  await tab.sync('repair');
  expect(await (await server.newDevice()).items.readPassword(bank)).toBe('second');
});

it('takes the vault for missing, and not for empty, when another tab has found the storage cleared', async () => {
  const { tab, clear } = await clearableTab();
  const other = await tab.restart();
  clear();
  await other.engine.refresh();
  device.profile.intercept = offline;
  await expect(tab.items.readPassword(bank)).rejects.toMatchObject({ code: 'unreachable' });
  await expect(tab.engine.readAll()).rejects.toMatchObject({ code: 'unreachable' });
  device.profile.intercept = online;
  expect((await tab.engine.readAll()).items()).toMatchObject([{ id: bank }]);
});

it.each(['before', 'during'])('loses no save when the storage is cleared %s its sending', async (when) => {
  const { tab, clear } = await clearableTab();
  await tab.edit(bank, { password: 'third' });
  if (when === 'before') clear();
  else device.profile.intercept = (send, { method }) => (method === 'PUT' && clear(), send());
  expect(await tab.sync('send')).toMatchObject(HEALTHY);
  expect([await namesOn(tab), await tab.items.readPassword(bank)]).toEqual([['Bank'], 'third']);
  expect(await tab.sync()).toMatchObject(HEALTHY);
  expect(await (await server.newDevice()).items.readPassword(bank)).toBe('third');
});

it('stays small through many edits, while another tab goes on reading', async () => {
  const tab = await device.restart();
  const other = await device.add('Other', { password: 'other' });
  await device.sync();
  await tab.engine.refresh();
  await device.store.write({ state: { ...(await device.store.readState()), appends: 350 } });
  device = await device.restart();
  for (let edit = 0; edit < 60; edit++) {
    await device.edit(bank, { notes: `Edit ${edit}` });
    await device.sync('send');
    expect((await device.store.readIndex(0)).length).toBeLessThanOrEqual(41);
  }
  expect((await segmentsOf(device)).length).toBeLessThan(15);
  device.profile.intercept = offline;
  expect(await tab.items.readPassword(other)).toBe('other');
  expect(await tab.contents()).toEqual(await device.contents());
  expect(await (await device.restart()).items.history(bank)).toHaveLength(61);
});
