import { createKeyring, createRecoveryKey, importVaultKeys } from '@holdfast/crypto';
import { createMemoryStore, HealthMonitor, SyncEngine, vaultItems } from '@holdfast/vault-core';
import { expect, it } from 'vitest';
import { findingsFor } from './findings.ts';
import { isQuiet, topicOf, withQuiet } from './quiet-times.ts';

const keys = await importVaultKeys(createKeyring(createRecoveryKey()));
const engine = await SyncEngine.open({ keys, store: createMemoryStore(), automatic: false });
const [items, health] = [vaultItems(engine), new HealthMonitor({ engine, source: null })];
const add = (siteName, password, more) => items.add({ type: 'login', siteName, username: siteName, password, ...more });
const found = async (id) => (await findingsFor({ health }, id))?.findings;
const LEAK = { source: 'leaks.example', checkedAt: '2026-01-01T00:00:00.000Z' };

it('says what health has found, and nothing of a sound or excluded login', async () => {
  const id = await add('Bank', 'vT7#kq92-Lmz!x');
  await add('Old bank', 'vT7#kq92-Lmz!x', { excludedFromHealth: true });
  expect(await found(id)).toBeUndefined();
  await add('Shop', 'vT7#kq92-Lmz!x');
  expect(await found(id)).toEqual({ isWeak: false, reusedBy: 1 });
  await items.update(id, { exposed: LEAK });
  expect(await found(id)).toEqual({ exposure: 'leaked', isWeak: false, reusedBy: 1 });
  await items.update(id, { password: 'sunshine' });
  expect(await found(id)).toEqual({ exposure: 'common', isWeak: true, reusedBy: 0 });
  await items.update(id, { excludedFromHealth: true });
  expect(await found(id)).toBeUndefined();
});

it('keeps quiet for a time, but not about a new password or a new leak', () => {
  const login = { id: 'a', passwordChangedAt: '2025' };
  const times = withQuiet({ over: Date.now() - 1 }, topicOf(keys, login), 3_600_000);
  const logins = [login, { ...login, id: 'b' }, { ...login, passwordChangedAt: '2026' }, { ...login, exposed: LEAK }];
  expect(logins.map((each) => isQuiet(times, topicOf(keys, each)))).toEqual([true, false, false, false]);
  expect(Object.keys(times)).toEqual([topicOf(keys, login)]);
});

it('stores nothing that shows which login has leaked', () => {
  expect(topicOf(keys, { id: 'the-login-id', exposed: LEAK })).not.toMatch(/the-login-id|exposed/);
});
