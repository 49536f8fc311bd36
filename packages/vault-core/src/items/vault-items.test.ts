import { createKeyring, createRecoveryKey, importVaultKeys } from '@holdfast/crypto';
import { beforeEach, expect, it, vi } from 'vitest';
import { createMemoryStore } from '../store/memory-store.ts';
import { SyncEngine } from '../sync/engine.ts';
import { emptyOldTrash, vaultItems } from './vault-items.ts';

const keys = await importVaultKeys(createKeyring(createRecoveryKey()));
const login = (siteName, more) => ({ type: 'login', siteName, ...more });

let store, items;
const open = async () => vaultItems(await SyncEngine.open({ keys, store, automatic: false }));
const names = async (filter) => (await items.list(filter, 0, 100)).items.map(({ siteName }) => siteName);
const edit = async (id, change) => items.edit(await items.open(id), change);

beforeEach(async () => {
  store = createMemoryStore();
  items = await open();
});

it('searches names, usernames, addresses, tags and notes, but never secrets', async () => {
  await items.add(login('Crédit 10', { username: 'ADA@example.test', password: 'hunter2' }));
  await items.add(
    login('crédit 9', { notes: 'Spare key (50%)', tags: ['Home'], urls: [{ id: '1', url: 'https://bank.test' }] }),
  );
  expect(await names({ search: ' CREDIT ' })).toEqual(['crédit 9', 'Crédit 10']);
  expect(await names({ search: 'ada@' })).toEqual(['Crédit 10']);
  for (const search of ['(50%', 'home', 'bank.t']) expect(await names({ search })).toEqual(['crédit 9']);
  for (const search of ['hunter2', '.*', '10ada']) expect(await names({ search })).toEqual([]);
});

it('finds the items that have every word, in any field and order', async () => {
  await items.add(login('Bibliothèque Wrocław'));
  for (const username of ['ada.work', 'ada.home']) await items.add(login('Mail', { username }));
  expect(await names({ search: 'wroclaw  BIBLIOTHEQUE' })).toEqual(['Bibliothèque Wrocław']);
  expect((await items.list({ search: 'mail work' }, 0, 9)).items).toMatchObject([{ username: 'ada.work' }]);
});

it('keeps secrets out of lists and details', async () => {
  const id = await items.add(
    login('Site', {
      password: 'SECRET',
      totp: 'SECRET',
      notes: 'NOTE',
      fields: [{ id: '1', name: 'PIN', value: 'SECRET', hidden: true }],
    }),
  );
  expect(JSON.stringify(await items.list({}, 0, 10))).not.toMatch(/SECRET|NOTE/);
  expect(JSON.stringify(await items.details(id))).not.toContain('SECRET');
  expect(await items.readPassword(id)).toBe('SECRET');
});

it('rates and dates a password only when it changes', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2030-01-01') });
  const id = await items.add(login('Site', { password: 'password1' }));
  vi.setSystemTime(Date.parse('2030-02-01'));
  await edit(id, { notes: 'changed' });
  expect((await items.open(id)).item).toMatchObject({
    strength: 'weak',
    exposed: { source: 'common-passwords' },
    passwordChangedAt: '2030-01-01T00:00:00.000Z',
  });
  await edit(id, { password: 'x9$Lq!72mZp#vR4t' });
  vi.useRealTimers();
  const { item } = await items.open(id);
  expect([item.strength, item.exposed, item.passwordChangedAt]).toEqual([
    'strong',
    undefined,
    '2030-02-01T00:00:00.000Z',
  ]);
});

it('keeps fields that it does not know, and every earlier version', async () => {
  const id = await items.add(login('One', { passkey: { credentialId: 'abc' } }));
  await edit(id, { siteName: 'Two' });
  await edit(id, { siteName: 'Two' });
  expect((await items.open(id)).item.passkey).toEqual({ credentialId: 'abc' });
  expect((await items.history(id)).map(({ item }) => item.siteName)).toEqual(['One']);
});

it('merges an edit from a form that was opened before another change', async () => {
  const id = await items.add(login('Site'));
  const form = await items.open(id);
  await edit(id, { notes: 'meanwhile' });
  await items.edit(form, { username: 'ada' });
  expect((await items.open(id)).item).toMatchObject({ notes: 'meanwhile', username: 'ada' });
});

it('trashes, restores and purges', async () => {
  const id = await items.add(login('Site'));
  await items.trash(id);
  expect([await names({}), await names({ trashed: true })]).toEqual([[], ['Site']]);
  await items.restore(id);
  expect([await names({}), await names({ trashed: true })]).toEqual([['Site'], []]);
  await items.purge(id);
  expect(await names({})).toEqual(['Site']);
  await items.trash(id);
  await items.purge(id);
  expect([await names({}), await items.history(id)]).toEqual([[], []]);
  await expect(items.open(id)).rejects.toMatchObject({ code: 'item-not-found' });
});

it('refuses an item that is too large or malformed, and queues nothing', async () => {
  await expect(items.add(login('Site', { notes: 'é'.repeat(130_000) }))).rejects.toThrow(/at most 250 KiB/);
  await expect(items.add(login('Site', { tags: 'one' }))).rejects.toThrow(/tags is not valid/);
  expect(await store.readQueue()).toEqual([]);
});

