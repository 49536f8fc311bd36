import { randomUUID } from 'node:crypto';
import { countUnsent, forgetCaches } from '@holdfast/client';
import { accountRoutes, vaultRoutes } from '@holdfast/contracts';
import { fromBase64, parseRecoveryKey } from '@holdfast/crypto';
import { openRecoveryBundle } from '@holdfast/crypto/recovery-bundle';
import { deriveOfflineSecret } from '@holdfast/vault-core';
import { expect, it } from 'vitest';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { offline, online, PASSWORD } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { addLogin, fakeEvents, namesIn, newInstallation } from '../support/installation.ts';
import { accountsOn, codeOf, SYNCED } from '../support/secured-accounts.ts';
import { NEW_PASSWORD, NOTHING_KEPT } from '../support/securing.ts';

useCheapStretching();

const server = useServer();
const { dump } = accountsOn(server);

async function newOwner() {
  const own = newInstallation(server.url);
  const username = `user-${randomUUID()}`;
  const account = await own
    .start()
    .register(own.device, { username, password: PASSWORD, subscriptionPlan: 'complete' });
  const signIn = (password = PASSWORD, on = own, options) =>
    on.start(options).signIn(on.device, { username, password });
  const signInElsewhere = (password, options) => signIn(password, newInstallation(server.url), options);
  return { ...own, username, account, signIn, signInElsewhere };
}

async function fill(vault, siteName) {
  await addLogin(vault, siteName);
  expect(await vault.engine.sync()).toMatchObject(SYNCED);
  return vault;
}

async function createVault(account, siteName, password = PASSWORD) {
  await account.prove(password);
  return fill(await account.createVault(), siteName);
}

async function withTwoVaults() {
  const owner = await newOwner();
  const home = await fill(await owner.account.vault(), 'Home');
  return { ...owner, home, work: await createVault(owner.account, 'Work') };
}

async function contentsOf(account) {
  const contents = [];
  for (const id of account.vaultIds) {
    const vault = await account.vault(id);
    expect(await vault.engine.sync()).toMatchObject(SYNCED);
    contents.push(await namesIn(vault));
  }
  return contents;
}

async function secure(account) {
  const kit = await account.securing.start(PASSWORD, NEW_PASSWORD, NOTHING_KEPT);
  await account.securing.finish(NEW_PASSWORD, kit);
  return kit;
}

it('keeps two vaults apart in one client, and a second device sees both', async () => {
  const { account, home, work, signInElsewhere } = await withTwoVaults();
  await fill(work, 'Payroll');
  expect(account.vaultIds).toEqual([home.id, work.id]);
  expect([home, work].map(({ engine }) => engine.status.revision)).toEqual([1, 2]);
  expect((await account.api(vaultRoutes.pullVault, { query: {} })).revision).toBe(1);
  expect(await contentsOf(await signInElsewhere())).toEqual([['Home'], ['Payroll', 'Work']]);
  expect(await codeOf(account.vault(randomUUID()))).toBe('not-found');
});

it('needs a fresh proof to make a vault', async () => {
  const { account } = await newOwner();
  expect(await codeOf(account.createVault())).toBe('proof-required');
  expect(account.vaultIds).toHaveLength(1);
});

it('opens a vault that another device has made, when the server says that it has changed', async () => {
  const [owner, events, changes] = [await newOwner(), fakeEvents(), []];
  const other = await owner.signInElsewhere(PASSWORD, {
    automatic: true,
    events,
    onChange: (change) => changes.push(change),
  });
  const work = await createVault(owner.account, 'Work');
  events.send({ type: 'vault.changed', revision: 1, vaultId: work.id });
  await expect
    .poll(() => changes, { timeout: 30_000 })
    .toContainEqual(
      expect.objectContaining({ kind: 'records', vaultId: work.id, status: expect.objectContaining({ revision: 1 }) }),
    );
  expect(changes).toContainEqual({ kind: 'vaults', vaultIds: owner.account.vaultIds });
  expect(await namesIn(await other.vault(work.id))).toEqual(['Work']);
});

it('goes on with one vault while the other hangs, fails a check or does not open', async () => {
  const { profile, adapters, home, work, signIn } = await withTwoVaults();
  let release;
  const hung = new Promise((resolve) => (release = resolve));
  profile.intercept = (send, { url }) => (url.includes(work.id) ? hung.then(offline) : send());
  await addLogin(work, 'Waiting');
  const waiting = work.engine.sync();
  await fill(home, 'Meanwhile');
  release();
  expect(await waiting).toMatchObject({ unsent: 1, error: { code: 'unreachable' } });
  profile.intercept = online;

  await server.sql('update vault.vaults set head = null where id = $1', [work.id]);
  expect(await work.engine.sync()).toMatchObject({ blocked: true, unsent: 1 });
  await fill(home, 'Later');

  // Signing out counts what waits in any vault, and keeps a cache that may be the only good copy.
  expect(await countUnsent(adapters, [home.id, work.id])).toBe(1);
  await forgetCaches(adapters, [home.id, work.id]);
  const again = await signIn();
  expect(await namesIn(await again.vault())).toEqual([]);
  expect(await namesIn(await again.vault(work.id))).toEqual(['Waiting', 'Work']);

  const openStore = (id) => (id === work.id ? Promise.reject(new Error('Broken')) : adapters.openStore(id));
  const account = await signIn(PASSWORD, undefined, { automatic: true, openStore });
  await expect(account.vault(work.id)).rejects.toThrow();
  expect(await (await account.vault()).firstSync).toMatchObject(SYNCED);
});

