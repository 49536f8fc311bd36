import { alertRoutes, healthRoutes, passwordRoutes } from '@holdfast/contracts';
import { inFull } from '@holdfast/service-kit/testing';
import { fetchRange, HealthMonitor } from '@holdfast/vault-core';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { allRows } from '../support/all-rows.ts';
import { daysAgo, freshDevice, sampleLogins, seed, storedAccount } from '../support/client.ts';
import { vaultTampering } from '../support/vault-tampering.ts';
import { useServer } from '../support/in-process.ts';
import { FAULTS, sha1, startPwnedServer } from '../support/pwned-server.ts';

const server = useServer();
const STRONG = ['x9$Lq!72mZp#vR4t', 'hT7!qv2-Lm9@xRk4', 'w4#Ze8!uNb1&cYs6'];
const WAIT = { timeout: 15_000 };
let device;

beforeEach(async () => {
  device = await storedAccount(server.url);
  await device.sync();
});

const cards = async (kind, health = device.health) => (await health.list({ kind }, 0, 100)).items;
const names = async (kind, health) => (await cards(kind, health)).map(({ summary }) => summary.siteName);
const alertsOf = async () => (await device.alerts()).map(({ type, vaultId }) => [type, vaultId]).sort();

async function syncAndReport(each = device) {
  await each.sync();
  await each.health.report();
}

describe('findings', () => {
  it('name the other items that share a password, but not trash, history, empty or excluded ones', async () => {
    const password = STRONG[0];
    const [, , trashed, changed] = await seed(device, [
      ...['A', 'B', 'Trashed', 'Changed'].map((siteName) => ({ siteName, password, strength: 'strong' })),
      { siteName: 'Excluded', password, excludedFromHealth: true },
      { siteName: 'Empty 1' },
      { siteName: 'Empty 2' },
    ]);
    await device.items.trash(trashed);
    await device.edit(changed, { password: STRONG[1] });
    expect((await cards('reused')).map(({ reused }) => reused)).toEqual([
      { count: 1, names: ['B'] },
      { count: 1, names: ['A'] },
    ]);
    expect((await device.health.overview()).counts).toEqual({
      fix: 2,
      all: 3,
      breached: 0,
      weak: 0,
      reused: 2,
      strong: 1,
      exposed: 0,
      old: 0,
      duplicate: 0,
      excluded: 1,
    });
  });

  it('call a password old after a year, a critical one after 90 days, and one of unknown age never', async () => {
    const aged = (siteName, days, critical) => ({
      siteName,
      password: siteName,
      passwordChangedAt: days && daysAgo(days),
      critical,
    });
    await seed(device, [
      aged('364', 364),
      aged('365', 365),
      aged('c89', 89, true),
      aged('c90', 90, true),
      aged('unknown'),
    ]);
    expect((await cards('old')).map(({ old }) => old)).toEqual([
      { days: 90, limitDays: 90 },
      { days: 365, limitDays: 365 },
    ]);
    await device.health.setMaxAge(180);
    await device.sync();
    expect(await names('old', (await freshDevice(server.url, device)).health)).toEqual(['c90', '364', '365']);
  });

  it('rate what came without a rating, without counting that as an update', async () => {
    const [id] = await seed(device, [{ siteName: 'Forum', password: 'password1' }]);
    const { savedAt } = await device.items.open(id);
    await device.health.report();
    expect(await cards('weak')).toMatchObject([
      {
        summary: { lastUpdated: savedAt },
        weak: { reason: expect.stringContaining('commonly used') },
        exposed: { source: 'common-passwords' },
        isAgeKnown: false,
      },
    ]);
  });
});

describe('a rating made in the background', () => {
  it.each(['trash', 'purge'])('does not undo another device’s %s', async (action) => {
    const [id] = await seed(device, [{ siteName: 'Forum', password: 'password1' }]);
    const behind = await freshDevice(server.url, device);
    await (action === 'purge' ? device.purge(id) : device.items.trash(id));
    await device.sync();
    await behind.health.report();
    expect(await behind.sync()).toMatchObject({ unsent: 0, notices: [] });
    expect(await behind.contents()).toEqual({});
  });
});

