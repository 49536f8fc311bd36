import fs from 'node:fs';
import path from 'node:path';
import { accountRoutes, deviceRoutes, orderRoutes } from '@holdfast/contracts';
import { toBase64 } from '@holdfast/crypto';
import { changePassword, fetchKeyring } from '@holdfast/vault-core';
import { expect, it } from 'vitest';
import { newAccount, newProfile, PASSWORD } from '../support/client.ts';
import { newCommand, signedInCommand } from '../support/command.ts';
import { useServer } from '../support/in-process.ts';
import { call, listOperations, markProved } from '../support/operations.ts';
import { addApp } from '../support/second-factor.ts';

const server = useServer();

const filesOf = ({ configDir }) => fs.readdirSync(configDir).map((name) => path.join(configDir, name));
const credentialOf = ({ configDir }) => JSON.parse(fs.readFileSync(path.join(configDir, 'credential.json'), 'utf8'));
const bearer = ({ token }) => ({ headers: { authorization: `Bearer ${token}` } });
const devicesOf = ({ profile }) => profile.api(deviceRoutes.listDevices, {});

it('signs in without taking the one device’s place, and shows in the device list until it signs out', async () => {
  const browser = await newAccount(server.url, { plan: 'premium' });
  const command = await signedInCommand(server.url, browser.user.username);
  await browser.profile.api(accountRoutes.getUser, {});
  await browser.profile.api(orderRoutes.subscribe, { body: { planType: 'complete' } });
  expect((await devicesOf(browser))[0]).toMatchObject({ deviceType: 'command', isActive: true });

  expect(await command.run('logout')).toEqual({ code: 0, output: 'Signed out.\n' });
  expect(filesOf(command)).toEqual([]);
  expect((await devicesOf(browser))[0]).toMatchObject({ deviceType: 'command', isActive: false });
  expect(await command.run('credential', 'create')).toMatchObject({
    code: 1,
    output: expect.stringContaining('holdfast login'),
  });
});

it('names what is wrong with a sign-in, and keeps nothing of it', async () => {
  const { user } = await newAccount(server.url);
  for (const [settings, address, code, message] of [
    [{ HOLDFAST_PASSWORD: 'wrong' }, server.url, 1, 'Login failed'],
    [{ HOLDFAST_PASSWORD: '' }, server.url, 2, 'set HOLDFAST_PASSWORD'],
    [{}, 'http://vault.example.test', 2, 'must use https'],
  ]) {
    const command = newCommand(settings);
    expect(await command.run('login', user.username, '--server', address)).toEqual({
      code,
      output: expect.stringContaining(message),
    });
    expect(filesOf(command)).toEqual([]);
  }
});

it('asks for the second factor at sign-in, and again only once signed out or 30 days later', async () => {
  const browser = await newAccount(server.url);
  await markProved(server, browser.user);
  const { backupCodes } = await addApp(browser.profile);
  const command = newCommand();
  async function login(code = '') {
    command.env.HOLDFAST_CODE = code;
    return (await command.run('login', browser.user.username, '--server', server.url)).code;
  }
  expect([await login(), await login('000000'), await login(backupCodes[0]), await login()]).toEqual([2, 1, 0, 0]);
  await server.sql(`update account.devices set factor_at = now() - interval '31 days' where user_id = $1`, [
    browser.user.id,
  ]);
  expect([await login(), await login(backupCodes[1])]).toEqual([2, 0]);
  const [{ id }] = await devicesOf(browser);
  await browser.profile.api(deviceRoutes.revokeDevice, { params: { id } });
  expect(await login()).toBe(2);
});

it('makes a credential that holds no key to the vault, can only back up and scan, and can be revoked', async () => {
  const browser = await newAccount(server.url);
  const command = await signedInCommand(server.url, browser.user.username);
  expect((await command.run('credential', 'create', '--name', 'Nightly')).code).toBe(0);

  const { keyring } = await fetchKeyring(browser.profile.api, browser.accountKey);
  const secrets = [
    PASSWORD,
    toBase64(browser.accountKey),
    keyring.recoveryKey,
    keyring.vaults[0].keys[0].key,
    keyring.backup.keys[0].key,
  ];
  // The device, the credential, the computer's id and the pinned keyring.
  expect(filesOf(command)).toHaveLength(4);
  for (const file of filesOf(command)) {
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
    expect(secrets.filter((secret) => fs.readFileSync(file, 'utf8').includes(secret))).toEqual([]);
  }

  const operations = (await listOperations(server.url)).filter(({ needsToken }) => !needsToken);
  const ask = async (operation, credential) => (await call(newProfile(server.url), operation, bearer(credential))).code;
  const first = credentialOf(command);
  for (const operation of operations) {
    const code = await ask(operation, first);
    if (!operation.allowsCredential) expect(code, operation.name).toBe('credential-limited');
    else {
      expect(['credential-limited', 'signed-out', 'locked'], operation.name).not.toContain(code);
      expect(operation.name).toMatch(/^(GET|POST|PUT) \/api\/(antivirus|ransomware)\/|^DELETE \/api\/credentials\//);
    }
  }

  const probe = operations.find(({ operationId }) => operationId === 'revokeCredential');
  await command.run('credential', 'create');
  const second = credentialOf(command);
  expect([await ask(probe, first), await ask(probe, second)]).toEqual(['signed-out', 'not-found']);
  // A device's own token is no credential.
  expect(await ask(probe, { token: `hfc_${browser.profile.device.token}` })).toBe('signed-out');
  await changePassword(browser.profile.api, browser.accountKey, PASSWORD, 'another long password');
  expect(await ask(probe, second)).toBe('signed-out');
});
