import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { accountRoutes, deviceRoutes, mailRoutes, registryRoutes, safetyRoutes, vpnRoutes } from '@holdfast/contracts';
import {
  createDatabase,
  freePort,
  inFull,
  newDataDir,
  query,
  removeFolder,
  tempFolder,
} from '@holdfast/service-kit/testing';
import { changePassword, signIn } from '@holdfast/vault-core';
import { simpleParser } from 'mailparser';
import { expect, it, onTestFinished } from 'vitest';
import { allRows, settled } from '../support/all-rows.ts';
import { newBackupUser, whole } from '../support/backups.ts';
import { newAccount, openDevice, PASSWORD, signInElsewhere } from '../support/client.ts';
import { exitedWith } from '../support/command.ts';
import { useEverything } from '../support/operations.ts';
import { tinyBuild, writeBuild } from '../support/releases.ts';
import { allItems, SAMPLE, samplePath, unpackSample } from '../support/release-sample.ts';
import { linkIn } from '../support/smtp-server.ts';
import { holdfast, ROOT } from '../support/stack.ts';

const SLOW = { timeout: 240_000 };
const newDatabase = () => createDatabase(process.env.HOLDFAST_TEST_POSTGRES, { isEmpty: true });

/** One machine, whose server comes and goes on one port. */
async function newInstall({ isEmpty = false } = {}) {
  const [dataDir, files, port] = [newDataDir({ isEmpty }), tempFolder(), await freePort()];
  const env = { HOLDFAST_DATA_DIR: dataDir, PORT: String(port) };
  let server;
  onTestFinished(async () => {
    await server?.stop();
    [dataDir, files].forEach(removeFolder);
  });
  return {
    env,
    url: `http://localhost:${port}`,
    file: (name) => path.join(files, name),
    start: async () => (server = await holdfast(['start'], env).waitFor(/is running at/)),
    stop: () => server.stop(),
    async server(...args) {
      const command = holdfast(['server', ...args], env);
      return { code: await command.exited, output: command.output };
    },
  };
}

const signInAgain = async ({ profile, user, store }, password = PASSWORD) =>
  openDevice(profile, await signIn(profile.api, profile.device, { username: user.username, password }), store);

it('moves a running embedded install to Postgres, ends its sessions and tells its users', SLOW, async () => {
  const install = await newInstall();
  await install.start();
  const device = await newAccount(install.url, { email: 'owner@example.test' });
  const folder = path.join(install.env.HOLDFAST_DATA_DIR, 'letters');
  const emails = () =>
    fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith('.eml'))
      .map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
  await expect.poll(emails, { timeout: 30_000 }).toHaveLength(1);
  const token = linkIn(await simpleParser(emails()[0])).hash.slice(1);
  await device.profile.api(mailRoutes.verifyAddress, { body: { token } });
  await device.edit(await device.add('Bank', { password: 'first' }), { password: 'second' });
  await device.sync();
  const dump = install.file('a dump');
  const dumped = await install.server('dump', dump);
  expect([dumped.code, dumped.output]).toEqual([
    0,
    expect.stringMatching(/opaque-secret[^]*storage of users’ backups/),
  ]);
  expect(fs.statSync(dump).mode & 0o777).toBe(0o600);
  expect(await install.server('dump', dump)).toEqual(exitedWith(2, 'never replaces a file'));
  expect(await install.server('dump', install.file('no/folder'))).toEqual(exitedWith(1, 'The dump failed (ENOENT'));
  expect(fs.readdirSync(path.join(install.env.HOLDFAST_DATA_DIR, 'dumps'))).toEqual([]);
  await install.stop();
  expect(await install.server('restore', dump)).toEqual(exitedWith(1, 'This database is not empty. Move '));

  install.env.DATABASE_URL = await newDatabase();
  fs.writeFileSync(install.file('cut'), fs.readFileSync(dump).subarray(0, -200));
  expect(await install.server('restore', install.file('cut'))).toEqual(exitedWith(1, 'Nothing was restored.'));
  expect(await install.server('restore', install.file('none'))).toEqual(
    exitedWith(1, '(ENOENT). Nothing was restored.'),
  );
  const restored = await install.server('restore', dump);
  expect(restored.output).toMatch(/^Restored 1 account to how things stood at [^]*secret that it needs is in place/);
  await install.start();

  expect((await device.sync()).error.code).toBe('signed-out');
  const again = await signInElsewhere(install.url, device.user.username);
  expect(await again.contents()).toEqual(await device.contents());
  await again.add('Afterwards');
  expect(await again.sync()).toMatchObject({ error: null, problems: [], unsent: 0 });

  const { restoredTo } = await again.profile.api(accountRoutes.getServer, {});
  const when = restoredTo.slice(0, 16).replace('T', ' ');
  expect(restored.output).toContain(when);
  const told = { type: 'server_restored', subject: `Back to ${when} UTC` };
  await expect.poll(again.alerts, { timeout: 30_000 }).toContainEqual(expect.objectContaining(told));
  const { events } = await again.profile.api(safetyRoutes.listSecurityEvents, { query: {} });
  expect(events.filter(({ kind }) => kind === 'server-restored')).toHaveLength(1);
  await expect.poll(() => emails().join(), { timeout: 30_000 }).toContain(told.subject);
});

