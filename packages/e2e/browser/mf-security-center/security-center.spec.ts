import { darkWebRoutes, emailHealthRoutes, orderRoutes, socialRoutes } from '@holdfast/contracts';
import { breach, startDirectoryServer, startHibpServer } from '../../support/breach-servers.ts';
import { daysAgo, newAccount, seed } from '../../support/client.ts';
import { startStack } from '../../support/stack.ts';
import * as app from '../actions.ts';
import { button, link } from '../actions.ts';
import { expect, test } from '../fixtures.ts';
import { expectAccessible } from '../accessibility.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const login = (siteName, url, more) => ({
  siteName,
  urls: [{ id: '1', url }],
  password: crypto.randomUUID(),
  strength: 'strong',
  createdAt: daysAgo(300),
  passwordChangedAt: daysAgo(200),
  ...more,
});

test('the vault is matched with public lists, and one list ranks what to do @long', async ({ newProfile }) => {
  const BreachDate = daysAgo(100).slice(0, 10);
  const hibp = await startHibpServer({ catalogue: [breach('Shop', { Title: '<b>Shop</b>', BreachDate })] });
  const directory = await startDirectoryServer({
    sites: { 'bank.example': { methods: ['sms', 'totp'], documentation: 'https://bank.example/2fa' } },
  });
  const stack = await startStack('embedded', { HOLDFAST_HIBP_URL: hibp.url, ...directory.settings });
  try {
    const device = await newAccount(stack.url);
    await seed(device, [
      login('Old shop', 'https://shop.example'),
      login('Imported shop', 'https://shop.example', { passwordChangedAt: undefined }),
      login('Forum', 'http://forum.example'),
      login('Bank', 'https://bank.example'),
    ]);
    hibp.fault = 'a web page';
    const page = await newProfile({ baseURL: stack.url });
    await app.signIn(page, device.user.username, { path: '/security-center?tab=dark-web' });
    const [vault, advice] = [region(page, 'Your vault'), region(page, 'Recommendations')];
    await expect(advice).toContainText('Not fully checked: Breached sites');
    hibp.fault = undefined;
    // The server remembers a failure for a few seconds.
    await expect(async () => {
      await button(vault, 'Retry')
        .click({ timeout: 1000 })
        .catch(() => undefined);
      await expect(vault).toContainText(
        `<b>Shop</b> lost passwords on ${BreachDate}. This password has not been changed since.`,
        { timeout: 1000 },
      );
    }).toPass();
    await expect(link(vault, 'Have I Been Pwned')).toHaveAttribute('href', /haveibeenpwned.com/);
    await expect(advice.getByRole('heading', { level: 3 })).toHaveText([
      'Change 1 password after a breach',
      'Use https for Forum',
      'Check the age of 1 password',
      'Turn on two-factor authentication for Bank',
    ]);
    await expect(link(advice, 'Open Site')).toHaveAttribute('href', 'https://bank.example/2fa');
    await expectAccessible(page);

    await button(vault, 'It’s Newer').click();
    await button(vault, 'Undo').click();
    await button(vault, 'It’s Newer').click();
    await button(advice, 'Already On').click();
    await link(page, 'Dashboard').click();
    await expect(region(page, 'Security Alerts')).toContainText('Site lost passwords');
    await expect(advice.getByRole('heading', { level: 3 })).toHaveCount(2);
    await link(advice, 'Open').first().click();
    await expect(page.getByRole('article')).toHaveText([/Old shop.*Site Breached/]);
    expect([...new Set([...hibp.requests, ...directory.requests].map(({ url }) => url))]).toEqual([
      '/api/v3/breaches',
      '/v4/all.json',
    ]);
  } finally {
    await Promise.all([stack.remove(), hibp.close(), directory.close()]);
  }
});

test('offline and on Premium, local checks run and the rest says what is missing', async ({ page, stack }) => {
  await app.openWith(page, stack, [{ siteName: 'Forum', password: 'password1' }], {
    plan: 'premium',
    path: () => '/security-center?tab=dark-web',
  });
  const vault = region(page, 'Your vault');
  await expect(vault).toContainText('Its password is one of the most common');
  await expect(vault.getByRole('list', { name: 'Checks' }).getByRole('listitem')).toHaveText([
    /^Breached sitesNot checked .*outside/,
    /^Pwned PasswordsNot checked .*outside/,
  ]);
  await expect(button(vault, 'Retry')).toHaveCount(0);
  await expect(button(region(page, 'Recommendations'), 'Upgrade to Complete for free')).toBeVisible();
  await page.goto('/health?filter=breached');
  await expect(page.getByText('Not checked, since the breach catalogue is not here.')).toBeVisible();
});

test('scan data can be deleted after the plan has lapsed @long', async ({ page, stack }) => {
  const { api } = (await app.openWith(page, stack, [], { path: () => '/settings/security' })).device.profile;
  const email = 'ada@mailinator.com';
  await api(darkWebRoutes.addMonitored, { body: { monitoredData: email, dataType: 'email' } });
  await api(emailHealthRoutes.addEmailAccount, { body: { email, provider: 'Example' } });
  await api(socialRoutes.connectSocialAccount, { body: { platform: 'instagram', username: 'ada', email } });
  await expect(link(page, 'Notifications: 1 active')).toBeVisible();
  await api(orderRoutes.unsubscribe, { body: { planType: 'complete' } });

  await button(page, 'Delete scan data').click();
  await button(app.dialog(page), 'Delete').click();
  await expect(app.toast(page)).toContainText('Scan data deleted');
  await expect(link(page, 'Notifications: 0 active')).toBeVisible();
  await api(orderRoutes.subscribe, { body: { planType: 'complete' } });
  for (const route of [
    darkWebRoutes.listMonitored,
    emailHealthRoutes.listEmailAccounts,
    socialRoutes.listSocialAccounts,
  ])
    expect(await api(route, {})).toEqual([]);
});
