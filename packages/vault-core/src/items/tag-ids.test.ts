import { createKeyring, createRecoveryKey, hashPassword, importVaultKeys } from '@holdfast/crypto';
import { expect, test } from 'vitest';
import { createMemoryStore } from '../store/memory-store.ts';
import { SyncEngine } from '../sync/engine.ts';
import { vaultItems } from './vault-items.ts';

const newKeys = () => importVaultKeys(createKeyring(createRecoveryKey()));

async function idsOf(keys, tags) {
  const items = vaultItems(await SyncEngine.open({ keys, store: createMemoryStore(), automatic: false }));
  await items.add({ type: 'note', siteName: 'Note', tags });
  return Object.fromEntries((await items.tagIds()).map(({ id, tag }) => [tag, id]));
}

test('a tag has one id on every device of a vault, and another in any other vault', async () => {
  const keys = await newKeys();
  const { clinic, work } = await idsOf(keys, ['clinic', 'work']);
  expect(work).not.toBe(clinic);
  expect(await idsOf(keys, ['work'])).toEqual({ work });
  expect((await idsOf(await newKeys(), ['work'])).work).not.toBe(work);
  expect(work).not.toBe(hashPassword(keys, 'work'));
});
