import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { syncAll } from '../../testing/device.ts';
import { newMemoryServer } from '../../testing/memory-server.ts';
import { changesToMerge } from '../transfer/import-changes.ts';

const [OLD, NEW, OTHER] = ['password1', 'vivid-Otter-91-plank-umbra', 'hT7!qv2-Lm9@xRk4'];
let a, b, id;

/** Versions are told apart by their times. */
const later = () => vi.setSystemTime(Date.now() + 1000);
async function step(device, operation, ...args) {
  later();
  await device.health[operation](await device.health.readChange(id), ...args);
}
async function edit(device, fields) {
  later();
  await device.edit(id, fields);
}
const itemOn = async (device) => (await device.items.open(id)).item;
const findingsOn = async (device) => (await device.health.assess()).findings();
const historyOn = async (device) => (await device.items.history(id)).map(({ item }) => item.password);

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const server = await newMemoryServer();
  [a, b] = [await server.newDevice(), await server.newDevice()];
  id = await a.add('Shop', { password: OLD });
  await syncAll(a, b);
});
afterEach(() => vi.useRealTimers());

it('keeps both passwords through a restart, on another device, and after trying several', async () => {
  await step(a, 'proposePassword', OTHER);
  await step(a, 'proposePassword', NEW);
  const both = { oldPassword: OLD, newPassword: NEW };
  const restarted = await a.restart();
  expect(await restarted.health.readChange(id)).toMatchObject(both);
  await syncAll(restarted, b);
  expect(await b.health.readChange(id)).toMatchObject(both);
  expect(await historyOn(b)).toEqual([OTHER, OLD]);
});

it('keeps every finding, with the other account’s reuse, until the change is confirmed', async () => {
  const forum = await a.add('Forum', { password: OLD });
  const before = await findingsOn(a);
  expect(before).toHaveLength(6);
  await step(a, 'proposePassword', NEW);
  expect(await findingsOn(a)).toEqual(before);
  expect((await a.health.overview()).counts).toMatchObject({ fix: 2, strong: 0 });
  expect(await a.health.explain(id)).toMatchObject({ isChanging: true, exposed: {}, summary: { strength: 'weak' } });

  await step(a, 'confirmChange');
  expect((await findingsOn(a)).map(({ itemId, kind }) => [itemId, kind])).toEqual([
    [forum, 'compromised_password'],
    [forum, 'weak_password'],
  ]);
  expect(await a.health.readChange(id)).toMatchObject({ oldPassword: NEW, newPassword: undefined });
});

it('lists an unfinished change even where the old password had no finding', async () => {
  await edit(a, { password: OTHER });
  expect((await a.health.overview()).counts.fix).toBe(0);
  await step(a, 'proposePassword', NEW);
  expect((await a.health.overview()).counts.fix).toBe(1);
  expect(await a.health.readChange(id)).toMatchObject({ oldPassword: OTHER });
});

it('puts the old password back with its findings and date, and keeps other edits and the one that was tried', async () => {
  const [before, findings] = [await itemOn(a), await findingsOn(a)];
  await step(a, 'proposePassword', NEW);
  await edit(a, { notes: 'No symbols allowed' });
  await step(a, 'undoChange');
  expect(await itemOn(a)).toEqual({ ...before, notes: 'No symbols allowed' });
  expect(await findingsOn(a)).toEqual(findings);
  expect(await historyOn(a)).toContain(NEW);
  await step(a, 'proposePassword', OTHER);
  expect(await a.health.readChange(id)).toMatchObject({ oldPassword: OLD, newPassword: OTHER });
});

it.each(['proposePassword', 'confirmChange', 'undoChange'])(
  '%s leaves a password that was changed meanwhile',
  async (operation) => {
    await step(a, 'proposePassword', NEW);
    const seen = await a.health.readChange(id);
    await syncAll(a, b);
    await edit(b, { password: OTHER, awaitingSiteChange: false });
    await syncAll(b, a);
    const before = await a.items.open(id);
    await expect(a.health[operation](seen, 'w4#Ze8!uNb1&cYs6')).rejects.toMatchObject({ code: 'item-changed' });
    expect(await a.items.open(id)).toEqual(before);
  },
);

it.each(['confirmChange', 'undoChange'])('%s gives way to a change that it has not heard of yet', async (operation) => {
  await step(a, 'proposePassword', NEW);
  await syncAll(a, b);
  await edit(b, { password: OTHER, awaitingSiteChange: false });
  await step(a, operation);
  await syncAll(b, a);
  expect(await itemOn(a)).toMatchObject({ password: OTHER, strength: 'strong' });
});

