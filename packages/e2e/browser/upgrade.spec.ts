// What release 0.1 stored must open whole in every later one, on any date.
import fs from 'node:fs';
import path from 'node:path';
import { hashOf } from '@holdfast/backup-core/testing';
import { backupRoutes, recoveryRoutes } from '@holdfast/contracts';
import { deriveRecoveryProof, parseRecoveryKey, toBase64 } from '@holdfast/crypto';
import { readExport } from '@holdfast/formats';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { fetchKeyring, provePassword, recover, signIn } from '@holdfast/vault-core';
import { EICAR } from '../support/antivirus-samples.ts';
import { newProfile as newClient, openDevice, signInElsewhere } from '../support/client.ts';
import { newCommand } from '../support/command.ts';
import { writeFiles } from '../support/folders.ts';
import { allItems, restoreBrowserStorage, SAMPLE, samplePath, unpackSample } from '../support/release-sample.ts';
import { codeFrom } from '../support/second-factor.ts';
import { NEW_PASSWORD, secure, signInAgain } from '../support/securing.ts';
import { startStack } from '../support/stack.ts';
import * as app from './actions.ts';
import { expect, SERVER_AWAY, test as base } from './fixtures.ts';

const test = base.extend({
  /** Today's server on the sample's data folder. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  upgraded: async ({}, use) => {
    const stack = await startStack('embedded', {}, { dataDir: unpackSample('data-folder.br', tempFolder()) });
    await use(stack);
    await stack.remove();
  },
  // eslint-disable-next-line no-empty-pattern -- As above.
  scratch: async ({}, use) => {
    const folder = tempFolder();
    await use(folder);
    removeFolder(folder);
  },
});

const { username, password, items, files } = SAMPLE;
const [bankId, bank] = Object.entries(items).find(([, { siteName }]) => siteName === 'Bank');
const readFile = (file, passphrase) => readExport(new Uint8Array(fs.readFileSync(file)), { passphrase });
const byName = (list) => list.toSorted((a, b) => a.siteName.localeCompare(b.siteName));

/** The entries of an export or a snapshot hold every item, and the login's earlier password. */
function expectEveryItem(entries) {
  expect(byName(entries.map(({ item }) => item))).toMatchObject(byName(Object.values(items)));
  expect(entries.find(({ item }) => item.siteName === 'Bank').history).toMatchObject([{ item: { password: 'first' } }]);
}

function expectEveryFile(folder) {
  const hashes = Object.keys(files).map((name) => [name, hashOf(fs.readFileSync(path.join(folder, name)))]);
  expect(Object.fromEntries(hashes)).toEqual(files);
}

async function outputOf(command, ...args) {
  const { code, output } = await command.run(...args);
  expect(code, output).toBe(0);
  return output;
}

async function expectServerData({ url }) {
  const device = await signInElsewhere(url, username, password);
  expect(await device.sync('check')).toMatchObject({ error: null, problems: [], notices: [] });
  expect(await allItems(device)).toMatchObject(items);
  expect((await device.items.history(bankId)).map(({ item }) => item.password)).toContain('first');
  for (const [route, kept] of Object.entries({
    user: { username, email: 'sample@example.test', name: 'Sample Account', subscriptionPlan: 'complete' },
    alerts: expect.arrayContaining([expect.objectContaining({ type: 'weak_password' })]),
    notifications: { emailNotifications: true, securityAlerts: false },
    'mail/address': { address: 'sample@example.test', standing: 'inherited' },
    'dark-web/monitoring': [{ monitoredData: 'sample@example.test' }],
    'email-health/accounts': [{ email: 'mailbox@example.test' }],
    'social-media/accounts': [{ platform: 'instagram', username: 'sample.account' }],
  }))
    expect({ answer: await (await device.profile.fetch(`/api/${route}`)).json() }, route).toMatchObject({
      answer: kept,
    });
  return device;
}

async function expectSecondFactor({ url }) {
  const { guarded } = SAMPLE;
  for (const code of [codeFrom(guarded.authenticatorKey), guarded.backupCode]) {
    const client = newClient(url);
    const pause = await signIn(client.api, client.device, { username: guarded.username, password }).catch((e) => e);
    expect(pause.code).toBe('second-factor-required');
    const device = await openDevice(client, await pause.answer({ code }));
    await device.sync();
    expect(await device.contents()).toMatchObject(guarded.items);
  }
}

async function expectBrowser(page) {
  await restoreBrowserStorage(page);
  await page.context().route(/\/api\/(?!registry)/, (route) => route.abort());
  await page.goto('/vault');
  await app.unlock(page, password);
  await expect(page.getByText('You are offline')).toBeVisible();
  await expect(app.row(page, 'Aunt’s Wi-Fi')).toBeVisible();
  await expect(app.button(page, 'Sync status: 1 unsent')).toBeVisible();
  await app.chooseAction(page, 'Bank', 'Copy Password');
  await expect.poll(() => app.clipboard(page)).toBe(bank.password);

  await page.context().unrouteAll();
  await app.button(page, 'Sign in').click();
  await app.unlock(page, password);
  await app.expectSynced(page);
}

/** The command as 0.1 left it. */
function sampleCommand({ url }, HOLDFAST_PASSWORD) {
  const command = newCommand({ HOLDFAST_PASSWORD });
  unpackSample('command-folder.br', command.configDir);
  // The one edit: the sample's server had another port.
  for (const file of ['device.json', 'credential.json'].map((name) => path.join(command.configDir, name)))
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/http:\/\/localhost:\d+/, url));
  return command;
}

