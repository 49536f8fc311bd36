import { daysAgo, newAccount, sampleLogins, seed } from '../../support/client.ts';
import { householdItems } from '../../support/household.ts';
import { startPwnedServer } from '../../support/pwned-server.ts';
import { startStack } from '../../support/stack.ts';
import { expectAccessible } from '../accessibility.ts';
import * as app from '../actions.ts';
import { button, dialog, field, link, toast } from '../actions.ts';
import { expect, FAILED_REQUEST, test } from '../fixtures.ts';

const [SHARED, STRONG] = ['x9$Lq!72mZp#vR4t', 'hT7!qv2-Lm9@xRk4'];
const card = (page, name) => page.getByRole('article', { name, exact: true });
const cardNames = (page) => page.getByRole('article').getByRole('heading');
const tab = (page, name) => page.getByRole('tab', { name });
const alert = (page, title) => page.getByRole('listitem').filter({ has: page.getByRole('heading', { name: title }) });

test('health has its filters, and each card its bar, reason and next step', async ({ page, stack }) => {
  const { device, ids } = await app.openWith(
    page,
    stack,
    Object.entries({ Forum: 'password1', Library: 'kq7vz2mx9', Mail: SHARED, Shop: SHARED, Bank: STRONG }).map(
      ([siteName, password]) => ({ siteName, password }),
    ),
    { path: () => '/health?filter=weak' },
  );
  await seed(device, [
    { siteName: 'Aged', password: 'w4#Ze8!uNb1&cYs6', strength: 'strong', passwordChangedAt: daysAgo(400) },
  ]);
  await expect(page.getByRole('tab')).toHaveText([
    'To Fix (4)',
    'All Passwords (6)',
    'Weak (1)',
    'Reused (2)',
    'Strong (2)',
    'At Risk (1)',
    'Old (1)',
  ]);
  await expect(cardNames(page)).toHaveText(['Forum']);
  await expect(card(page, 'Forum')).toContainText('At Risk Weak One of the most common leaked passwords.');
  await expect(link(card(page, 'Forum'), 'Fix Now')).toHaveAttribute('href', `/health?filter=weak&fix=${ids[0]}`);
  await page.getByText('Not checked for leaks or breached sites').click();
  await expect(page.getByRole('region', { name: 'Pwned Passwords' })).toContainText(
    'Not checkedThis server allows no calls',
  );

  await tab(page, 'To Fix').click();
  await expect(cardNames(page)).toHaveText(['Forum', 'Mail', 'Shop', 'Aged']);
  await tab(page, 'All Passwords').click();
  await expect(link(card(page, 'Bank'), 'Edit')).toHaveAttribute('href', `/vault?edit=${ids[4]}`);
  for (const [name, percent, text] of [
    ['Aged', 100, 'Unchanged for 400 days'],
    ['Bank', 100, 'Secure'],
    ['Forum', 25, 'Fix Now'],
    ['Library', 65, 'Could be improved'],
    ['Mail', 50, 'Also used for Shop.'],
  ]) {
    await expect(card(page, name).getByRole('meter')).toHaveAttribute('aria-valuenow', String(percent));
    await expect(card(page, name)).toContainText(text);
  }
  await field(page, 'Age limit').selectOption('Old after 2 years');
  await app.chooseAction(page, 'Forum', 'Exclude');
  await expect(tab(page, 'To Fix (2)')).toBeVisible();
  await tab(page, 'Excluded (1)').click();
  await expect(page).toHaveURL('/health?filter=excluded');
  await page.reload();
  await expect(cardNames(page)).toHaveText(['Forum']);
  await tab(page, 'Weak (0)').click();
  await expect(link(page, 'Go to Password Vault')).toBeVisible();
});

test('the first findings and alerts are on the first screen, with one action on each finding @long', async ({
  page,
  stack,
}) => {
  await app.openWith(page, stack, householdItems(100), { path: () => '/health' });
  for (const [width, height, count] of [
    [360, 740, 2],
    [1280, 800, 6],
  ]) {
    await page.setViewportSize({ width, height });
    await app.visit(page, '/health');
    const rows = page.getByRole('article');
    await expect(rows.nth(count - 1)).toBeInViewport({ ratio: 1 });
    await expect(rows.first()).toContainText('At Risk');
    await expect(rows.first().locator('a, button')).toHaveText(['Fix Now', '']);
    await expectAccessible(page);
    await app.visit(page, '/health?filter=exposed');
    await expect(tab(page, 'At Risk')).toBeInViewport({ ratio: 0.9 });

    await app.visit(page, '/alerts');
    await expect(alert(page, 'Compromised password').first()).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  }
  await app.visit(page, '/health');
  await page
    .getByRole('button', { name: /^Actions for/ })
    .first()
    .press('Enter');
  await expect(page.getByRole('menuitem')).toHaveText(['Resolve', 'Edit', 'Exclude']);
  await page.getByRole('menuitem', { name: 'Edit' }).press('Enter');
  await expect(page).toHaveURL(/\/vault\?edit=/);
});

