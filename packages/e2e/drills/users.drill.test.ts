import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { backupRoutes, deviceRoutes, orderRoutes, safetyRoutes, userRoutes, vpnRoutes } from '@holdfast/contracts';
import { removeFolder } from '@holdfast/service-kit/testing';
import { provePassword } from '@holdfast/vault-core';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { allRows } from '../support/all-rows.ts';
import { newBackupUser } from '../support/backups.ts';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { invitationIn, newAccount, PASSWORD, signInElsewhere, storedAccount } from '../support/client.ts';
import { exitedWith } from '../support/command.ts';
import { useServer } from '../support/in-process.ts';
import { addApp } from '../support/second-factor.ts';
import { startSmtpServer } from '../support/smtp-server.ts';
import { holdfast, startStack } from '../support/stack.ts';

useCheapStretching();

const SLOW = { timeout: 240_000 };
const SHORT_WAIT = { timeout: 30_000 };
const PUBLIC_URL = 'https://vault.example.test';
const LINK = /^https:\/\/vault\.example\.test\/auth#invite=\w{32}$/m;

it('lets only the invited into a server that others can reach, through a restart and a restore', SLOW, async () => {
  const stack = await startStack('embedded', { PUBLIC_URL });
  onTestFinished(() => stack.remove());
  const printed = async () => invitationIn((await stack.running.everything.waitFor(LINK)).output);
  const join = (invitation, username) => newAccount(stack.url, { invitation, username });

  const earlier = await printed();
  await expect(join()).rejects.toMatchObject({ code: 'invitation-required' });
  await stack.stop();
  await stack.start('everything');
  const later = await printed();
  await join(earlier, 'ada');
  await expect(join(later)).rejects.toMatchObject({ details: { state: 'used' } });

  const { output } = await stack.command('invite', '--note', 'For Ben', '--days', '2');
  expect(output).toMatch(LINK);
  const [forBen, spare] = [invitationIn(output), invitationIn((await stack.command('invite')).output)];
  const { id } = JSON.parse((await stack.command('invite', 'list', '--json')).output).at(-1);
  expect(await stack.command('invite', 'revoke', id)).toEqual(exitedWith(0, 'Revoked'));
  await expect(join(spare)).rejects.toMatchObject({ details: { state: 'revoked' } });
  expect(await stack.command('invite', '--days', '0')).toEqual(exitedWith(2, '--days must be'));

  const dump = path.join(stack.dataDir, 'before-ben.hfdump');
  expect((await stack.command('server', 'dump', dump)).code).toBe(0);
  await join(forBen, 'ben');
  expect((await stack.command('invite', 'list')).output).toMatch(/ used .* ben +For Ben\n/);
  const logged = stack
    .logs()
    .split('\n')
    .filter((line) => !LINK.test(line));
  expect(logged.filter((line) => [earlier, later, forBen, spare].some((secret) => line.includes(secret)))).toEqual([]);

  await stack.stop();
  removeFolder(path.join(stack.dataDir, 'database'));
  expect(await stack.command('server', 'restore', dump)).toEqual(exitedWith(0, 'Restored 1 account'));
  await stack.start('everything');
  await expect(join(forBen)).rejects.toMatchObject({ code: 'invitation-refused' });
  await stack.stop();
  expect(stack.running.everything.output).not.toMatch(LINK);
});

it('prints the first link from a gateway that starts before the account service', SLOW, async () => {
  const stack = await startStack('distributed', { PUBLIC_URL }, { services: ['account'] });
  onTestFinished(() => stack.remove());
  await stack.stop();
  await stack.start('gateway');
  await stack.start('account');
  const invitation = invitationIn((await stack.running.gateway.waitFor(LINK)).output);
  await newAccount(stack.url, { invitation, username: 'ada' });
  const { output } = await stack.command('users');
  expect(output).toMatch(/vault service is not answering[^]*Complete +\? +\? .* ada\n/);
});