it('replaces the key of every vault, and the new kit opens them all', async () => {
  const { account, profile, work, signIn, signInElsewhere } = await withTwoVaults();
  const before = await account.fetchKeyring();
  const kit = await account.securing.start(PASSWORD, NEW_PASSWORD, NOTHING_KEPT);
  await addLogin(work, 'Held');
  expect(await work.engine.sync()).toMatchObject({ unsent: 1, error: { code: 'saves-held' } });
  await account.securing.finish(NEW_PASSWORD, kit);
  const [{ frozen_key_id }] = await server.sql('select frozen_key_id from vault.vaults where id = $1', [work.id]);
  expect(Number(frozen_key_id)).toBe(before.vaults[1].current);

  const secured = await signIn(NEW_PASSWORD);
  expect(await contentsOf(secured)).toEqual([['Home'], ['Held', 'Work']]);
  const { vaults } = await secured.fetchKeyring();
  const { records } = await profile.api(vaultRoutes.pullVault, { query: { vaultId: work.id } });
  expect(vaults[1].current).not.toBe(before.vaults[1].current);
  for (const { envelope } of records) expect(Buffer.from(fromBase64(envelope)).readUInt32BE(2)).toBe(vaults[1].current);

  const [{ recovery_bundle }] = await server.sql('select recovery_bundle from account.credentials where user_id = $1', [
    account.user.id,
  ]);
  expect((await openRecoveryBundle(parseRecoveryKey(kit), new Uint8Array(recovery_bundle))).vaults).toEqual(vaults);
  expect(await contentsOf(await signInElsewhere(NEW_PASSWORD))).toEqual([['Home'], ['Held', 'Work']]);
});

it('refuses a later keyring that has lost a vault, and puts the vault back beside one made since', async () => {
  const owner = await newOwner();
  const restore = await dump(owner.account, ['account.credentials']);
  const work = await createVault(owner.account, 'Work');
  await restore();
  await server.sql('delete from vault.vaults where id = $1', [work.id]);
  const other = await owner.signInElsewhere();
  await createVault(other, 'Club');
  await other.kit.replace();
  const { version } = await other.api(accountRoutes.getKeyring, {});
  expect(version).toBeGreaterThan((await owner.profile.pins.read()).keyring.version);

  await expect(owner.signIn()).rejects.toMatchObject({ code: 'keys-behind', details: { gap: 'kit' } });
  const back = await owner.start().putKeysBack(owner.device, { username: owner.username, password: PASSWORD });
  await contentsOf(back);
  expect(await contentsOf(await owner.signInElsewhere())).toEqual([[], ['Work'], ['Club']]);
});

/** The password that the device last knew, and its offline key. */
const newerKeys = async (account, password) => ({
  password,
  holder: { offlineKey: await account.offline.wrap(await deriveOfflineSecret(password)) },
  kept: NOTHING_KEPT,
});

it('gives a new key to a vault that was made under keys which a restore brought back', async () => {
  const owner = await newOwner();
  const restore = await dump(owner.account, ['account.credentials']);
  await secure(owner.account);
  const newer = await newerKeys(await owner.signIn(NEW_PASSWORD), NEW_PASSWORD);
  await restore();
  const other = await owner.signInElsewhere();
  const club = await createVault(other, 'Club');
  const exposed = (await other.fetchKeyring()).vaults[1];

  const back = await owner.start().putKeysBack(owner.device, { username: owner.username, password: PASSWORD }, newer);
  const { current, keys } = (await back.fetchKeyring()).vaults[1];
  expect(exposed.keys.map(({ key }) => key)).not.toContain(keys.find(({ id }) => id === current).key);
  // Only an old key vouches for its records, so the user must choose to keep them.
  const vault = await back.vault(club.id);
  expect(await vault.engine.sync('trusting-repair')).toMatchObject(SYNCED);
  expect(await namesIn(vault)).toEqual(['Club']);
});

it('does not undo a securing to put a lost vault back', async () => {
  const owner = await newOwner();
  const restore = await dump(owner.account, ['account.credentials']);
  await createVault(owner.account, 'Work');
  const newer = await newerKeys(owner.account, PASSWORD);
  await restore();
  await secure(await owner.signInElsewhere());
  const credentials = { username: owner.username, password: NEW_PASSWORD };
  await expect(owner.start().putKeysBack(owner.device, credentials, newer)).rejects.toThrow(/would undo that/);
});
