import { backupRoutes, safetyRoutes } from '@holdfast/contracts';
import { formatRecoveryKey, fromBase64 } from '@holdfast/crypto';
import { readExport, writeExport } from '@holdfast/formats';
import { exportItems, lastImport, planImport, portableItems, runImport, undoImport } from '@holdfast/vault-core';
import { expect, it } from 'vitest';
import { newBackupUser } from '../support/backups.ts';
import { daysAgo, freshDevice, offline, online, sampleLogins, storedAccount } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { markProved } from '../support/operations.ts';

const server = useServer();
const SYNCED = { error: null, problems: [], notices: [], unsent: 0 };

const login = (siteName, more) => ({
  type: 'login',
  siteName,
  username: 'ada',
  password: 'Maple-100',
  urls: [{ id: 'u0', url: 'https://shop.example/' }],
  ...more,
});
const rowsOf = (...entries) =>
  entries.map((entry, index) => ({ where: `Row ${index + 1}`, ...(entry.item ? entry : { item: entry }) }));
const plan = async ({ engine }, entries) => planImport(await engine.readAll(), entries);
const importEntries = async (device, entries, options) =>
  runImport(device.engine, await plan(device, entries), options);
const verdicts = async (device, entries) =>
  (await plan(device, entries)).rows.map(({ status, note }) => `${status}${note ? `: ${note}` : ''}`);
const namesOf = async (device, filter) =>
  Object.values(await device.contents(filter))
    .map(({ siteName }) => siteName)
    .sort();

async function newUser() {
  const device = await storedAccount(server.url);
  await device.sync();
  return device;
}

it('accounts for every row, and calls nothing a duplicate that has anything new', async () => {
  const device = await newUser();
  const entries = rowsOf(
    login('Shop', { tags: ['Home'] }),
    login('Shop', { tags: ['Work'] }),
    login('Shop', { password: 'maple-100' }),
    login('Shop', { notes: 'More' }),
    login('Huge', { notes: 'x'.repeat(300_000) }),
    login('Gone', { username: 'old', deletedAt: daysAgo(400) }),
  );
  expect(await verdicts(device, entries)).toEqual([
    'new',
    'duplicate: It repeats row 1.',
    'new',
    'new',
    expect.stringMatching(/^skipped: An item holds at most/),
    expect.stringMatching(/^new: It goes to the trash/),
  ]);
  await importEntries(device, entries);
  expect(Object.values(await device.contents()).flatMap(({ tags }) => tags ?? [])).toEqual(['Home', 'Work']);
  expect(Date.now() - Date.parse(Object.values(await device.contents({ trashed: true }))[0].deletedAt)).toBeLessThan(
    86_400_000,
  );

  const elsewhere = rowsOf(
    login('shop.example', { urls: [{ id: 'u0', url: 'shop.example' }] }),
    login('shop.example', { totp: 'JBSWY3DPEHPK3PXP' }),
  );
  expect(await verdicts(device, elsewhere)).toEqual(['duplicate: It is already in your vault.', 'new']);
});

it('adds nothing the second time, even after its items were rated, edited and trashed', async () => {
  const device = await newUser();
  const entries = rowsOf(...['A', 'B', 'C'].map((name) => login(name, { username: name })), {
    type: 'note',
    siteName: 'Note',
    notes: 'Text',
  });
  await importEntries(device, entries);
  await device.health.report();
  const [a, b] = Object.keys(await device.contents());
  await device.edit(a, { password: 'changed since' });
  await device.items.trash(b);
  expect((await plan(device, entries)).additions).toEqual([]);
  expect(Object.values(await device.contents())[1]).toMatchObject({ siteName: 'C', strength: expect.any(String) });
  expect(Object.values(await device.contents())[1].passwordChangedAt).toBeUndefined();
});

it('judges a repeated row the same way twice, and says what a duplicate has beyond the vault’s item', async () => {
  const device = await newUser();
  const cards = Array.from({ length: 3 }, (_, n) => ({
    type: 'card',
    siteName: 'Visa',
    card: { number: String(n % 2) },
  }));
  const entries = rowsOf(login('X'), login('X', { urls: undefined }), ...cards);
  expect((await importEntries(device, entries)).added).toBe(3);
  expect((await plan(device, entries)).additions).toEqual([]);
  const richer = { item: login('X', { tags: ['Work'] }), history: [{ item: login('X', { password: 'older' }) }] };
  expect(await verdicts(device, rowsOf(richer))).toEqual([
    'duplicate: It is already in your vault. Not added: its tags (Work), 1 of its earlier versions.',
  ]);
});

