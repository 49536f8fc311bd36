import { beforeEach, expect, it, vi } from 'vitest';
import { syncAll } from '../../testing/device.ts';
import { newMemoryServer } from '../../testing/memory-server.ts';
import { MERGE_KINDS, planImport } from './import-plan.ts';
import { runImport } from './run-import.ts';
import { lastImport, undoImport } from './undo-import.ts';

const [KEY, OTHER_KEY] = ['JBSWY3DPEHPK3PXP', 'KRSXG5CTMVRXEZLU'];
const login = (siteName, url, more) => ({
  type: 'login',
  siteName,
  username: 'ada',
  password: 'Maple-100',
  urls: [{ id: 'u0', url }],
  ...more,
});
const code = (siteName, more) => ({ type: 'login', siteName, username: 'ada', totp: KEY, ...more });

let server, device;
const plan = async (items, agreed = MERGE_KINDS) =>
  planImport(
    await device.engine.readAll(),
    items.map((item, index) => ({ where: `Row ${index + 1}`, item })),
    agreed,
  );
const statuses = async (...args) => (await plan(...args)).rows.map(({ status }) => status);
const bringIn = async (...args) => runImport(device.engine, await plan(...args));

beforeEach(async () => {
  server = await newMemoryServer();
  device = await server.newDevice();
});

it.each([
  ['merged', code('git hub'), login('GitHub', 'code.example')],
  ['merged', code('Shop', { username: 'ADA' }), login('Mine', 'https://login.shop.co.uk')],
  ['merged', code('shop.com'), login('Mine', 'https://eu.shop.com')],
  ['new', code('shop.com'), login('Mine', 'shop.org')],
  ['new', code('Shop'), login('Mine', 'shop.other.com')],
  ['new', code('Mail', { urls: [{ id: 'u0', url: 'mail.work.com' }] }), login('Mail', 'mail.home.com')],
  ['merged', code('Mail', { urls: [{ id: 'u0', url: 'mail.work.com' }] }), login('Mail', 'work.com')],
  ['new', code('GitHub'), login('Mine', 'ada.github.io')],
  ['new', code('Shop', { username: 'bob' }), login('Shop', 'shop.com')],
  ['new', code('Shop', { username: '' }), login('Shop', 'shop.com', { username: '' })],
  ['new', code('Shop'), login('Shop', 'shop.com', { totp: OTHER_KEY })],
  ['new', code('Shop'), login('Shop', 'shop.com'), login('Other', 'shop.org')],
  ['duplicate', code('Shop'), login('Mine', 'shop.com', { totp: `otpauth://totp/x?secret=${KEY}` })],
])('calls a code %s (case %#)', async (status, row, ...logins) => {
  await bringIn(logins, []);
  expect(await statuses([row])).toEqual([status]);
});

it('gives a login neither of two keys that match it, and says why', async () => {
  await bringIn([login('Shop', 'shop.com')]);
  const { rows, merges } = await plan([code('Shop'), code('shop.com', { totp: OTHER_KEY })]);
  expect([merges, rows[0].note]).toEqual([[], expect.stringContaining('several keys')]);
});

it('merges only the kinds that were agreed to', async () => {
  await bringIn([login('Shop', 'shop.com')]);
  const rows = [code('Shop'), login('B', 'shop.com', { notes: 'More' }), login('C', 'shop.com', { password: 'other' })];
  expect(await plan(rows, [])).toMatchObject({ merges: [], rows: MERGE_KINDS.map((kind) => ({ offer: { kind } })) });
  expect(await statuses(rows, ['code', 'duplicate'])).toEqual(['merged', 'merged', 'new']);
});

it('merges single rows, and names the site of the login that each would join', async () => {
  await bringIn([login('Mine', 'https://shop.org/in?token=x'), login('Mail', 'mail.com')]);
  expect((await plan([code('Shop'), code('Mail')], [1])).rows).toMatchObject([
    { status: 'new', offer: { row: 0, note: 'It is the code for “Mine” at shop.org in your vault.' } },
    { status: 'merged' },
  ]);
});

it('says when a merge would not make a row’s key the one in use', async () => {
  await bringIn([login('Shop', 'shop.com', { totp: KEY }), login('Mail', 'mail.com')]);
  const rows = [login('A', 'shop.com', { totp: OTHER_KEY }), code('Mail'), login('B', 'mail.com', { totp: OTHER_KEY })];
  const told = { needsAttention: true, note: expect.stringContaining('key differs') };
  expect((await plan(rows)).rows).toMatchObject([told, { needsAttention: false }, told]);
  expect((await plan(rows, [])).rows[0].offer.note).toContain('key differs');
});

it('says that a password goes to history only where it does', async () => {
  await bringIn([login('Shop', 'shop.com', { password: undefined })]);
  const rows = [login('A', 'shop.com'), login('B', 'shop.com', { password: 'other' })];
  expect((await plan(rows)).rows[1].note).toContain('history');
  expect((await plan(rows, ['otherPassword'])).rows[1].note).not.toContain('history');
});