describe('alerts', () => {
  it('go on beside a damaged record, whose own are left alone', async () => {
    const damaged = await device.add('Old', { password: 'aaa1' });
    await syncAndReport();
    await vaultTampering(server.sql, device.user.id).flipByte(damaged, 100);
    const other = await freshDevice(server.url, device);
    const added = await other.add('New', { password: 'aaa2' });
    await syncAndReport(other);
    await expect.poll(alertsOf, WAIT).toEqual([damaged, added].sort().map((id) => ['weak_password', id]));
  });

  it('are raised once by two devices, not undone by one that is behind, and cleared by a fix', async () => {
    const id = await device.add('Forum', { password: 'password1' });
    await syncAndReport();
    const behind = await freshDevice(server.url, device);
    await behind.health.report();
    await expect.poll(alertsOf, WAIT).toEqual([
      ['compromised_password', id],
      ['weak_password', id],
    ]);

    await device.edit(id, { password: STRONG[0] });
    await syncAndReport();
    await (await behind.restart()).health.report();
    await new HealthMonitor({ engine: behind.engine, api: behind.profile.api, source: null }).report();
    expect(await device.profile.api(healthRoutes.listFindings, {})).toEqual({});
    await expect.poll(alertsOf, WAIT).toEqual([]);
  });

  it('stay dismissed through an edit, and come back for another weak password, from a device that was closed too', async () => {
    const id = await device.add('Forum', { password: 'aaa1' });
    async function dismissIt() {
      await expect.poll(alertsOf, WAIT).toContainEqual(['weak_password', id]);
      const alert = (await device.alerts()).find(({ type }) => type === 'weak_password');
      await device.profile.api(alertRoutes.dismissAlert, { params: { id: alert.id } });
    }
    await syncAndReport();
    await dismissIt();
    await device.edit(id, { password: 'aaa2' });
    await device.sync();
    await (await freshDevice(server.url, device)).health.report();
    await dismissIt();

    await device.edit(id, { notes: 'The same password' });
    const witness = await device.add('Chat', { password: 'aaa3' });
    await syncAndReport();
    await expect.poll(alertsOf, WAIT).toEqual([['weak_password', witness]]);
  });

  it('are cleared by a device that never saw them raised', async () => {
    await device.add('Sound', { password: STRONG[0] });
    await syncAndReport();
    const other = await freshDevice(server.url, device);
    const id = await other.add('Forum', { password: 'abc123abc' });
    await syncAndReport(other);
    await expect.poll(alertsOf, WAIT).toContainEqual(['weak_password', id]);
    await device.sync();
    await device.items.trash(id);
    await syncAndReport();
    await expect.poll(alertsOf, WAIT).toEqual([]);
  });

  it('come as summaries from a large vault, where an edit moves under 4 kB each way', async () => {
    const ids = await seed(device, sampleLogins(inFull(10_000, 2100)));
    await device.health.report();
    const { counts } = await device.health.overview();
    await expect
      .poll(async () => (await device.alerts()).map(({ count }) => count).sort(), WAIT)
      .toEqual([counts.weak, counts.reused, counts.old].sort());

    const other = await freshDevice(server.url, device);
    await other.health.report();
    const moved = { sent: 0, received: 0 };
    device.profile.intercept = other.profile.intercept = async (send, { body = '' }) => {
      const response = await send();
      moved.sent += body.length;
      moved.received += (await response.clone().text()).length;
      return response;
    };
    await device.edit(ids[7], { password: STRONG[0] });
    await device.sync('send');
    await device.health.report();
    await syncAndReport(other);
    expect(await other.items.readPassword(ids[7])).toBe(STRONG[0]);
    expect(Math.max(moved.sent, moved.received)).toBeLessThan(4000);
  });

  it('follow a look-up, hit or miss, and the expiry of a temporary password', async () => {
    const { api } = device.profile;
    const vaultId = await device.add('Bank');
    await device.sync();
    expect((await api(passwordRoutes.recoverPassword, { body: { vaultId } })).success).toBe(true);
    expect((await api(passwordRoutes.recoverPassword, { body: {} })).success).toBe(false);
    expect(await server.sql('select 1 from vault.lookups where user_id = $1', [device.user.id])).toHaveLength(2);
    const { expiresAt } = await api(passwordRoutes.startTemporaryPassword, { body: { vaultId } });
    expect(Math.round((Date.parse(expiresAt) - Date.now()) / 3_600_000)).toBe(24);
    const lookUps = [
      ['password_recovered', vaultId],
      ['recovery_missed', null],
    ];
    await expect.poll(alertsOf, WAIT).toEqual(lookUps);
    await server.sql('update vault.temporary_passwords set expires_at = now()');
    await expect.poll(alertsOf, WAIT).toEqual([...lookUps, ['temporary_password_expired', vaultId]]);
    await api(passwordRoutes.endTemporaryPassword, { params: { id: vaultId } });
    await expect.poll(alertsOf, WAIT).toEqual(lookUps);
  });
});