async function expectSnapshots(command, scratch) {
  await outputOf(command, 'restore', SAMPLE.snapshots.folder, '--to', path.join(scratch, 'old'));
  expectEveryFile(path.join(scratch, 'old'));
  expect(await outputOf(command, 'restore', SAMPLE.snapshots.vault, '--check')).toContain(
    `Verified ${Object.keys(items).length} items`,
  );
}

async function expectCommand(stack, scratch) {
  const command = sampleCommand(stack, password);
  await expectSnapshots(command, scratch);

  const [quarantined] = fs.readdirSync(path.join(command.configDir, 'quarantine'));
  await outputOf(command, 'quarantine', 'restore', quarantined, '--to', path.join(scratch, 'test.com'));
  expect(fs.readFileSync(path.join(scratch, 'test.com'))).toEqual(EICAR);

  // With no password, only the credential can do this.
  delete command.env.HOLDFAST_PASSWORD;
  writeFiles(scratch, { 'new/letter.txt': 'Written since' });
  expect(await outputOf(command, 'backup', path.join(scratch, 'new'))).toContain('Backed up 1 file');
}

test('the server, a browser and the command go on from what 0.1 stored', async ({
  upgraded,
  scratch,
  newProfile,
  complaints,
}) => {
  complaints.allow(...SERVER_AWAY);
  const device = await test.step('the data folder', () => expectServerData(upgraded));
  await test.step('a second factor', () => expectSecondFactor(upgraded));
  await test.step('the command’s files', () => expectCommand(upgraded, scratch));
  await test.step('the browser’s storage', async () => {
    const page = await newProfile({ baseURL: upgraded.url, consent: null });
    await expectBrowser(page);
    await page.close();
    expect(await device.sync()).toMatchObject({ error: null, problems: [] });
    expect(Object.values(await device.contents())).toContainEqual(
      expect.objectContaining({ siteName: 'Aunt’s Wi-Fi', password: 'never sent by 0.1' }),
    );
  });
  await test.step('the recovery key', async () => {
    const client = newClient(upgraded.url);
    const recovery = { username, recoveryKey: SAMPLE.recoveryKey, password: 'a new master password' };
    const recovered = await openDevice(client, await recover(client.api, client.device, recovery));
    await recovered.sync();
    expect(await recovered.items.readPassword(bankId)).toBe(bank.password);
  });
});

test('an account from 0.1 is upgraded and secured, and keeps its snapshots and an unsent save @long', async ({
  upgraded,
  scratch,
  newProfile,
  complaints,
}) => {
  complaints.allow(...SERVER_AWAY);
  const before = await signInElsewhere(upgraded.url, username, password);
  const keyringOf = async ({ profile, accountKey }) => (await fetchKeyring(profile.api, accountKey)).keyring;
  expect(Object.keys(await keyringOf(before))).toContain('recoveryKey');
  // As if the kit had been confirmed under 0.1, which left the key in the keyring.
  const recoveryProof = toBase64(await deriveRecoveryProof(parseRecoveryKey(SAMPLE.recoveryKey)));
  await before.profile.api(recoveryRoutes.confirmKitSaved, { body: { recoveryProof } });

  const device = await signInAgain(before, password);
  expect(Object.keys(await keyringOf(device))).not.toContain('recoveryKey');
  async function download({ profile }, secret, passphrase) {
    await provePassword(profile.api, secret);
    return readExport(await profile.api(backupRoutes.downloadSealedVault, {}), { passphrase });
  }
  expectEveryItem((await download(device, password, SAMPLE.recoveryKey)).entries);

  const secured = await secure(device, { current: password });
  expect(secured.engine.status).toMatchObject({ error: null, problems: [], unresealed: 0 });
  expect(await allItems(secured)).toMatchObject(items);
  expectEveryItem((await download(secured, NEW_PASSWORD, secured.recoveryKey)).entries);
  await expect(download(secured, NEW_PASSWORD, SAMPLE.recoveryKey)).rejects.toMatchObject({ code: 'wrong-passphrase' });
  const command = sampleCommand(upgraded, NEW_PASSWORD);
  await outputOf(command, 'credential', 'remove');
  await expectSnapshots(command, scratch);
  expectEveryItem((await readFile(samplePath('export.holdfast'), SAMPLE.exportPassphrase)).entries);

  const page = await newProfile({ baseURL: upgraded.url, consent: null });
  await restoreBrowserStorage(page);
  await app.signIn(page, username, { password: NEW_PASSWORD });
  await app.expectSynced(page);
  expect(await secured.sync()).toMatchObject({ error: null, problems: [] });
  expect(Object.values(await secured.contents())).toContainEqual(
    expect.objectContaining({ siteName: 'Aunt’s Wi-Fi', password: 'never sent by 0.1' }),
  );
});

test('an export and snapshots from 0.1 open with no server', async ({ scratch }) => {
  expectEveryItem((await readFile(samplePath('export.holdfast'), SAMPLE.exportPassphrase)).entries);
  expectEveryItem((await readFile(samplePath('vault.hfbackup'), SAMPLE.recoveryKey)).entries);
  const command = newCommand({ HOLDFAST_RECOVERY_KEY: SAMPLE.recoveryKey });
  await outputOf(command, 'restore', '--from', samplePath('folder.hfbackup'), '--to', scratch);
  expectEveryFile(scratch);
});
