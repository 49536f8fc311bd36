import { SERVICE_NAMES } from '@holdfast/contracts';
import { changePassword, provePassword } from '@holdfast/vault-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { EICAR } from '../support/antivirus-samples.ts';
import { uploadFromMemory } from '../support/antivirus.ts';
import { newBackupUser, whole } from '../support/backups.ts';
import { SIGNATURE, SIGNATURE_DATE } from '../support/clamd.ts';
import { invitationIn, newAccount, PASSWORD, signInElsewhere } from '../support/client.ts';
import { composeUp } from '../support/compose.ts';
import { call, listOperations } from '../support/operations.ts';
import { secure } from '../support/securing.ts';

const PARTS = ['gateway', ...SERVICE_NAMES];
const FILES = { 'letter.txt': Buffer.from('Dear all') };

describe('the services of docker-compose.yml, as plain processes', { timeout: 240_000 }, () => {
  let install, device, backupUser;
  beforeAll(async () => {
    install = await composeUp({
      profiles: ['s3'],
      settings: { HOLDFAST_S3_URL: 'http://s3:8333', HOLDFAST_S3_CREATE_BUCKET: '1' },
      scale: { antivirus: 2 },
    });
    await install.running['gateway-1'].waitFor(/#invite=\w{32}/, 60_000);
    const invitation = invitationIn(install.running['gateway-1'].output);
    device = await newAccount(install.url, { email: 'owner@example.test', invitation });
  }, 400_000);
  afterAll(() => install?.remove());
  const restored = async () =>
    backupUser.restore((await backupUser.list()).find(({ backupType }) => backupType === 'folder').id);
  const invited = async () => ({ invitation: invitationIn((await install.run('gateway', 'invite')).output) });

  it('register a user, store a login and raise its alert', async () => {
    await device.add('Bank', { password: 'abc' });
    await device.sync();
    expect(await (await signInElsewhere(install.url, device.user.username)).contents()).toEqual(
      await device.contents(),
    );
    await device.health.report();
    await expect
      .poll(device.alerts, { timeout: 30_000 })
      .toContainEqual(expect.objectContaining({ type: 'weak_password' }));
  });

  it('answer every route with the rights of their own roles', async () => {
    const account = await newAccount(install.url, await invited());
    const { profile, accountKey } = account;
    // For real, since a made-up request would leave no password to prove.
    await changePassword(profile.api, accountKey, PASSWORD, PASSWORD);
    await secure(account, { next: PASSWORD });
    const revisionOf = async ({ fetch }) => (await (await fetch('/api/vault')).json()).revision;
    const refusals = {};
    for (const operation of await listOperations(install.url)) {
      if (
        operation.needsToken ||
        /\/(logout|lock|register|unsubscribe|user\/(password|securing))\b/.test(operation.path)
      )
        continue;
      if (operation['x-fresh-proof'] || operation.name === 'PATCH /api/user')
        await provePassword(profile.api, PASSWORD);
      // With a made-up revision, an index would be refused before its tables are touched.
      const { status, code } = await (operation.name === 'PUT /api/vault-index'
        ? call(profile, { ...operation, parameters: [] }, { extra: { revision: await revisionOf(profile) } })
        : call(profile, operation));
      // A made-up id names nothing, and some requests do not suit a new account. Either way the service has looked.
      if (status >= 300 && ![404, 409].includes(status)) refusals[operation.name] = code;
      if (operation.name === 'DELETE /api/user') await profile.fetch('/api/user/reopen', { method: 'POST' });
    }
    // Each of these was sent a made-up secret, envelope or vault, and has judged it.
    expect(refusals).toEqual({
      'DELETE /api/shared-vaults/{id}/membership': 'not-a-member',
      'GET /api/shared-vaults/{id}/rosters': 'not-a-member',
      'POST /api/account-recovery': 'wrong-recovery-key',
      'POST /api/account-recovery/start': 'wrong-recovery-key',
      'POST /api/login': 'wrong-credentials',
      'POST /api/login/biometric': 'biometrics-unknown',
      'POST /api/login/continue': 'sign-in-expired',
      'POST /api/pairings/answer': 'pairing-refused',
      'POST /api/pairings/open': 'pairing-refused',
      'POST /api/proof': 'wrong-credentials',
      'POST /api/second-factor/app': 'wrong-code',
      'POST /api/second-factor/key': 'wrong-code',
      'POST /api/shared-vaults/{id}/rosters': 'not-a-member',
      'POST /api/vpn/node/report': 'unknown-node',
      'PUT /api/shared-vaults/{id}/membership': 'not-a-member',
      'PUT /api/vault-index': 'invalid-request',
    });
    expect(install.running['postgres-1'].output).not.toMatch(/permission denied|must be owner/);
  });

  it('erase an account with the rights of their own roles', async () => {
    const leaver = await newAccount(install.url, await invited());
    const psql = async (text) =>
      (
        await install.exec(
          'prepare-1',
          'sh',
          '-c',
          `PGPASSWORD=$(cat $HOLDFAST_SECRETS_DIR/database-password) psql $DATABASE_URL -Atc "${text}"`,
        )
      ).output;
    await psql(`update account.users set erase_at = now() where id = '${leaver.user.id}'`);
    const marks = SERVICE_NAMES.map((name) => `select from ${name.replace('-', '_')}.erased_users`).join(' union all ');
    await expect
      .poll(() => psql(`select count(*) from (${marks}) as marks`), { timeout: 60_000, interval: 1000 })
      .toBe(String(SERVICE_NAMES.length));
    expect(install.running['postgres-1'].output).not.toMatch(/permission denied/);
    expect(install.running['nats-1'].output).not.toContain('Violation');
  });

  it('keep a backup in the S3 server', async () => {
    backupUser = await newBackupUser({ url: install.url, dataDir: '' }, await invited());
    await backupUser.backUp(FILES);
    expect(await restored()).toEqual(whole(FILES));
    expect((await install.exec('backup-1', 'find', '/srv/data', '-type', 'f')).output).toBe('');
  });

  it('show the operator what is set up', async () => {
    const checks = JSON.parse((await install.run('gateway', 'doctor', '--json')).output);
    expect(Object.fromEntries(checks.map(({ name, detail }) => [name, detail]))).toMatchObject({
      Services: 'All 10 are ready, with 11 replicas.',
      'Anti-virus': `ClamAV, with signatures of ${SIGNATURE_DATE}.`,
      'Backup storage': expect.stringMatching(/has Object Lock.*was read back/),
    });
  });

  it.each(PARTS)('let %s hold its own secrets and tables, and no others', async (part) => {
    const inside = async (script) => (await install.exec(`${part}-1`, 'sh', '-c', script)).output;
    expect(await inside('ls /srv/secrets')).toBe(part);
    const schemas = await inside(`PGPASSWORD=$(cat $HOLDFAST_SECRETS_DIR/database-password) psql $DATABASE_URL -Atc "
      select distinct relnamespace::regnamespace from pg_class where relkind = 'r'
      and relnamespace::regnamespace::text not in ('pg_catalog', 'information_schema')
      and has_table_privilege(oid, 'select, insert, update, delete')"`);
    expect(schemas).toBe(part.replace('-', '_'));
  });

  it('let no part but the account service say that an account is erased', async () => {
    const talk = `const pass = fs.readFileSync(process.env.HOLDFAST_SECRETS_DIR + '/nats-password', 'utf8').trim();
      net.connect(4222, 'nats').on('data', (text) => /PONG|-ERR/.test(text) && (console.log(String(text)), process.exit()))
        .write('CONNECT ' + JSON.stringify({ user: 'dark-web', pass, verbose: false }) + '\\r\\nPUB holdfast.events.account.erased 2\\r\\n{}\\r\\nPING\\r\\n')`;
    expect((await install.exec('dark-web-1', 'node', '-e', talk)).output).toMatch(/Permissions Violation for Publish/);
  });

  it('dump and restore with the commands of the manual', async () => {
    const inPrepare = (script) =>
      install.exec('prepare-1', 'sh', '-c', `holdfast() { node /run/image/bin/holdfast.js "$@"; }; ${script}`);
    await inPrepare(
      `PGPASSWORD=$(cat $HOLDFAST_SECRETS_DIR/database-password) psql $DATABASE_URL -c 'create database second'`,
    );
    const { output } = await inPrepare(
      'holdfast server dump - | DATABASE_URL=postgres://postgres@postgres/second holdfast server restore -',
    );
    expect(output).toMatch(/Restored 3 accounts[^]*The secret that it needs is in place/);
  });

  it('take dumps under a role that reads no session and changes nothing', async () => {
    const inDumps = async (script) => (await install.exec('dumps-1', 'sh', '-c', script)).output;
    const psql = (statement) =>
      inDumps(`PGPASSWORD=$(cat $HOLDFAST_SECRETS_DIR/database-password) psql $DATABASE_URL -Atc '${statement}'`);
    expect(await psql('select standing from gateway.transient_daily_dumps')).toContain('/srv/data/dumps');
    for (const statement of ['select from gateway.transient_sessions', 'delete from vault.records'])
      expect(await psql(statement)).toContain('permission denied');

    // A line of that shape stands for each table and each sequence.
    const counting = `node /run/image/bin/holdfast.js server dump - 2>/dev/null | gunzip | grep -c '^."schema"'`;
    const asAdministrator = (await install.exec('prepare-1', 'sh', '-c', counting)).output;
    expect([await inDumps(counting), Number(asAdministrator) > 20]).toEqual([asAdministrator, true]);
  });

  it('use both replicas of a scan service, and pass over the one that dies', async () => {
    const scan = async () => (await uploadFromMemory(device.profile.api, { 'a.com': Buffer.from(EICAR) })).words;
    const served = async (id) =>
      (await install.exec(id, 'wget', '-qO-', 'http://127.0.0.1:9100/metrics')).output.includes('/api/antivirus');
    for (let round = 0; round < 2; round++) expect(await scan()).toEqual({ 'a.com': SIGNATURE });
    expect([await served('antivirus-1'), await served('antivirus-2')]).toEqual([true, true]);
    await install.running['antivirus-1'].stop('KILL');
    for (let round = 0; round < 2; round++) expect(await scan()).toEqual({ 'a.com': SIGNATURE });
  });

  it('keep their secrets and data through a restart of everything, and log no secret', async () => {
    const { output: secrets } = await install.exec('secrets-1', 'sh', '-c', 'cat /srv/secrets/*/*-password');
    const logs = Object.values(install.running)
      .map(({ output }) => output)
      .join();
    expect(secrets.split('\n').filter((secret) => logs.includes(secret))).toEqual([]);
    await Promise.all(Object.values(install.running).map((each) => each.stop('INT')));
    await install.up();
    await expect.poll(restored, { timeout: 60_000, interval: 1000 }).toEqual(whole(FILES));
    await device.add('Afterwards');
    expect(await device.sync()).toMatchObject({ error: null, unsent: 0 });
    expect(await (await signInElsewhere(install.url, device.user.username)).contents()).toEqual(
      await device.contents(),
    );
  });
});