it('takes back the newer edits of a device that is ahead, though another device wrote first', SLOW, async () => {
  const install = await newInstall();
  install.env.DATABASE_URL = await newDatabase();
  await install.start();
  const ahead = await newAccount(install.url);
  const [bank, gone] = [await ahead.add('Bank', { password: 'old' }), await ahead.add('Gone')];
  await ahead.sync();
  const behind = await signInElsewhere(install.url, ahead.user.username);
  expect((await install.server('dump', install.file('dump'))).code).toBe(0);

  await ahead.edit(bank, { password: 'newer' });
  await ahead.add('Added since');
  await ahead.purge(gone);
  expect(await ahead.sync()).toMatchObject({ error: null, unsent: 0 });
  await changePassword(ahead.profile.api, ahead.accountKey, PASSWORD, 'a password from after the dump');
  await install.stop();
  install.env.DATABASE_URL = await newDatabase();
  expect((await install.server('restore', install.file('dump'))).code).toBe(0);
  await install.start();

  const first = await signInAgain(behind);
  await first.edit(bank, { notes: 'from the other' });
  // Past the revision of the device that was ahead, so that no number gives the fork away.
  for (const name of ['One', 'Two', 'Three']) await first.add(name).then(() => first.sync());
  await expect(signInAgain(ahead, 'a password from after the dump')).rejects.toMatchObject({
    code: 'wrong-credentials',
  });
  const second = await signInAgain(ahead);
  const notices = [{ kind: 'fork' }, { kind: 'missing' }, { kind: 'outdated' }];
  expect(await second.sync()).toMatchObject({ error: null, unsent: 0, problems: [], notices });

  const contents = await (await signInElsewhere(install.url, ahead.user.username)).contents();
  expect(
    Object.values(contents)
      .map(({ siteName }) => siteName)
      .sort(),
  ).toEqual(['Added since', 'Bank', 'One', 'Three', 'Two']);
  expect(contents[bank]).toMatchObject({ password: 'newer', notes: 'from the other' });
  await first.sync();
  expect(await first.contents()).toEqual(contents);
});

it(
  `carries every row of every service through a dump${inFull(', by way of an embedded database', '')}`,
  SLOW,
  async () => {
    const install = await newInstall({ isEmpty: true });
    const [from, to] = [await newDatabase(), await newDatabase()];
    const on = (url) => (text, values) => query(url, text, values);
    install.env.DATABASE_URL = from;
    await install.start();
    await useEverything(
      { url: install.url, sql: on(from) },
      await newAccount(install.url, { email: 'a@example.test' }),
    );
    await settled(on(from));
    await install.stop();

    for (const [DATABASE_URL, ...args] of [
      [from, 'dump', install.file('1')],
      ...inFull(
        [
          ['', 'restore', install.file('1')],
          ['', 'dump', install.file('2')],
        ],
        [],
      ),
      [to, 'restore', install.file(inFull('2', '1'))],
    ]) {
      Object.assign(install.env, { DATABASE_URL });
      expect(await install.server(...args)).toMatchObject({ code: 0 });
    }
    const durableRows = async (url) =>
      (await allRows(on(url))).filter(({ table }) => !/transient_|_migration|\.restore|stale_index/.test(table));
    // The only changes that a restore makes to these rows.
    await on(from)(`update account.devices set is_active = false where type = 'schedule';
      update account.devices set biometric_share = null, biometric_proof_hash = null`);
    const rows = await durableRows(from);
    expect(new Set(rows.map(({ table }) => table.split('.')[0])).size).toBeGreaterThan(7);
    expect(await durableRows(to)).toEqual(rows);
  },
);