describe('the routes for API clients', () => {
  it('rate and generate, keep nothing, and are limited', async () => {
    const { api } = device.profile;
    const generate = (body) => api(passwordRoutes.generatePassword, { body });
    const { password } = await generate({ length: 20, symbols: false });
    expect(password).toMatch(/^[A-Za-z\d]{20}$/);
    expect(await api(passwordRoutes.checkPasswordStrength, { body: { password } })).toEqual({
      strength: 'strong',
      score: 4,
      suggestions: [],
    });
    expect(JSON.stringify(await allRows(server.sql))).not.toContain(password);
    await expect(generate({ uppercase: false, lowercase: false, numbers: false, symbols: false })).rejects.toThrow(
      /at least one/,
    );
    await expect(generate({ length: 33 })).rejects.toMatchObject({ code: 'invalid-request' });
    for (let call = 1; call < 60; call++) await generate({});
    await expect(generate({})).rejects.toMatchObject({ code: 'rate-limited' });
  });

  it('need a plan', async () => {
    const { api } = (await storedAccount(server.url, { plan: 'none' })).profile;
    await expect(api(passwordRoutes.generatePassword, { body: {} })).rejects.toMatchObject({
      code: 'plan-required',
      details: { plan: 'premium' },
    });
  });
});

describe('Pwned Passwords', () => {
  const [LEAKED, PADDED, CLEAN] = ['Zoë’s lëaked 🔑 secret', STRONG[0], STRONG[1]];
  let pwned;
  const monitor = (host = pwned.host, { engine, profile } = device) =>
    new HealthMonitor({
      engine,
      api: profile.api,
      source: { host, fetchRange: (prefix) => fetchRange(pwned.url, prefix) },
    });
  const leakCheck = async (health) => (await health.overview()).leakCheck;

  beforeAll(async () => {
    pwned = await startPwnedServer({ [LEAKED]: 42, [PADDED]: 0 });
  });
  beforeEach(async () => {
    Object.assign(pwned, { requests: [], fault: undefined, lineEnd: '\r\n' });
    for (const [siteName, password] of Object.entries({ LEAKED, PADDED, CLEAN }))
      await device.add(siteName, { password });
  });
  afterAll(() => pwned.close());

  it.each(['\r\n', '\n'])(
    'is asked only after consent, by prefix, with padding, and once (rows end in %j)',
    async (lineEnd) => {
      pwned.lineEnd = lineEnd;
      const health = monitor();
      await health.checkLeaks();
      expect([pwned.requests, await leakCheck(health)]).toMatchObject([[], { consent: 'none', checked: 0, total: 3 }]);

      await health.setConsent(pwned.host);
      await health.checkLeaks();
      expect(pwned.requests.map(({ url }) => url).sort()).toEqual(
        [LEAKED, PADDED, CLEAN].map((each) => `/range/${sha1(each).slice(0, 5)}`).sort(),
      );
      expect(pwned.requests.map(({ headers }) => headers['add-padding'])).toEqual(['true', 'true', 'true']);
      expect(await cards('exposed', health)).toMatchObject([
        { summary: { siteName: 'LEAKED' }, exposed: { source: pwned.host, count: 42 } },
      ]);

      const reopened = monitor(pwned.host, await device.restart());
      await reopened.checkLeaks();
      expect([pwned.requests.length, await leakCheck(reopened)]).toMatchObject([3, { checked: 3, failure: null }]);
      expect(Buffer.from(await device.store.readNote('leak-check'), 'base64url').includes(sha1(CLEAN))).toBe(false);
    },
  );

  it('is not asked once its address has changed, or consent is withdrawn', async () => {
    await monitor().setConsent(pwned.host);
    const moved = monitor('elsewhere.example.test');
    await moved.checkLeaks();
    expect(await leakCheck(moved)).toMatchObject({ consent: 'lapsed', checked: 0 });
    await monitor().setConsent(null);
    await monitor().checkLeaks();
    expect(pwned.requests).toEqual([]);
  });

  it.each(Object.keys(FAULTS))('leaves passwords unchecked after %s, until it works again', async (fault) => {
    pwned.fault = fault;
    await device.add('On the bundled list', { password: 'password1' });
    const health = monitor();
    await health.setConsent(pwned.host);
    await health.checkLeaks();
    expect(await leakCheck(health)).toMatchObject({
      checked: 0,
      checking: false,
      failure: expect.stringMatching(/^It.*\.$/),
    });
    expect((await cards('all', health)).map(({ notLeakedAt }) => notLeakedAt)).toEqual([null, null, null, null]);
    pwned.fault = undefined;
    await health.checkNow();
    expect([await leakCheck(health), await names('exposed', health)]).toMatchObject([
      { checked: 3, total: 3, failure: null },
      ['LEAKED', 'On the bundled list'],
    ]);
  });
});
