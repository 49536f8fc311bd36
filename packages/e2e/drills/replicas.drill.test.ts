// One install for all of these. Its replicas start together on an empty database.
import { setTimeout as sleep } from 'node:timers/promises';
import { antivirusRoutes, darkWebRoutes, emailHealthRoutes, socialRoutes, vaultRoutes } from '@holdfast/contracts';
import { inFull, query } from '@holdfast/service-kit/testing';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { breach, startHibpServer } from '../support/breach-servers.ts';
import { freshDevice, newAccount } from '../support/client.ts';
import { roundRobin, startLoad } from '../support/load.ts';
import { startStack } from '../support/stack.ts';

const DOUBLED = ['gateway', 'dark-web', 'email-health', 'social', 'antivirus'];
const LONG_WAIT = { timeout: 120_000, interval: 250 };
let stack, hibp;

beforeAll(async () => {
  hibp = await startHibpServer();
  stack = await startStack('distributed', hibp.settings, {
    replicas: DOUBLED.map((name) => `${name} 2`),
    metrics: true,
  });
}, 240_000);
afterAll(() => Promise.all([stack.remove(), hibp.close()]));

const sql = (text, values) => query(stack.postgres.url, text, values);
const scrape = async (name) => (await fetch(`http://127.0.0.1:${stack.metricsPorts[name]}/metrics`)).text();
const gauge = async (name, line) => Number((await scrape(name)).split(`\n${line} `)[1]?.split('\n')[0]);
const logLines = () =>
  stack
    .logs()
    .match(/^{.*}$/gm)
    .map((line) => JSON.parse(line));
const monitor = ({ profile }, monitoredData) =>
  profile.api(darkWebRoutes.addMonitored, { body: { monitoredData, dataType: 'email' } });

it('follows one request through services, jobs and events, and logs nothing of what it said', async () => {
  const device = await newAccount(stack.url);
  hibp.accounts['traced@example.test'] = [breach('Shop')];
  await monitor(device, 'traced@example.test');
  const stepsOf = () => {
    const lines = logLines();
    const { reqId } =
      lines.find(({ route, method }) => route === '/api/dark-web/monitoring' && method === 'POST') ?? {};
    return lines.filter((line) => reqId && line.reqId === reqId).map(({ service, msg }) => `${service}: ${msg}`);
  };
  await expect
    .poll(stepsOf, LONG_WAIT)
    .toEqual(
      expect.arrayContaining([
        'gateway: Answered',
        'dark-web: Answered',
        'dark-web: A job is done',
        'alerts: An event is handled',
      ]),
    );
  const metrics = (await Promise.all(stack.names.map(scrape))).join('\n');
  for (const secret of ['traced', device.user.username, device.profile.cookie.slice(8, 30), hibp.key])
    expect(stack.logs() + metrics).not.toContain(secret);

  expect(metrics).not.toContain(device.user.id);
  expect(metrics).toContain(
    'holdfast_request_seconds_count{service="gateway",method="POST",route="/api/dark-web/monitoring",status="200"} 1',
  );
  expect(metrics).toMatch(/holdfast_job_seconds_count{service="dark-web",kind="look-up",outcome="done"} [1-9]/);
  expect(await (await fetch(`${stack.url}/metrics`)).text()).not.toContain('holdfast_request_seconds');
});

it('shows a job that keeps failing with its cause, and runs it again when told', async () => {
  const device = await newAccount(stack.url);
  hibp.accounts['stuck@example.test'] = [breach('Shop')];
  await sql(`alter table dark_web.findings add constraint full_disk check (false) not valid`);
  await monitor(device, 'stuck@example.test');
  const listed = async () => JSON.parse((await stack.command('jobs', '--json', '--service', 'dark-web')).output);
  await expect.poll(() => sql(`select 1 from dark_web.jobs where state = 'failed'`), LONG_WAIT).not.toEqual([]);
  const [job] = (await listed()).filter(({ state }) => state === 'failed');
  expect(job).toMatchObject({ attempts: 5, userId: device.user.id, error: expect.stringContaining('full_disk') });
  expect((await stack.command('jobs')).output).toMatch(/dark-web .* given up +5 .*full_disk/);
  expect(await gauge('dark-web 2', `holdfast_jobs{service="dark-web",kind="${job.kind}",state="failed"}`)).toBe(1);

  await sql(`alter table dark_web.findings drop constraint full_disk`);
  expect(await stack.command('jobs', 'retry', crypto.randomUUID())).toMatchObject({ code: 1 });
  expect(await stack.command('jobs', 'retry', job.id)).toEqual({ code: 0, output: 'Queued 1 job again.\n' });
  await expect.poll(device.alerts, LONG_WAIT).toMatchObject([{ subject: 'stuck@example.test' }]);
  await expect.poll(listed, LONG_WAIT).toEqual([]);
}, 180_000);