it('erases no account and prunes no backup on the word of an old dump, and ends scheduled runs', SLOW, async () => {
  const install = await newInstall();
  const sql = (text) => query(install.env.DATABASE_URL, text);
  install.env.DATABASE_URL = await newDatabase();
  await install.start();
  const user = await newBackupUser({ url: install.url, dataDir: install.env.HOLDFAST_DATA_DIR }, { hasPassword: true });
  const files = { 'letter.txt': Buffer.from('Dear all') };
  await user.backUp(files);
  await install.stop();
  // As if it were taken long ago, during that backup, while the account was closed and had a scheduled run.
  await sql(`update backup.snapshots set completed_at = null, touched_at = now() - interval '8 days';
    update account.users set erase_at = now() - interval '1 day';
    update account.devices set type = 'schedule'`);
  expect((await install.server('dump', install.file('dump'))).code).toBe(0);
  install.env.DATABASE_URL = await newDatabase();
  expect((await install.server('restore', install.file('dump'))).code).toBe(0);
  expect(await sql(`select from account.users where erase_at > now() + interval '29 days'`)).toHaveLength(1);
  expect(await sql('select from account.gateway_access')).toEqual([]);

  await sql('update account.users set erase_at = null');
  await install.start();
  const operator = async (...args) => {
    const command = holdfast(args, install.env);
    return { code: await command.exited, output: command.output };
  };
  expect(await operator('doctor')).toEqual(exitedWith(1, 'Backup index: It came from a dump'));
  expect((await operator('storage', 'upkeep')).code).toBe(0);
  expect((await operator('storage', 'rebuild')).code).toBe(0);
  expect(await operator('doctor')).toEqual(exitedWith(0, 'It needs no rebuild'));
  await sql(`update account.devices set type = 'desktop'`);
  await signInAgain(user);
  const backup = (await user.list()).find(({ reason }) => reason !== 'daily');
  expect(await user.restore(backup.id)).toEqual(whole(files));
});

it('revokes node and release tokens, keeps a node’s peers, and signs out no newer device', SLOW, async () => {
  const install = await newInstall();
  install.env.DATABASE_URL = await newDatabase();
  await install.start();
  const operator = async (...args) => {
    const command = holdfast(args, install.env);
    return { code: await command.exited, output: command.output };
  };
  const tokenFrom = async (...args) => /^[\w-]{43,}$/m.exec((await operator(...args)).output)[0];
  const newKey = () => randomBytes(32).toString('base64');
  const [owner, publicKey] = [await newAccount(install.url), newKey()];
  const { api } = owner.profile;
  const report = (token) =>
    api(vpnRoutes.reportVpnNode, { body: { token, publicKey, isServing: true, latency: 1, readings: [] } });
  const readReleases = async (token) =>
    (await fetch(`${install.url}/api/operator/remotes/mf-vault`, { headers: { authorization: `Bearer ${token}` } }))
      .status;

  const nodeFlags = ['--location', 'Oslo', '--country', 'NO', '--address', '203.0.113.5', '--dns', '198.51.100.53'];
  const nodeToken = await tokenFrom('nodes', 'add', ...nodeFlags);
  const releaseToken = await tokenFrom('remote', 'token', 'add', 'mf-vault');
  await report(nodeToken);
  const [{ id: serverId }] = await api(vpnRoutes.listVpnServers, {});
  await api(vpnRoutes.connectVpn, { body: { metadata: { serverId }, device: { name: 'Phone', publicKey: newKey() } } });
  const { peers } = await report(nodeToken);
  expect([peers.length, await readReleases(releaseToken)]).toEqual([1, 200]);

  const signedIn = async () => ({
    ...(await signInElsewhere(install.url, owner.user.username)),
    signedInAt: new Date().toISOString(),
  });
  const stolen = await signedIn();
  const { id } = (await api(deviceRoutes.listDevices, {})).find(({ isCurrent }) => !isCurrent);
  await api(deviceRoutes.revokeDevice, { params: { id } });
  expect((await install.server('dump', install.file('dump'))).code).toBe(0);
  const newer = await signedIn();
  const item = await newer.add('Only on the newer device');
  await newer.sync();
  await install.stop();

  install.env.DATABASE_URL = await newDatabase();
  const { output } = await install.server('restore', install.file('dump'));
  expect(output).toContain(`"Oslo", run "holdfast nodes token ${serverId}"`);
  expect(output).toContain('"holdfast remote token add mf-vault"');
  await install.start();
  await expect(report(nodeToken)).rejects.toMatchObject({ code: 'unknown-node' });
  expect(await readReleases(releaseToken)).toBe(401);
  expect(await operator('doctor')).toEqual(exitedWith(1, `holdfast nodes token ${serverId}`));
  expect((await report(await tokenFrom('nodes', 'token', serverId))).peers).toEqual(peers);

  const deviceStatusOf = async ({ profile, user, signedInAt }) => {
    const body = { userId: user.id, deviceToken: profile.device.token, signedInAt };
    return (await profile.api(accountRoutes.getDeviceStanding, { body })).standing;
  };
  expect([await deviceStatusOf(stolen), await deviceStatusOf(newer)]).toEqual(['signed-out', 'rewound']);
  // An offline key that release 0.1 stored has no date.
  expect(await deviceStatusOf({ ...newer, signedInAt: undefined })).toBe('rewound');
  expect((await newer.sync()).error.code).toBe('signed-out');
  expect(await (await signInAgain(newer)).sync()).toMatchObject({ error: null, unsent: 0 });
  expect(Object.keys(await (await signedIn()).contents())).toEqual([item]);
});