it('has an unsent save, sealed, after a restart', async () => {
  await items.add(login('Survivor'));
  const [{ envelope }] = await store.readQueue();
  expect(Buffer.from(envelope, 'base64url').includes('Survivor')).toBe(false);
  items = await open();
  expect(await names({})).toEqual(['Survivor']);
});

it('does not show as saved what the device could not store', async () => {
  vi.spyOn(store, 'write').mockRejectedValueOnce(new Error('quota'));
  await expect(items.add(login('Site'))).rejects.toMatchObject({ code: 'device-failed' });
  expect(await names({})).toEqual([]);
});

it('filters by type, tag and favourite, and sorts the riskiest first', async () => {
  await items.add(login('A', { password: 'x9$Lq!72mZp#vR4t', tags: ['work'] }));
  await items.add(login('B', { password: 'kq7vz2mx9', favorite: true }));
  await items.add({ type: 'note', siteName: 'C' });
  await items.add(login('Łódź', { password: 'password1' }));
  expect(await names({ sort: 'strength' })).toEqual(['Łódź', 'B', 'A', 'C']);
  const filters = [{ tag: 'work' }, { favorite: true }, { type: 'note' }, { search: 'lodz' }];
  expect(await Promise.all(filters.map(names))).toEqual([['A'], ['B'], ['C'], ['Łódź']]);
});

it('tags many at once in one save, and changes none if one is missing', async () => {
  const ids = [await items.add(login('A', { tags: ['old'] })), await items.add(login('B'))];
  await expect(items.tag([...ids, crypto.randomUUID()], ['new'], [])).rejects.toMatchObject({ code: 'item-not-found' });
  expect(await items.tags()).toEqual(['old']);
  await items.tag(ids, [' new ', 'new'], ['old']);
  expect((await items.summaries(ids)).map(({ tags }) => tags)).toEqual([['new'], ['new']]);
  expect(await store.readQueue()).toHaveLength(3);
});

it('restores a version, and keeps the one that it replaces', async () => {
  const id = await items.add(login('Site', { password: 'first' }));
  const { version, item } = await items.open(id);
  await edit(id, { password: 'second' });
  await items.revert(id, version);
  expect((await items.open(id)).item).toEqual(item);
  expect((await items.history(id)).map((was) => was.item.password).sort()).toEqual(['first', 'second']);
});

it('looks up a login by name or address, in any case', async () => {
  const at = (url) => ({ username: 'Ada', password: 'p', urls: [{ id: '1', url }] });
  await items.add(login('Bank', at('https://login.bank.example/x')));
  await items.add(login('Bank Two', at('https://otherbank.example')));
  const found = async (site, username = ' ADA ') =>
    (await items.lookUp(site, username)).map(({ siteName }) => siteName);
  for (const site of ['BANK', 'bank.example', 'https://www.Bank.example/login'])
    expect(await found(site)).toEqual(['Bank']);
  expect([await found('ban'), await found('Bank', 'grace'), await found('example')]).toEqual([
    ['Bank', 'Bank Two'],
    [],
    [],
  ]);
});

it('empties the trash after 30 days, by both clocks', async () => {
  const engine = await SyncEngine.open({ keys, store, automatic: false });
  items = vaultItems(engine);
  await items.trash(await items.add(login('Site')));
  const [start, day] = [Date.now(), 24 * 3_600_000];
  async function trashAfter(deviceDays, serverDays) {
    vi.useFakeTimers({ toFake: ['Date'], now: start + deviceDays * day });
    await emptyOldTrash(engine, start + serverDays * day).finally(vi.useRealTimers);
    return names({ trashed: true });
  }
  expect([await trashAfter(29, 29), await trashAfter(400, 1), await trashAfter(1, 400)]).toEqual([
    ['Site'],
    ['Site'],
    ['Site'],
  ]);
  expect(await trashAfter(30.1, 30.1)).toEqual([]);
});

it('does not let a slow clock shorten the time in the trash, and takes an edited item out of it', async () => {
  const serverTime = Date.now() + 40 * 24 * 3_600_000;
  items = vaultItems(await SyncEngine.open({ keys, store, automatic: false }), serverTime);
  const id = await items.add(login('Site'));
  await items.trash(id);
  expect((await items.open(id)).item.deletedAt).toBe(new Date(serverTime).toISOString());
  await edit(id, { password: 'new' });
  expect(await names({})).toEqual(['Site']);
});

it('keeps a known leak and the flags when earlier notes are restored', async () => {
  const id = await items.add(login('Site', { password: 'x9$Lq!72mZp#vR4t', notes: 'first' }));
  const { version } = await items.open(id);
  const exposed = { source: 'host', checkedAt: new Date().toISOString() };
  await edit(id, { notes: 'second', critical: true, exposed });
  await items.revert(id, version);
  expect((await items.open(id)).item).toMatchObject({ notes: 'first', critical: true, exposed });
});

it('rates a password again when the username becomes part of it', async () => {
  const id = await items.add(login('Site', { password: 'zqorvandelix-77' }));
  await edit(id, { username: 'zqorvandelix' });
  expect((await items.open(id)).item.strength).toBe('weak');
});