it('fails no request while replicas are stopped and started in turn', async () => {
  const { profile } = await newAccount(stack.url);
  const statuses = new Set();
  let isRolling = true;
  // A write, since the gateway would send a read that failed to the other replica.
  const callers = Array.from({ length: 4 }, async () => {
    while (isRolling) {
      const response = await profile.fetch(`/api/social-media/resolve-issue/${crypto.randomUUID()}`, {
        method: 'POST',
      });
      statuses.add((await response.json()).code);
    }
  });
  for (const name of ['social', 'social 2']) {
    await expect.poll(() => gauge('gateway', 'holdfast_replicas{service="social",state="up"}'), LONG_WAIT).toBe(2);
    expect(await stack.signal(name, 'SIGTERM')).toBe(0);
    await stack.start(name);
  }
  isRolling = false;
  await Promise.all(callers);
  expect([...statuses]).toEqual(['not-found']);
}, 120_000);

it('passes over a replica that hangs, and says so when all of them do', async () => {
  const { profile } = await newAccount(stack.url);
  const silent = () => gauge('gateway', 'holdfast_replicas{service="email-health",state="silent"}');
  const list = () => profile.api(emailHealthRoutes.listEmailAccounts, {});
  const pids = ['email-health', 'email-health 2'].map((name) => stack.running[name].pid);
  try {
    process.kill(pids[0], 'SIGSTOP');
    await expect.poll(silent, LONG_WAIT).toBe(1);
    expect(await Promise.all([list(), list(), list()])).toEqual([[], [], []]);
    process.kill(pids[1], 'SIGSTOP');
    await expect.poll(silent, LONG_WAIT).toBe(2);
    await expect(list()).rejects.toMatchObject({ code: 'unavailable', details: { service: 'email-health' } });
    expect(logLines().filter(({ upstream }) => upstream === 'email-health')).toEqual([]);
    await profile.api(vaultRoutes.pullVault, { query: {} });
  } finally {
    for (const pid of pids) process.kill(pid, 'SIGCONT');
  }
  await expect.poll(silent, LONG_WAIT).toBe(0);
  expect(await list()).toEqual([]);
}, 120_000);

it('loses and doubles nothing under load, as processes are killed and NATS and Postgres restart', async () => {
  const gateways = roundRobin(['gateway', 'gateway 2'].map((name) => `http://localhost:${stack.ports[name]}`));
  const load = startLoad(gateways, hibp);
  await load.progress();
  for (const name of inFull(stack.names, ['vault', 'dark-web 2'])) {
    expect(await stack.signal(name, 'SIGKILL')).toBe('SIGKILL');
    // Where there is another replica, all work goes on meanwhile.
    if (DOUBLED.includes(name.split(' ')[0])) await load.progress();
    await stack.start(name);
  }

  await stack.nats.kill();
  await expect.poll(() => gauge('vault', 'holdfast_outbox_lag_seconds{service="vault"}'), LONG_WAIT).toBeGreaterThan(2);
  await stack.nats.revive();
  await load.progress();
  const bystander = await newAccount(stack.url);
  await stack.postgres.restart(async () => {
    await expect(bystander.alerts()).rejects.toMatchObject({ code: 'unavailable' });
    await sleep(1000);
  });
  await load.progress();
  await stack.postgres.crash();
  await load.progress();
  const users = await load.stop();

  const sorted = (list, field) => list.map((each) => each[field]).sort();
  for (const { device, api, logins, notices, monitored, mailboxes, socials, virusScans } of users) {
    // A device would have put back what the server lost, and noticed it.
    expect(notices).toEqual([]);
    const stored = Object.values(await (await freshDevice(stack.url, device)).contents());
    expect(sorted(stored, 'siteName')).toEqual(sorted(logins, 'name'));

    const found = async () => {
      // From the table, since the list would fold many alerts, or doubled ones, into one.
      const alerts = await sql(
        'select kind as type, item_id, subject from alerts.alerts where active and user_id = $1',
        [device.user.id],
      );
      return {
        breaches: (await api(darkWebRoutes.listBreaches, {})).length,
        mailboxes: (await api(emailHealthRoutes.listEmailIssues, {})).length,
        socials: (await api(socialRoutes.listSocialIssues, {})).length,
        weak: sorted(
          alerts.filter(({ type }) => type === 'weak_password'),
          'item_id',
        ),
        breachAlerts: sorted(
          alerts.filter(({ type }) => type === 'data_breach'),
          'subject',
        ),
      };
    };
    await expect.poll(found, LONG_WAIT).toEqual({
      breaches: monitored.length,
      mailboxes: mailboxes.length,
      socials: socials.length,
      weak: sorted(logins, 'id'),
      breachAlerts: [...monitored, ...mailboxes, ...socials].sort(),
    });
    for (const { id, path } of virusScans) {
      const { threats } = await api(antivirusRoutes.getScanReport, { params: { id } });
      const [scan] = await sql('select files_scanned, threats_found from antivirus.scans where id = $1', [id]);
      expect([scan.files_scanned, scan.threats_found, sorted(threats, 'filePath')]).toEqual([2, 1, [path]]);
    }
  }
  expect(await stack.command('jobs')).toEqual({ code: 0, output: 'No job is failing.\n' });
  console.log('Acknowledged and checked:', load.rounds);
}, 600_000);
