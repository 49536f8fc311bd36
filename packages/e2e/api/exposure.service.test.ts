import { darkWebRoutes, socialRoutes } from '@holdfast/contracts';
import { afterAll, expect, it } from 'vitest';
import { breach, startHibpServer } from '../support/breach-servers.ts';
import { daysAgo, freshDevice, offline, seed, storedAccount } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';

const SHORT_WAIT = { timeout: 15_000 };
const BreachDate = daysAgo(100).slice(0, 10);
const hibp = await startHibpServer({
  catalogue: [breach('Shop', { BreachDate }), breach('LinkedIn', { Domain: 'linkedin.com', BreachDate })],
});
const server = useServer({ HOLDFAST_HIBP_URL: hibp.url });
afterAll(() => hibp.close());

const login = (url, more) => ({
  siteName: url,
  urls: [{ id: '1', url }],
  password: crypto.randomUUID(),
  strength: 'strong',
  createdAt: daysAgo(300),
  passwordChangedAt: daysAgo(200),
  ...more,
});

it('alerts on a login older than its site’s breach, keeps that without the catalogue, and clears it on a change', async () => {
  const device = await storedAccount(server.url, { plan: 'premium' });
  const [id] = await seed(device, [
    login('shop.example'),
    login('www.shop.example', { passwordChangedAt: undefined }),
    login('other.example'),
  ]);
  await device.health.loadCatalogue();
  await device.health.report();
  await expect
    .poll(device.alerts, SHORT_WAIT)
    .toMatchObject([{ type: 'breached_site', severity: 'high', vaultId: id }]);
  expect(await device.health.overview()).toMatchObject({
    counts: { breached: 2, strong: 2 },
    catalogue: { certain: 1 },
  });
  expect(hibp.requests.map(({ url }) => url)).toEqual(['/api/v3/breaches']);

  const blind = await freshDevice(server.url, device);
  blind.profile.intercept = (send, { url }) => (url.includes('catalogue') ? offline() : send());
  await blind.health.loadCatalogue();
  await blind.health.report();
  expect(await server.sql('select kind from vault.findings where item_id = $1', [id])).toEqual([
    { kind: 'breached_site' },
  ]);

  await device.edit(id, { password: crypto.randomUUID() });
  await device.sync();
  await device.health.report();
  await expect.poll(device.alerts, SHORT_WAIT).toEqual([]);
});

it('keeps a linked login’s verdict current, and two devices do not keep answering each other', async () => {
  const device = await storedAccount(server.url);
  const { api } = device.profile;
  const [vaultId, twin] = await seed(device, [
    login('linkedin.com', { password: 'kq7vz2mx9-shared' }),
    login('other.example', { password: 'kq7vz2mx9-shared' }),
  ]);
  const { id } = await api(socialRoutes.connectSocialAccount, {
    body: { platform: 'linkedin', username: 'ada', vaultId },
  });
  const open = async () =>
    (await api(socialRoutes.listSocialIssues, {})).flatMap(({ type, isResolved }) => (isResolved ? [] : [type])).sort();
  await device.logins.keepUp('social');
  expect(await open()).toEqual([]);
  expect(await device.exposure.reportLogin('social', id)).toBe(2);
  expect(await open()).toEqual(['breached_site', 'reused_password']);

  // Leaving the other login out of Password Health does not change its password.
  await device.edit(twin, { excludedFromHealth: true });
  await device.exposure.reportLogin('social', id);
  expect(await open()).toEqual(['breached_site', 'reused_password']);
  expect((await device.health.overview()).counts.reused).toBe(0);

  const blind = await freshDevice(server.url, device);
  await blind.items.trash(twin);
  let reports = 0;
  for (const each of [blind, device, blind, device, blind, device]) {
    each.profile.intercept = (send, { method, url }) => (
      (reports += Number(method === 'PUT' && url.includes('/logins/'))),
      send()
    );
    await each.sync();
    each.logins.forget();
    await each.logins.keepUp('social');
    expect(await open()).toEqual(['breached_site']);
  }
  expect(reports).toBe(2);

  // A device that has not heard of an unlinking does not undo it.
  await device.logins.keepUp('social');
  await api(socialRoutes.changeSocialAccount, { params: { id }, body: { vaultId: null } });
  await device.edit(vaultId, { password: 'abc' });
  await device.sync();
  await device.logins.keepUp('social');
  expect([reports, await open()]).toEqual([3, ['breached_site']]);
});

it('finds addresses, plain-http logins and a site’s logins in the vault', async () => {
  const device = await storedAccount(server.url);
  await seed(device, [
    login('http://forum.example', { username: 'Ada@Example.test' }),
    login('http://192.168.1.1', { username: 'admin' }),
    login('https://m.facebook.com', { username: 'bob@example.test' }),
    login('https://www.facebook.com', { username: 'ada@example.test' }),
    login('https://notfacebook.com', { username: '@ada' }),
  ]);
  const names = (items) => items.map(({ siteName }) => siteName);
  expect(await device.exposure.addresses()).toEqual([
    { address: 'ada@example.test', logins: 2 },
    { address: 'bob@example.test', logins: 1 },
  ]);
  expect(names((await device.exposure.siteAdvice(9)).plainHttp.entries)).toEqual(['http://forum.example']);
  expect(names(await device.exposure.loginsFor(['facebook.com'], ['ADA@example.test']))).toEqual([
    'https://www.facebook.com',
    'https://m.facebook.com',
  ]);
});

it('looks an unconfirmed address up for this computer, and holds it for the operator behind a proxy', async () => {
  const email = 'listed@example.test';
  const list = await server.operator(darkWebRoutes.startBreachList, {
    body: { name: 'Forum', date: null, dataClasses: [] },
  });
  const params = { id: list.id };
  await server.operator(darkWebRoutes.addBreachListEntries, {
    params,
    body: { entries: [{ type: 'email', value: email }] },
  });
  await server.operator(darkWebRoutes.finishBreachList, { params });

  const [local, remote] = [await storedAccount(server.url), await storedAccount(server.url)];
  const { cookie } = remote.profile;
  remote.profile.intercept = (_, { url, headers, ...request }) =>
    fetch(server.url + url, { ...request, headers: { ...headers, cookie, 'x-forwarded-for': '192.0.2.7' } });
  for (const { profile } of [local, remote]) {
    await profile.api(socialRoutes.connectSocialAccount, { body: { platform: 'twitter', username: 'ada', email } });
    await profile.api(socialRoutes.scanSocialAccounts, {});
  }
  const riskOf = async ({ profile }) => (await profile.api(socialRoutes.listSocialAccounts, {}))[0].riskLevel;
  const waiting = async () => (await server.operator(darkWebRoutes.listApprovals, { query: {} })).approvals;
  await expect.poll(() => riskOf(local), SHORT_WAIT).toBe('medium');
  await expect.poll(waiting, SHORT_WAIT).toMatchObject([{ userId: remote.user.id, value: email }]);
  expect(await riskOf(remote)).toBe('unknown');
  expect(await server.operator(darkWebRoutes.nameUsers, { body: { ids: [remote.user.id] } })).toEqual([
    { id: remote.user.id, username: remote.user.username },
  ]);
});
