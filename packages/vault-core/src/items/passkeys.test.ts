import { beforeEach, expect, it } from 'vitest';
import { syncAll } from '../../testing/device.ts';
import { newMemoryServer } from '../../testing/memory-server.ts';
import { asBitwarden, keePassFields, newPasskey, passkeyField } from '../../testing/passkeys.ts';
import { openIndex, sealIndex } from '../indexing/sealed-index.ts';
import { planRestore } from '../snapshots/restore-plan.ts';
import { MERGE_KINDS, planImport } from '../transfer/import-plan.ts';
import { runImport } from '../transfer/run-import.ts';
import { lastImport, undoImport } from '../transfer/undo-import.ts';
import { differences } from './entries.ts';
import { editFrom, findFault, formOf } from './form.ts';
import { passkeysOf } from './passkeys.ts';

const [first, second, third] = [newPasskey(), newPasskey(), newPasskey()];
const at = (match, url = 'https://example.com/app') => ({ urls: [{ id: 'u0', url, ...(match && { match }) }] });
const login = (more) => ({ type: 'login', siteName: 'Shop', username: 'ana', ...at(), ...more });
const PIN = { id: 'pin', name: 'PIN', value: '1' };

let one, two;
const itemOf = async (id) => (await one.items.open(id)).item;
const plan = async (item) => planImport(await one.engine.readAll(), [{ where: 'Row 1', item }], MERGE_KINDS);

beforeEach(async () => {
  const server = await newMemoryServer();
  [one, two] = [await server.newDevice(), await server.newDevice()];
});

it('lists passkeys and rules without a key, and finds no fault in a login with no password', async () => {
  const id = await one.items.add(login({ ...at('host'), passkeys: [first], fields: keePassFields(second) }));
  const [indexed, details] = [(await one.engine.index()).get(id), await one.items.details(id)];
  expect(indexed.passkeys.map((each) => each.id)).toEqual([first.id, second.id]);
  expect(details.summary.hasPasskey).toBe(true);
  expect(details.entries.filter(({ label }) => label === 'Passkey')).toHaveLength(2);
  // The start of every key is the same, and a PEM's lines have 64 characters.
  expect(JSON.stringify([indexed, details])).not.toContain(first.privateKey.slice(0, 40));
  expect((await one.health.overview()).counts.all).toBe(0);

  const [{ keys }, scope] = [one.engine, ['server', 1]];
  const sealed = await sealIndex(keys, scope, { rows: new Uint8Array(), items: [indexed] });
  expect((await openIndex(keys, scope, sealed)).items).toEqual([indexed]);
  expect(indexed.urls[0].match).toBe('host');
});

it('edits a login without touching its imported passkey, until that is removed', () => {
  const imported = passkeyField(asBitwarden(second));
  const item = login({ passkeys: [first], fields: [imported, PIN] });
  const form = formOf(item);
  expect(form).toMatchObject({ passkeys: [first, second], fields: [PIN] });
  expect(findFault(form)).toBeUndefined();
  expect(editFrom({ ...form, notes: 'n' }, item)).toEqual({ notes: 'n' });
  expect(editFrom({ ...form, fields: [] }, item)).toEqual({ fields: [imported] });
  expect(editFrom({ ...form, passkeys: [first] }, item)).toEqual({ fields: [PIN] });
  expect(editFrom({ ...form, passkeys: [second] }, item)).toEqual({ passkeys: [] });
});

it('keeps what two devices did at once, and the higher counter', async () => {
  const id = await one.items.add(login({ passkeys: [{ ...first, counter: 5 }] }));
  await syncAll(one, two);
  await one.edit(id, { passkeys: [{ ...first, counter: 8 }, second], ...at('exact') });
  await two.edit(id, { passkeys: [{ ...first, counter: 6 }, third] });
  await syncAll(one, two);
  const item = await itemOf(id);
  expect(new Set(item.passkeys)).toEqual(new Set([{ ...first, counter: 8 }, second, third]));
  expect([item.urls, item.conflicts]).toEqual([at('exact').urls, undefined]);
});

it('merges duplicates with all their passkeys and the stricter rule, and undoes that', async () => {
  const kept = await one.items.add(login({ ...at('domain'), fields: keePassFields(first) }));
  const stricter = at('starts-with', 'https://example.com/app/');
  const other = await one.items.add(login({ ...stricter, passkeys: [third], fields: keePassFields(second) }));
  const before = await itemOf(kept);
  const receipt = await one.items.merge(await one.items.open(kept), [await one.items.open(other)]);
  expect(new Set(passkeysOf(await itemOf(kept)))).toEqual(new Set([first, second, third]));
  expect(await itemOf(kept)).toMatchObject({ ...stricter, fields: before.fields });
  await one.items.unmerge(receipt);
  expect(await itemOf(kept)).toEqual(before);
});

it('keeps newer passkeys when an earlier version is restored, and shows the rule that goes back', async () => {
  const id = await one.items.add(login({ passkeys: [first, { ...second, counter: 1 }] }));
  const earlier = await one.items.open(id);
  await one.sync();
  await one.edit(id, { passkeys: [{ ...second, counter: 4 }, third], ...at('never') });
  expect(differences(earlier.item, await itemOf(id))).toMatchObject([{ label: 'Passkey' }, { rule: 'Default' }]);
  await one.items.revert(id, earlier.version);
  expect((await itemOf(id)).passkeys).toEqual([first, { ...second, counter: 4 }, third]);
});

it('keeps newer passkeys when a backup is restored', async () => {
  const id = await one.items.add(login({ notes: 'Then' }));
  await syncAll(one, two);
  await one.edit(id, { notes: 'Now', passkeys: [first] });
  const [step] = planRestore(await one.engine.readAll(), { view: await two.engine.readAll(), isWhole: true });
  await one.engine.save(step.changes());
  expect([step.fields, await itemOf(id)]).toMatchObject([['notes'], { notes: 'Then', passkeys: [first] }]);
});

it.each([
  ['one field', [passkeyField(asBitwarden(first))]],
  ['KeePass’s fields', keePassFields(first)],
])('knows a row whose passkey an earlier import put in %s', async (_where, fields) => {
  await one.items.add(login({ fields }));
  expect((await plan(login({ passkeys: [first] }))).rows).toMatchObject([
    { status: 'duplicate', needsAttention: false },
  ]);
  expect((await plan(login({ passkeys: [first], ...at('host') }))).rows).toMatchObject([
    { status: 'duplicate', needsAttention: true, note: expect.stringContaining('its rules') },
  ]);
});

it('merges a row’s new passkey into a login, and an undo takes only that one back', async () => {
  const id = await one.items.add(login({ passkeys: [first] }));
  await runImport(one.engine, await plan(login({ passkeys: [second], totp: 'JBSWY3DPEHPK3PXP' })));
  expect((await itemOf(id)).passkeys).toEqual([first, second]);
  await undoImport(one.engine, (await lastImport(one.engine)).importedAt);
  expect((await itemOf(id)).passkeys).toEqual([first]);
});