test('a reused password can be kept, replaced automatically, or replaced through the generator @long', async ({
  page,
  stack,
}) => {
  const items = ['A', 'B', 'C'].map((siteName) => ({
    siteName,
    password: SHARED,
    urls: [{ id: '1', url: 'https://site.example/' }],
  }));
  const { device, ids } = await app.openWith(page, stack, items, { path: () => '/health?filter=reused' });
  async function resolve(name, way) {
    await button(card(page, name), 'Resolve').click();
    await page
      .getByRole('dialog', { name: 'Resolve Reused Password' })
      .getByRole('button', { name: way })
      .dblclick({ delay: 60 });
  }
  await resolve('A', 'Keep the current password');
  await expect(toast(page)).toHaveText('No changes made');

  await resolve('A', 'Generate a new password automatically');
  await expect(toast(page)).toContainText('Password updated');
  await expect(page).toHaveURL(`/health?filter=reused&fix=${ids[0]}`);
  await app.visit(page, `/vault?view=${ids[0]}`);
  const item = page.getByRole('region', { name: 'A', exact: true });
  await expect(item).toContainText('The site still expects the old password');
  await expect(link(item, 'the site')).toHaveAttribute('href', 'https://site.example/');
  await expect(item).not.toContainText('two devices');
  await app.expectSynced(page);
  expect(await device.sync().then(() => device.items.history(ids[0]))).toHaveLength(1);
  await button(page, 'I have changed it').click();
  await expect(item).not.toContainText('still expects');
  await app.visit(page, '/health?filter=reused');
  await expect(cardNames(page)).toHaveText(['B', 'C']);

  await resolve('B', 'Create a custom password');
  await expect(field(page, 'Generated password')).toHaveText(/^\S{16}$/);
  const chosen = await field(page, 'Generated password').textContent();
  await button(page, 'Use This Password').click();
  await expect(page).toHaveURL(`/health?fix=${ids[1]}`);
  await app.expectSynced(page);
  await device.sync();
  expect(await device.contents()).toMatchObject({
    [ids[0]]: { password: expect.stringMatching(/^\S{16}$/), strength: 'strong' },
    [ids[1]]: { password: chosen },
  });
  for (const id of ids.slice(0, 2))
    expect((await device.items.history(id)).map(({ item }) => item.password)).toContain(SHARED);
});

test('alerts appear without a reload, stay dismissed, and clear when fixed @both-ways', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const { device } = await app.openWith(page, stack, [], { path: () => '/alerts' });
  await expect(page.getByText('No active security alerts')).toBeVisible();
  const id = await device.add('<b>Forum</b>', { password: 'password1' });
  await device.sync();
  await expect(link(page, 'Notifications: 2 active')).toBeVisible();
  await expect(page.locator('.hf-stat')).toHaveText(['2High', '0Medium', '0Low']);
  await expect(alert(page, 'Weak password')).toContainText(/^<b>Forum<\/b> Weak password.*HighWeak PasswordDetected/);
  await expect(page.getByRole('tab')).toHaveText(['All Alerts', 'High Risk', 'Medium Risk', 'Low Risk']);
  await tab(page, 'Medium Risk').click();
  await page.reload();
  await expect(page.getByText('Showing 0 of 2 alerts')).toBeVisible();
  await tab(page, 'High Risk').click();
  await expect(alert(page, 'Compromised password')).toContainText('Critical');

  await page.route('**/dismiss', (route) => route.abort(), { times: 1 });
  const dismiss = button(alert(page, 'Weak password'), 'Dismiss');
  await dismiss.click();
  await expect(toast(page)).toHaveText('ErrorFailed to dismiss alert. Please try again.');
  await dismiss.click();
  await expect(toast(page)).toHaveText('Alert dismissed');
  await expect(page.getByText('Showing 1 of 1 alerts')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByText('Showing 2 of 2 alerts')).toBeVisible();
  await dismiss.click();
  await expect(page.getByText('Showing 1 of 1 alerts')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Showing 1 of 1 alerts')).toBeVisible();

  await app.failUntilRetry(page, '**/api/alerts');
  await button(page, 'Refresh Alerts').click();
  await expect(page.getByText('Not checked')).toBeVisible();
  await button(page, 'Retry').click();

  await link(page, 'Fix Issue').click();
  await expect(page).toHaveURL(`/vault?highlight=${id}`);
  await app.chooseAction(page, '<b>Forum</b>', 'Edit');
  await app.saveForm(page, { Password: STRONG });
  await expect(link(page, 'Notifications: 0 active')).toBeVisible();
});