it('merges once, is undone from any device, and can then be imported again', async () => {
  const id = await device.items.add(login('Shop', 'shop.com', { notes: 'Mine' }));
  const before = await device.contents();
  const rows = [
    code('Shop'),
    login('Store', 'login.shop.com', { password: 'other', notes: 'Theirs' }),
    login('Mail', 'mail.com', { password: 'old', passwordChangedAt: '2020-01-01T00:00:00Z', notes: 'One' }),
    login('Post', 'mail.com', { password: 'new', passwordChangedAt: '2024-01-01T00:00:00Z', notes: 'Two' }),
  ];
  const { importedAt, ...outcome } = await bringIn(rows);
  await device.health.rateUnrated();
  expect(outcome).toMatchObject({ added: 1, updated: 1, isCutShort: false });
  expect(Object.values(await device.contents())).toMatchObject([
    { siteName: 'Post', password: 'new', notes: 'Two\n\nOne' },
    { siteName: 'Shop', password: 'Maple-100', totp: KEY, notes: 'Mine\n\nTheirs' },
  ]);
  expect((await device.items.history(id)).map(({ item }) => item.password)).toContain('other');
  for (const agreed of [[], MERGE_KINDS])
    expect((await plan(rows, agreed)).rows).toMatchObject(
      rows.map(() => ({ status: 'duplicate', needsAttention: false })),
    );

  await device.sync();
  device = await server.newDevice();
  expect(await lastImport(device.engine)).toEqual({ importedAt, count: 1, updated: 1 });
  expect(await undoImport(device.engine, importedAt)).toEqual({ removed: 1, reverted: 1, spared: 0 });
  expect(await device.contents()).toEqual({ [id]: { ...before[id], undoneImports: [importedAt] } });
  expect([await lastImport(device.engine), await statuses(rows)]).toEqual([
    null,
    ['merged', 'merged', 'merged', 'new'],
  ]);
});

it('replaces no key that was set after the preview, and an undo spares a login edited since', async () => {
  const ids = [await device.items.add(login('Shop', 'shop.com')), await device.items.add(login('Mail', 'mail.com'))];
  await device.sync();
  const other = await server.newDevice();
  await other.edit(ids[0], { totp: OTHER_KEY });
  const { importedAt } = await bringIn([code('Shop'), code('Mail')]);
  await device.edit(ids[1], { notes: 'Edited' });
  await syncAll(device, other);
  const keys = async () => Object.values(await device.contents()).map(({ totp }) => totp);
  expect(await keys()).toEqual([KEY, OTHER_KEY]);
  await undoImport(device.engine, importedAt);
  expect(await keys()).toEqual([KEY, OTHER_KEY]);
});

it('does not undo a key that another device set too', async () => {
  const id = await device.items.add(login('Shop', 'shop.com'));
  await device.sync();
  const other = await server.newDevice();
  await other.edit(id, { totp: KEY });
  const { importedAt } = await bringIn([code('Shop')]);
  await syncAll(device, other);
  expect(await undoImport(device.engine, importedAt)).toMatchObject({ reverted: 0, spared: 1 });
  expect((await device.contents())[id].totp).toBe(KEY);
});

it.each([true, false])('spares a login whose edit meets the undo later (undo is sent first: %s)', async (isFirst) => {
  const id = await device.items.add(login('Shop', 'shop.com'));
  const { importedAt } = await bringIn([code('Shop')]);
  const other = await server.newDevice();
  await other.edit(id, { notes: 'Edited offline' });
  await undoImport(device.engine, importedAt);
  await (isFirst ? syncAll(device, other) : syncAll(other, device));
  expect((await device.contents())[id]).toMatchObject({ totp: KEY, notes: 'Edited offline' });
});

it.each(['import', 'merge'])('keeps the %s that followed the undo, beside such an edit', async (way) => {
  const id = await device.items.add(login('Shop', 'shop.com'));
  const { importedAt } = await bringIn([code('Shop')]);
  const other = await server.newDevice();
  await other.edit(id, { notes: 'Edited offline' });
  await undoImport(device.engine, importedAt);
  const twin = login('Store', 'shop.com', { totp: OTHER_KEY });
  if (way === 'import') await bringIn([twin]);
  else await device.items.merge(await device.items.open(id), [await device.items.open(await device.items.add(twin))]);
  await syncAll(device, other);
  expect((await device.contents())[id]).toMatchObject({ totp: OTHER_KEY, notes: 'Edited offline' });
});

it('keeps a row separate that is too large to merge', async () => {
  const rows = ['a', 'b'].map((letter) => login(letter, 'shop.com', { notes: letter.repeat(150_000) }));
  expect(await bringIn(rows)).toMatchObject({ added: 2 });
});

it('says that imported passwords wait for a rating, and when that fails', async () => {
  const rating = async () => (await device.health.overview()).rating;
  await bringIn([login('Shop', 'shop.com'), code('Mail')]);
  expect(await rating()).toEqual({ waiting: 1, total: 1, hasFailed: false });
  vi.spyOn(device.engine, 'save').mockRejectedValueOnce(new Error('No space'));
  await device.health.rateUnrated();
  expect(await rating()).toEqual({ waiting: 1, total: 1, hasFailed: true });
  await device.health.rateUnrated();
  expect(await rating()).toEqual({ waiting: 0, total: 1, hasFailed: false });
});