it('is open only to a direct request that names a local host, while it is private', SLOW, async () => {
  const stack = await startStack('embedded');
  onTestFinished(() => stack.remove());
  // Not `fetch`, which sends no Host of a caller's choice.
  async function isOpen(headers) {
    const [answer] = await once(http.get(`${stack.url}/api/server`, { headers }), 'response');
    return (await json(answer)).signUpsOpen;
  }
  const asked = [{}, { host: 'vault.example.test' }, { 'x-forwarded-for': '127.0.0.1' }, { forwarded: 'for=_hidden' }];
  expect(await Promise.all(asked.map(isOpen))).toEqual([true, false, false, false]);
  await newAccount(stack.url);
  await stack.stop();
  expect(stack.running.everything.output).not.toContain('#invite');
});

const smtp = await startSmtpServer();
afterAll(() => smtp.close());

describe('holdfast users', SLOW, () => {
  const server = useServer({ SMTP_URL: smtp.url, HOLDFAST_CASH_APP_HANDLE: 'HoldfastCo' }, { isEmbedded: true });

  async function users(...args) {
    const command = holdfast(['users', ...args], server.env);
    return { code: await command.exited, output: command.output };
  }
  const givePlan = ({ user: { id } }) =>
    server.operator(userRoutes.setUserPlan, { params: { id }, body: { plan: 'complete' } });
  const lastEntry = async ({ profile }) =>
    (await profile.api(safetyRoutes.listSecurityEvents, { query: {} })).events[0];

  it('lists plan, storage and last sign-in, a page at a time', async () => {
    expect(await users()).toEqual(exitedWith(0, 'There are no users.'));
    const ada = await newBackupUser(server, { username: 'Ada Lovelace' });
    await givePlan(ada);
    await ada.add('Bank');
    await ada.sync();
    await ada.backUp({ 'photo.jpg': randomBytes(200_000) });
    expect((await users()).output).toMatch(
      /\nComplete +[1-9][\d.]* k?B +2\d\d kB +20\d\d-.* +no +active +Ada Lovelace\n/,
    );

    await server.sql(`insert into account.users (username, folded_username)
      select E'z\\x1b[2J' || n, 'z' || n from generate_series(100, 199) as n`);
    const { output } = await users();
    expect(output).toContain('Page 1 of 2, of 101 users. Add --page 2');
    expect(output).not.toContain('\x1b');
    expect(JSON.parse((await users('--page', '2', '--json')).output)).toMatchObject({
      users: [{ username: 'z\x1b[2J199', vaultBytes: 0, backupBytes: 0 }],
      total: 101,
    });
    expect(await users('suspend', 'nobody')).toEqual(exitedWith(1, 'No account has the username "nobody".'));
  });

  it('gives a plan and takes it back, leaving what was paid for', async () => {
    const device = await storedAccount(server.url, { username: 'bea', plan: 'premium' });
    const { api } = device.profile;
    const [{ id }] = (await api(orderRoutes.getSubscription, {})).orders;
    await api(orderRoutes.claimOrder, { params: { id } });
    expect(await users('plan', 'BEA', 'Complete')).toEqual({ code: 0, output: 'bea now has Complete.\n' });
    expect(await lastEntry(device)).toMatchObject({ title: 'Plan set by the operator', detail: 'Complete' });
    expect(await api(orderRoutes.getSubscription, {})).toMatchObject({ plan: 'complete', credit: 60 });
    await users('plan', 'bea', 'none');
    expect(await api(orderRoutes.getSubscription, {})).toMatchObject({ plan: 'none', credit: 35 });
    expect(await users('plan', 'bea', 'gold')).toEqual(exitedWith(2, 'none, premium, multi-device, complete'));
  });

  it('removes a lost second factor and signs out, only when told twice, and writes to the user', async () => {
    const device = await newAccount(server.url, { username: 'cyd', email: 'cyd@example.test' });
    // As if the link in the first email had been followed.
    const verify = `update mail.addresses set standing = 'verified' where user_id = $1 returning 1`;
    await expect.poll(() => server.sql(verify, [device.user.id]), SHORT_WAIT).toHaveLength(1);
    await addApp(device.profile);
    expect(await users('remove-second-factor', 'cyd')).toEqual(exitedWith(1, 'add --yes'));
    await expect(signInElsewhere(server.url, 'cyd')).rejects.toMatchObject({ code: 'second-factor-required' });
    expect(await users('remove-second-factor', 'cyd', '--yes')).toEqual(exitedWith(0, 'master password alone'));
    expect(await lastEntry(device)).toMatchObject({ title: 'Second factors removed by the operator', device: null });
    const email = () => smtp.emailsTo('cyd@example.test').find(({ subject }) => subject.includes('operator'))?.text;
    await expect.poll(email, SHORT_WAIT).toContain('If you did not ask for this');

    const again = await signInElsewhere(server.url, 'cyd');
    expect(await users('sign-out', 'cyd', '--yes')).toEqual(exitedWith(0, 'signed out on every device'));
    expect((await again.sync()).error.code).toBe('signed-out');
    const { api } = (await signInElsewhere(server.url, 'cyd')).profile;
    const { events } = await api(safetyRoutes.listSecurityEvents, { query: {} });
    expect(events.map(({ kind }) => kind)).toContain('operator-signed-out');
    const { users: listed } = JSON.parse((await users('--json')).output);
    expect(listed.find(({ username }) => username === 'cyd').lastSignIn).not.toBeNull();
  });

  it('stops a suspended user’s scheduled runs and VPN, and the runs go on afterwards', async () => {
    const device = await newAccount(server.url, { username: 'dot' });
    await givePlan(device);
    const { api } = device.profile;
    await provePassword(api, PASSWORD);
    const credential = await api(deviceRoutes.createCredential, { body: { name: 'Nightly' } });
    const [source, header] = [32, 100].map((length) => randomBytes(length).toString('base64url'));
    const start = {
      method: 'POST',
      headers: { authorization: `Bearer ${credential.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ source, header }),
    };
    const scheduledRun = async () => (await fetch(server.url + backupRoutes.startFolderBackup.path, start)).status;
    const address = '203.0.113.5';
    const node = { location: 'Berlin', countryCode: 'DE', ipAddress: address, port: 51820, dns: '198.51.100.53' };
    const { id: serverId, token } = await server.operator(vpnRoutes.addVpnNode, { body: { ...node, bandwidth: null } });
    const [publicKey, phoneKey] = [1, 2].map(() => randomBytes(32).toString('base64'));
    const body = { token, publicKey, isServing: true, latency: 1, readings: [] };
    const peers = async () => (await server.operator(vpnRoutes.reportVpnNode, { body })).peers.length;
    const connect = { body: { metadata: { serverId }, device: { name: 'Phone', publicKey: phoneKey } } };
    await expect.poll(() => peers().then(() => api(vpnRoutes.connectVpn, connect)), SHORT_WAIT).toBeDefined();
    expect([await scheduledRun(), await peers()]).toEqual([200, 1]);

    expect(await users('suspend', 'dot')).toEqual(exitedWith(0, 'dot is suspended.'));
    expect(await scheduledRun()).toBe(401);
    await expect.poll(peers, SHORT_WAIT).toBe(0);
    expect(await users('unsuspend', 'dot')).toEqual(exitedWith(0, 'no longer suspended'));
    expect(await scheduledRun()).toBe(200);
  });

  it('deletes after 30 days, or at once from every service', async () => {
    const device = await storedAccount(server.url, { username: 'eve' });
    await device.add('Bank');
    await device.sync();
    expect(await users('delete', 'eve', '--now')).toEqual(exitedWith(1, 'Nobody can undo that.'));
    expect(await users('delete', 'eve', '--yes')).toEqual(exitedWith(0, 'will be erased on'));
    expect((await users()).output).toMatch(/deleted, erased on [\d-]+ +eve\n/);
    expect(await users('delete', 'eve', '--now', '--yes')).toEqual(exitedWith(0, 'is being erased'));
    const rows = async () => (await allRows(server.sql)).filter(({ row }) => row.includes(device.user.id));
    await expect.poll(rows, SHORT_WAIT).toEqual([]);
  });
});