test('Pwned Passwords is called from the browser after consent, and an outage gives "Not checked"', async ({
  newProfile,
  mode,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const pwned = await startPwnedServer({ [SHARED]: 1234 });
  const stack = await startStack(mode, { HOLDFAST_PWNED_URL: pwned.url });
  try {
    const page = await newProfile({ baseURL: stack.url });
    await app.openWith(
      page,
      stack,
      [
        { siteName: 'Leaked', password: SHARED },
        { siteName: 'Sound', password: STRONG },
      ],
      { path: () => '/health' },
    );
    const panel = page.getByRole('region', { name: 'Pwned Passwords' });
    await expect(page.getByText('Nothing to fix so far')).toBeVisible();
    await page.getByText('Turn on', { exact: true }).click();
    await button(page, 'Check for Leaks…').click();
    await expect(dialog(page)).toContainText(pwned.host);
    expect(pwned.requests).toEqual([]);

    pwned.fault = 'an outage';
    await button(page, 'Agree and Check').click();
    await expect(panel).toContainText(/Not checked0 of 2 checked.*It answered with an error/);
    await tab(page, 'All Passwords').click();
    await expect(card(page, 'Sound')).toContainText('Not checked for leaks');
    pwned.fault = undefined;
    await button(page, 'Try Again').click();
    await expect(card(page, 'Leaked')).toContainText('At Risk Seen 1,234 times in leaks');
    await expect(card(page, 'Sound')).toContainText('Not found in leaks on');
    await expect(link(page, 'Notifications: 1 active')).toBeVisible();

    const asked = pwned.requests.length;
    await page.reload();
    await page.getByText('Not checked for breached sites').click();
    await expect(panel).toContainText('Checked2 of 2 checked');
    expect(pwned.requests).toHaveLength(asked);
    for (const { headers } of pwned.requests) {
      expect([headers['user-agent'], headers['add-padding'], headers.cookie, headers.referer]).toEqual([
        expect.stringContaining('Chrome'),
        'true',
        undefined,
        undefined,
      ]);
    }
  } finally {
    pwned.close();
    await stack.remove();
  }
});

test('with 10,000 items, both pages draw only what is on screen, and an edit moves under 4 kB each way @long', async ({
  newProfile,
  recordingProxy,
  stack,
}) => {
  const device = await newAccount(stack.url);
  const ids = await seed(device, sampleLogins(10_000));
  const page = await newProfile({ baseURL: recordingProxy.url });
  await app.signIn(page, device.user.username, { path: '/health?filter=all' });
  // Three summaries, and this browser's own sign-in.
  await expect(link(page, 'Notifications: 4 active')).toBeVisible();

  const box = page.getByPlaceholder('Search passwords...');
  for (const [path, rows] of [
    ['/health?filter=all', page.getByRole('article')],
    ['/vault', page.getByRole('row')],
  ]) {
    await box.fill('');
    await app.visit(page, path);
    await expect(rows.first()).toBeVisible();
    await expect(async () => {
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await expect(page.getByText('Site 9999', { exact: true })).toBeInViewport({ timeout: 1000 });
    }).toPass();
    expect(await rows.count()).toBeLessThan(40);
    await box.fill('site 4321');
    await expect(rows.last()).toContainText('Site 4321');
  }

  await app.chooseAction(page, 'Site 4321', 'Edit');
  await expect(dialog(page).getByText('Strength: Strong')).toBeVisible();
  const before = [recordingProxy.sent().length, recordingProxy.received().length];
  await app.saveForm(page, { Password: STRONG });
  await expect.poll(() => device.sync().then(() => device.items.readPassword(ids[4321]))).toBe(STRONG);
  await app.expectSynced(page);
  expect(Math.max(recordingProxy.sent().length - before[0], recordingProxy.received().length - before[1])).toBeLessThan(
    4000,
  );
});