it('keeps a staged release with the same users, and none of its previewers', SLOW, async () => {
  const install = await newInstall();
  install.env.DATABASE_URL = await newDatabase();
  await install.start();
  async function remote(...args) {
    const command = holdfast(['remote', ...args], install.env);
    expect(await command.exited, command.output).toBe(0);
    return command.output;
  }
  const stagedFor = async ({ profile }) => (await profile.api(registryRoutes.getUserRegistry, {})).staged;
  const join = ({ profile }, code) => profile.api(registryRoutes.joinPreview, { body: { code } });
  const seeds = () => query(install.env.DATABASE_URL, 'select rollout_seed from gateway.releases');
  await remote('publish', writeBuild(install.file('notes'), tinyBuild('mf-notes')), '--rollout', '30');
  const [member, [code]] = [
    await newAccount(install.url),
    /hfp_\w+/.exec(await remote('preview', 'invite', 'mf-notes')),
  ];
  await join(member, code);
  expect(await stagedFor(member)).toMatchObject([{ isPreview: true }]);
  const before = await seeds();
  expect((await install.server('dump', install.file('dump'))).code).toBe(0);
  await install.stop();

  install.env.DATABASE_URL = await newDatabase();
  expect(await install.server('restore', install.file('dump'))).toEqual(
    exitedWith(0, 'Release 1 of mf-notes is staged for 30%'),
  );
  await install.start();
  expect(await seeds()).toEqual(before);
  expect(await remote('list', 'mf-notes')).toContain('30% of users.\nPreviewers: 0.');
  const again = await signInElsewhere(install.url, member.user.username);
  await expect(join(again, code)).rejects.toThrow('no longer valid');
  expect(await remote('promote', 'mf-notes')).toContain('serves release 1');
  expect((await fetch(install.url + tinyBuild('mf-notes').entry)).status).toBe(200);
});

it('opens a dump of format 1, and asks for the secret that goes with it', SLOW, async () => {
  const install = await newInstall({ isEmpty: true });
  const sample = (name) => path.join(ROOT, 'packages/e2e/samples', name);
  expect(await install.server('restore', sample('server-1.hfdump'))).toEqual(
    exitedWith(0, 'put the opaque-secret that'),
  );
  fs.cpSync(sample('server-1.opaque-secret'), path.join(install.env.HOLDFAST_DATA_DIR, 'secrets/opaque-secret'));
  await install.start();
  expect(Object.values(await (await signInElsewhere(install.url, 'sample')).contents())).toMatchObject([
    { siteName: 'Bank', password: 'kept in a dump' },
  ]);
});

it('opens on Postgres a dump that release 0.1 took of its embedded database', SLOW, async () => {
  const install = await newInstall();
  install.env.DATABASE_URL = await newDatabase();
  const old = install.file('data');
  fs.mkdirSync(old);
  const secrets = path.join(unpackSample('data-folder.br', old), 'secrets');
  fs.cpSync(secrets, path.join(install.env.HOLDFAST_DATA_DIR, 'secrets'), { recursive: true });
  expect(await install.server('restore', samplePath('server.hfdump'))).toEqual(exitedWith(0, 'Restored 2 accounts'));
  await install.start();
  const device = await signInElsewhere(install.url, SAMPLE.username, SAMPLE.password);
  expect(await device.sync('check')).toMatchObject({ error: null, problems: [], notices: [] });
  expect(await allItems(device)).toMatchObject(SAMPLE.items);
});