it('takes a password that another device set unseen as the old one', async () => {
  await edit(b, { password: OTHER });
  await step(a, 'proposePassword', NEW);
  await syncAll(b, a);
  expect(await a.health.readChange(id)).toMatchObject({ oldPassword: OTHER, newPassword: NEW });
});

it.each([
  ['first', () => syncAll(b, a, b)],
  ['last', () => syncAll(a, b, a)],
])('does not go back to an earlier password because a stale device edited the notes, and sent %s', async (_, sync) => {
  await edit(a, { password: OTHER });
  await edit(b, { notes: 'one' });
  await edit(b, { notes: 'two' });
  await step(a, 'proposePassword', NEW);
  await sync();
  for (const device of [a, b])
    expect(await device.health.readChange(id)).toMatchObject({ oldPassword: OTHER, newPassword: NEW });
  await step(b, 'undoChange');
  expect(await itemOn(b)).toMatchObject({ password: OTHER, notes: 'two' });
});

it('knows the old password wherever two devices sync between their steps', async () => {
  const steps = [
    () => edit(a, { password: OTHER }),
    () => edit(b, { notes: 'one' }),
    () => edit(b, { notes: 'two' }),
    () => step(a, 'proposePassword', NEW),
    () => edit(b, { notes: 'three' }),
  ];
  // Each bit says whether a step's device syncs after it.
  for (let syncs = 0; syncs < 2 ** steps.length; syncs++) {
    id = await a.add('Shop', { password: OLD });
    await syncAll(a, b);
    for (const [index, run] of steps.entries()) {
      await run();
      if (syncs & (1 << index)) await [a, b, b, a, b][index].sync();
    }
    await syncAll(b, a, b);
    expect(await b.health.readChange(id), String(syncs)).toMatchObject({ oldPassword: OTHER, newPassword: NEW });
  }
});

it('takes a password that another device confirmed unseen as the old one', async () => {
  await step(a, 'proposePassword', OTHER);
  await syncAll(a, b);
  await step(b, 'confirmChange');
  await step(a, 'proposePassword', NEW);
  await syncAll(b, a);
  expect(await a.health.readChange(id)).toMatchObject({ oldPassword: OTHER, newPassword: NEW });
});

async function mergeDuplicate() {
  later();
  const duplicate = await a.add('Shop', { password: OTHER });
  await a.items.merge(await a.items.open(id), [await a.items.open(duplicate)]);
}

async function mergeImportedRow() {
  const view = await a.engine.readMany([id], { withHistory: true });
  const row = { item: { type: 'login', siteName: 'Shop', password: OTHER } };
  await a.engine.save(changesToMerge(view, id, [row], new Date().toISOString()));
}

it.each([
  ['duplicate', 'before', mergeDuplicate],
  ['duplicate', 'during', mergeDuplicate],
  ['row of a file', 'during', mergeImportedRow],
])('does not take the password of a %s that was merged %s the change for the old one', async (_, when, merge) => {
  if (when === 'before') await merge();
  await step(a, 'proposePassword', NEW);
  if (when === 'during') await merge();
  await syncAll(a, b);
  expect(await b.health.readChange(id)).toMatchObject({ oldPassword: OLD, newPassword: NEW });
  expect(await b.health.explain(id)).toMatchObject({ exposed: {} });
  await step(b, 'undoChange');
  expect(await itemOn(b)).toMatchObject({ password: OLD });
});

it('knows the old password where it was saved by a device whose clock is behind', async () => {
  vi.setSystemTime(Date.now() - 60_000);
  await edit(a, { password: OTHER });
  await step(a, 'proposePassword', NEW);
  expect(await a.health.readChange(id)).toMatchObject({ oldPassword: OTHER });
});

it('takes the change back, with the old findings and date, when the old password is typed in again', async () => {
  await edit(a, { password: OTHER });
  await edit(a, { exposed: { source: 'host', checkedAt: new Date().toISOString() } });
  const before = await itemOn(a);
  await step(a, 'proposePassword', NEW);
  await edit(a, { password: OTHER });
  expect(await itemOn(a)).toEqual(before);
});

it('refuses an empty password, the old one, steps out of order and an item in the trash', async () => {
  await expect(step(a, 'proposePassword', '')).rejects.toThrow('Type a new password.');
  await expect(step(a, 'proposePassword', OLD)).rejects.toThrow('That is the old password.');
  await expect(step(a, 'confirmChange')).rejects.toThrow('no new password');
  await expect(step(a, 'undoChange')).rejects.toThrow('not in this item’s history');
  expect(await historyOn(a)).toEqual([]);
  const seen = await a.health.readChange(id);
  await a.items.trash(id);
  await expect(a.health.proposePassword(seen, NEW)).rejects.toThrow('in the trash');
});
