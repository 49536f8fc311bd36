import { releaseRoutes, vpnRoutes } from '@holdfast/contracts';
import { freePort } from '@holdfast/service-kit/testing';
import { describe, expect, it } from 'vitest';
import { exitedWith, newCommand } from '../support/command.ts';
import { useServer } from '../support/in-process.ts';

const doctorOf = ({ url, dataDir }) => newCommand({ HOLDFAST_SERVER_URL: url, HOLDFAST_DATA_DIR: dataDir });

async function statesOf(server) {
  const { code, output } = await doctorOf(server).run('doctor', '--json');
  const checks = JSON.parse(output);
  expect(checks.filter(({ state, next }) => state !== 'ok' && !next)).toEqual([]);
  return { code, output, ...Object.fromEntries(checks.map(({ name, state }) => [name, state])) };
}

describe('a new install', () => {
  const server = useServer();

  it('has no problem, and a next step for all that is not set up', async () => {
    const off = [
      'HTTPS',
      'Leaked passwords',
      'Payments',
      'Mail',
      'Breach sources',
      'Anti-virus',
      'VPN',
      'Backup storage',
    ];
    expect(await statesOf(server)).toMatchObject({
      code: 0,
      Database: 'ok',
      Services: 'ok',
      Remotes: 'ok',
      Disk: server.env.DATABASE_URL ? 'unchecked' : 'ok',
      Dumps: 'unchecked',
      'The server’s secret': 'unchecked',
      ...Object.fromEntries(off.map((name) => [name, 'off'])),
    });
    expect(await doctorOf(server).run('doctor')).toEqual(exitedWith(0, 'reach nobody.\n    Next: Set SMTP_URL.\n'));
  });

  it('sends the operator’s token to no other host in the clear', async () => {
    expect(await doctorOf({ ...server, url: 'http://vault.test' }).run('doctor')).toEqual(
      exitedWith(2, 'must be https'),
    );
  });

  it('claims nothing of a server that does not answer', async () => {
    const { code, output } = await doctorOf({ ...server, url: `http://127.0.0.1:${await freePort()}` }).run('doctor');
    expect([code, output]).toEqual([1, expect.stringMatching(/^Problems\n {2}Server: No Holdfast answers.*\n.*\n$/)]);
  });
});

describe('an install whose settings point at nothing', async () => {
  const nowhere = `127.0.0.1:${await freePort()}`;
  const server = useServer({
    PUBLIC_URL: 'http://vault.test',
    SMTP_URL: `smtp://user:mail-password@${nowhere}`,
    HOLDFAST_CLAMD: nowhere,
    HOLDFAST_S3_URL: `http://${nowhere}`,
    HOLDFAST_S3_BUCKET: 'bucket',
    HOLDFAST_S3_ACCESS_KEY: 'access',
    HOLDFAST_S3_SECRET_KEY: 'storage-password',
    HOLDFAST_CASH_APP_HANDLE: '$Shop',
  });

  it('names each, and no password', async () => {
    const node = { location: 'Oslo', countryCode: 'NO', ipAddress: '203.0.113.5', dns: '198.51.100.53' };
    await server.operator(vpnRoutes.addVpnNode, { body: { ...node, port: 51820, bandwidth: null } });
    await server.operator(releaseRoutes.switchRemote, { params: { remote: 'mf-social' }, body: { isEnabled: false } });
    await server.sql(
      `insert into social.jobs (user_id, kind, key, data, state) values (gen_random_uuid(), 'scan', 'k', '{}', 'failed')`,
    );
    const problems = ['HTTPS', 'Mail', 'Anti-virus', 'Backup storage', 'VPN', 'Jobs of social'];
    expect(await statesOf(server)).toMatchObject({
      code: 1,
      output: expect.not.stringContaining('-password'),
      Payments: 'ok',
      'Remote mf-social': 'off',
      ...Object.fromEntries(problems.map((name) => [name, 'problem'])),
    });
  });
});
