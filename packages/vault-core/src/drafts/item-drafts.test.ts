import { createKey, createKeyring, createRecoveryKey, importVaultKeys } from '@holdfast/crypto';
import { beforeEach, expect, it, vi } from 'vitest';
import { formOf } from '../items/form.ts';
import { vaultItems } from '../items/vault-items.ts';
import { writeDeviceNote } from '../store/device-notes.ts';
import { createMemoryStore } from '../store/memory-store.ts';
import { SyncEngine } from '../sync/engine.ts';
import { itemDrafts } from './item-drafts.ts';

const keyring = createKeyring(createRecoveryKey());
const keys = await importVaultKeys(keyring);
const [ID, OTHER_ID] = [crypto.randomUUID(), crypto.randomUUID()];
const typed = { form: { ...formOf(), siteName: 'Bank', username: 'ada', password: 'just-generated' } };

let store, items, drafts;

async function restart(withKeys = keys) {
  const engine = await SyncEngine.open({ keys: withKeys, store, automatic: false });
  items = vaultItems(engine);
  drafts = itemDrafts(engine, items);
}

async function editOfBank(changes) {
  const base = await items.open(await items.add({ type: 'login', siteName: 'Bank', password: 'old', tags: ['a'] }));
  return { base, form: { ...formOf(base.item), ...changes } };
}

const failOnce = (method) => vi.spyOn(store, method).mockRejectedValueOnce(new Error('Storage failed'));

beforeEach(async () => {
  store = createMemoryStore();
  await restart();
});

it('keeps the last of quick changes, sealed, and apart from other drafts', async () => {
  const write = vi.spyOn(store, 'writeNote');
  const keystrokes = ['j', 'ju', 'jus'].map((password) => drafts.keep(ID, { form: { ...typed.form, password } }));
  await Promise.all([...keystrokes, drafts.keep(OTHER_ID, { form: formOf() }), drafts.keep(ID, typed)]);
  expect(write).toHaveBeenCalledTimes(2);
  await drafts.discard(OTHER_ID);
  await restart();
  expect(await drafts.read(ID)).toEqual(typed);
  expect(await drafts.list()).toMatchObject([{ id: ID, about: { name: 'Bank', isItemGone: false } }]);
  expect(Buffer.from(await store.readNote(`draft/${ID}`), 'base64url').includes('just-generated')).toBe(false);
});

it('opens only under its own id and vault, and stays until it is discarded', async () => {
  await drafts.keep(ID, typed);
  await store.writeNote(`draft/${OTHER_ID}`, await store.readNote(`draft/${ID}`));
  expect(await drafts.read(OTHER_ID)).toBeUndefined();
  await restart({ ...keys, vaultId: crypto.randomUUID() });
  expect(await drafts.list()).toEqual([{ id: ID }, { id: OTHER_ID }]);
});

it('opens after the keys are replaced', async () => {
  await drafts.keep(ID, typed);
  const [vault] = keyring.vaults;
  await restart(await importVaultKeys(keyring, { ...vault, current: 2, keys: [...vault.keys, createKey(2)] }));
  expect(await drafts.read(ID)).toEqual(typed);
});

it('takes fields that the form has gained from the item, and leaves a later format alone', async () => {
  const { base } = await editOfBank();
  const stored = { format: 1, typedAt: '2027-01-01T00:00:00.000Z', base, form: { password: 'new' } };
  await writeDeviceNote({ keys, store }, `draft/${ID}`, stored);
  await writeDeviceNote({ keys, store }, `draft/${OTHER_ID}`, { ...stored, format: 2 });
  await drafts.save(ID, await drafts.read(ID));
  expect((await items.open(base.id)).item).toMatchObject({ siteName: 'Bank', password: 'new', tags: ['a'] });
  expect(await drafts.list()).toEqual([{ id: OTHER_ID }]);
});

it('merges a restored edit with what changed meanwhile', async () => {
  const draft = await editOfBank({ password: 'new' });
  await drafts.keep(ID, draft);
  await items.update(draft.base.id, { notes: 'meanwhile' });
  await restart();
  expect(await drafts.save(ID, await drafts.read(ID))).toBe(draft.base.id);
  expect((await items.open(draft.base.id)).item).toMatchObject({ password: 'new', notes: 'meanwhile' });
});

it.each([false, true])('brings back an item that was deleted meanwhile (for good: %s)', async (isItemGone) => {
  const draft = await editOfBank({ password: 'new' });
  await drafts.keep(ID, draft);
  await items.trash(draft.base.id);
  if (isItemGone) await items.purge(draft.base.id);
  expect(await drafts.list()).toMatchObject([{ about: { itemId: draft.base.id, isItemGone } }]);
  await drafts.save(ID, await drafts.read(ID));
  expect(await items.ids({})).toEqual([draft.base.id]);
  expect(await items.readPassword(draft.base.id)).toBe('new');
});

it.each(['new item', 'edit'])('does not offer a saved %s whose draft was never deleted', async (kind) => {
  const draft = kind === 'edit' ? await editOfBank({ password: 'new', tags: [] }) : typed;
  failOnce('deleteNote');
  await drafts.save(ID, draft);
  expect(await store.noteNames()).toHaveLength(1);
  await restart();
  expect(await drafts.list()).toEqual([]);
  expect(await store.noteNames()).toEqual([]);
  expect(await items.ids({})).toHaveLength(1);
});

it.each(['new item', 'edit'])('still has the draft of a %s that could not be saved', async (kind) => {
  const draft = kind === 'edit' ? await editOfBank({ password: 'new' }) : typed;
  failOnce('write');
  await expect(drafts.save(ID, draft)).rejects.toThrow();
  await restart();
  expect(await drafts.read(ID)).toEqual(draft);
});

it('reports a draft that cannot be stored, saves all the same, and keeps nothing afterwards', async () => {
  failOnce('writeNote');
  await expect(drafts.keep(ID, typed)).rejects.toThrow('Storage failed');
  failOnce('writeNote');
  await Promise.all([drafts.save(ID, typed), drafts.keep(ID, typed)]);
  expect(await items.readPassword(ID)).toBe('just-generated');
  expect(await store.noteNames()).toEqual([]);
});