it('goes on from a cancelled import, and keeps one that the server never heard of', async () => {
  const device = await newUser();
  const entries = rowsOf(...sampleLogins(3500).map((item) => ({ type: 'login', ...item })));
  const stopping = new AbortController();
  const first = await importEntries(device, entries, { signal: stopping.signal, onProgress: () => stopping.abort() });
  expect([first.added < 3500, first.unsentBecause]).toEqual([true, null]);

  device.profile.intercept = offline;
  expect(await importEntries(device, entries)).toMatchObject({
    added: 3500 - first.added,
    unsentBecause: expect.stringContaining('cannot be reached'),
  });
  device.profile.intercept = online;
  const restarted = await device.restart();
  expect(await restarted.sync()).toMatchObject(SYNCED);
  expect((await (await freshDevice(server.url, device)).items.list({}, 0, 0)).total).toBe(3500);
});

it('undoes an import from any device, sparing what was edited anywhere and what was there before', async () => {
  const device = await newUser();
  await device.add('Before');
  const old = {
    item: login('With history', { username: 'h' }),
    history: [{ item: login('With history', { username: 'h', password: 'older' }) }],
  };
  const { importedAt } = await importEntries(
    device,
    rowsOf(old, ...['Edited here', 'Edited offline', 'Untouched'].map((name) => login(name, { username: name }))),
  );
  await device.health.report();
  await device.sync();
  const [other, away] = [await freshDevice(server.url, device), await freshDevice(server.url, device)];
  const idOf = async (name) => (await device.items.ids({ search: name }))[0];
  await device.edit(await idOf('Edited here'), { notes: 'mine' });
  await away.edit(await idOf('Edited offline'), { notes: 'mine' });
  await device.sync();

  await other.sync();
  expect(await lastImport(other.engine)).toEqual({ importedAt, count: 3, updated: 0 });
  expect(await undoImport(other.engine, importedAt)).toEqual({ removed: 3, reverted: 0, spared: 1 });
  expect([await other.sync(), await away.sync(), await device.sync('check')]).toMatchObject([SYNCED, SYNCED, SYNCED]);
  expect(await lastImport(device.engine)).toBeNull();
  expect([await namesOf(device), await namesOf(device, { trashed: true })]).toEqual([
    ['Before', 'Edited here', 'Edited offline'],
    [],
  ]);
});

it('moves a vault to another account through Holdfast’s file, losing nothing', async () => {
  const [from, to] = [await newUser(), await newUser()];
  const id = await from.add('Bank', {
    password: ' first ',
    totp: 'steam://JBSWY3DPEHPK3PXP',
    fields: [{ id: 'a', name: 'PIN', value: '1', hidden: true }],
    fromLater: { kept: true },
  });
  await from.edit(id, { password: 'second', favorite: true, tags: ['Money'] });
  await from.items.add({ type: 'card', siteName: 'Visa', card: { number: '4242' } });
  await markProved(server, from.user);
  const { items } = await exportItems(from.profile.api, from.engine);
  const { bytes } = await writeExport('holdfast', items, 'pässphrase');
  expect(Buffer.from(bytes).includes('Bank')).toBe(false);
  await importEntries(to, (await readExport(bytes, { passphrase: 'pässphrase'.normalize('NFD') })).entries);
  expect(items[0].history).toHaveLength(1);
  expect(portableItems(await (await freshDevice(server.url, to)).engine.readAll()).items).toEqual(items);
});

it('keeps a cloud export on any plan until it is deleted, and both sealed downloads import with the recovery key', async () => {
  const user = await newBackupUser(server, { plan: 'none' });
  await user.add('Bank', { password: 'only copy' });
  await user.sync();
  await expect(user.api(backupRoutes.exportToCloud, {})).rejects.toMatchObject({ code: 'proof-required' });
  await markProved(server, user.user);
  const { message, exportMetadata } = await user.api(backupRoutes.exportToCloud, {});
  await user.api(backupRoutes.exportToCloud, {});
  expect([message, exportMetadata.items]).toEqual([expect.stringContaining('data folder'), 1]);
  await user.passDays(400);
  expect(await user.list()).toMatchObject([{ reason: 'export' }, { id: exportMetadata.id }]);

  const { downloadPath } = await user.api(safetyRoutes.logExport, {});
  const passphrase = formatRecoveryKey(fromBase64(user.keyring.recoveryKey));
  for (const bytes of [
    await user.api(backupRoutes.downloadBackup, { params: { id: exportMetadata.id } }),
    new Uint8Array(await (await user.profile.fetch(downloadPath)).arrayBuffer()),
  ]) {
    await expect(readExport(bytes)).rejects.toMatchObject({
      code: 'passphrase-required',
      details: { secret: 'Recovery key' },
    });
    expect(await readExport(bytes, { passphrase })).toMatchObject({
      entries: [{ item: { password: 'only copy' } }],
      warnings: [],
    });
    await expect(readExport(bytes.slice(0, -1), { passphrase })).rejects.toMatchObject({ code: 'unreadable-file' });
  }
  await user.api(backupRoutes.deleteBackup, { params: { id: exportMetadata.id } });
  expect(await user.list()).toHaveLength(1);
});
