import { orderRoutes } from '@holdfast/contracts';
import { expectAccessible } from '../accessibility.ts';
import * as app from '../actions.ts';
import { button, dialog, field, link, toast } from '../actions.ts';
import { inActions } from '../counting.ts';
import { expect, SERVER_AWAY, test } from '../fixtures.ts';

const PHONE = { width: 360, height: 740 };
const [LEAKED, SHARED, OTHER] = ['password1', 'x9$Lq!72mZp#vR4t', 'hT7!qv2-Lm9@xRk4'];
const login = (siteName, password, url = `https://${siteName.toLowerCase()}.example/login`) => ({
  siteName,
  username: 'ada',
  password,
  urls: url ? [{ id: 'main', url }] : undefined,
});
const FORUM = login('Forum', LEAKED);
const fixFirst = { path: ([id]) => `/health?fix=${id}` };

const change = (page, name) => page.getByRole('region', { name, exact: true });
const stored = (device, id) => device.sync().then(async () => (await device.items.open(id)).item);

/** Stands in for every site, and lists what was asked of them. */
async function mockSites(page) {
  const requests = [];
  await page.context().route(/^https?:\/\/\w+\.example\//, (route) => {
    requests.push({ url: route.request().url(), referer: route.request().headers().referer });
    return route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' });
  });
  return requests;
}

async function copy(page, label) {
  await button(page, `Copy ${label.toLowerCase()}`).click();
  await expect(toast(page)).toContainText(`${label} Copied`);
  return app.clipboard(page);
}
const copyBoth = async (page) => [await copy(page, 'Old Password'), await copy(page, 'New Password')];

/** The four actions that change one password. Resolves to the old and the new. */
async function changeOnSite(page, host) {
  const [site] = await Promise.all([page.context().waitForEvent('page'), link(page, `Open ${host}`).click()]);
  await expect(site).toHaveURL(`https://${host}/.well-known/change-password`);
  expect(await site.evaluate(() => window.opener)).toBeNull();
  await site.close();
  const both = await copyBoth(page);
  await button(page, 'I have changed it').click();
  return both;
}

test('a leaked password is changed in five actions, and the next in four', async ({ page, stack }) => {
  await page.setViewportSize(PHONE);
  const requests = await mockSites(page);
  const items = [login('Archive', OTHER), login('Bakery', 'bakery'.repeat(2) + '7'), login('Zoo', LEAKED)];
  const { device, ids } = await app.openWith(page, stack, items, { path: () => '/health' });
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(['Zoo', 'Bakery']);

  let copied;
  await inActions(page, 5, async () => {
    await link(page, 'Fix Now').first().click();
    await expect(page).toHaveURL(`/health?fix=${ids[2]}`);
    await expect(button(page, 'I have changed it')).toBeInViewport({ ratio: 1 });
    expect(requests).toEqual([]);
    copied = await changeOnSite(page, 'zoo.example');
    await expect(app.heading(page, 'Bakery')).toBeFocused();
  });
  expect(copied).toEqual([LEAKED, expect.stringMatching(/^\S{16}$/)]);
  await inActions(page, 4, async () => {
    await changeOnSite(page, 'bakery.example');
    await expect(page.getByText('Nothing to fix so far')).toBeVisible();
  });
  await expect(page.getByRole('tabpanel')).toContainText('Not checked for leaks');
  expect(requests.map(({ referer }) => referer)).toEqual([undefined, undefined]);
  await expect
    .poll(() => stored(device, ids[2]).then((item) => item.awaitingSiteChange ?? item.password))
    .toBe(copied[1]);
});

for (const [from, path, count, start] of [
  ['the dashboard', () => '/', 5, (page) => link(page, 'Change Password').first().click()],
  ['the item', ([id]) => `/vault?view=${id}`, 5, (page) => link(page, 'Change Password').click()],
  [
    'the alerts page',
    () => '/alerts',
    6,
    async (page) => {
      await link(page, 'Fix Issue').first().click();
      await expect(link(page, 'Change Password')).toBeInViewport();
      await link(page, 'Change Password').click();
    },
  ],
]) {
  test(`from ${from} it takes ${count} actions, and clears the alerts @long`, async ({ page, stack }) => {
    await page.setViewportSize(PHONE);
    await mockSites(page);
    const { device } = await app.openWith(page, stack, [FORUM], { path });
    await expect.poll(() => device.alerts()).toHaveLength(2);
    await inActions(page, count, async () => {
      await start(page);
      await changeOnSite(page, 'forum.example');
    });
    await expect.poll(() => device.alerts()).toEqual([]);
  });
}

test('a reused password takes six actions through Resolve @long', async ({ page, stack }) => {
  await mockSites(page);
  await app.openWith(page, stack, [login('Mail', SHARED), login('Shop', SHARED)], { path: () => '/health' });
  await inActions(page, 6, async () => {
    await button(page, 'Resolve').first().click();
    await page.getByRole('button', { name: 'Generate a new password automatically' }).click();
    expect(await changeOnSite(page, 'mail.example')).toEqual([SHARED, expect.not.stringContaining(SHARED)]);
    // The other is no longer reused.
    await expect(page.getByText('Nothing to fix so far')).toBeVisible();
  });
});

test('a cut network, a reload, a lock and a closed tab all resume with the same two passwords @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(...SERVER_AWAY);
  const { device, ids } = await app.signInWith(page, stack, [FORUM], fixFirst);
  await expect.poll(() => device.alerts()).toHaveLength(2);
  const context = page.context();
  await context.route(/\/api\/vault(\/|\?|$)/, (route) => route.abort());
  const both = await copyBoth(page);
  await page.reload();
  expect(await copyBoth(page)).toEqual(both);
  expect((await stored(device, ids[0])).password).toBe(LEAKED);
  await context.unrouteAll();

  await app.lock(page);
  await app.unlock(page);
  expect(await copyBoth(page)).toEqual(both);
  await app.expectSynced(page);

  const tab = await context.newPage();
  await page.close();
  await tab.goto('/vault');
  await expect(app.row(tab, FORUM.siteName).locator('.vault-badges')).toHaveText('Unfinished');
  await app.visit(tab, '/health');
  await expect(tab.getByRole('article')).toContainText(/Unfinished At Risk Weak/);
  await link(tab, 'Finish').click();
  expect(await copyBoth(tab)).toEqual(both);
  expect(await stored(device, ids[0])).toMatchObject({ password: both[1], awaitingSiteChange: true });
  expect(await device.alerts()).toHaveLength(2);

  await app.expectLoaded(tab);
  await context.setOffline(true);
  await button(tab, 'I have changed it').click();
  await expect(tab.getByText('Nothing to fix so far')).toBeVisible();
  await context.setOffline(false);
  await expect.poll(() => device.alerts()).toEqual([]);
});

test('a site with rules gets another password, and one that takes none keeps the old @long', async ({
  page,
  stack,
}) => {
  await page.setViewportSize(PHONE);
  const { device, ids } = await app.openWith(page, stack, [FORUM], fixFirst);
  const before = await stored(device, ids[0]);
  await expect(button(page, 'I have changed it')).toBeDisabled();
  expect(await copy(page, 'Username')).toBe('ada');
  await expectAccessible(page);

  await button(page, 'Reveal new password').click();
  const shown = page.getByRole('group', { name: 'New password' }).locator('.hf-secret');
  await expect(shown).toHaveText(/^[^•]{16}$/);
  const first = await shown.textContent();
  await expect.poll(() => stored(device, ids[0])).toMatchObject({ password: first });

  await button(page, 'Choose another').click();
  await dialog(page).getByRole('switch', { name: 'Symbols' }).click();
  await expectAccessible(page);
  await button(page, 'Generate').click();
  await expect(dialog(page)).toHaveCount(0);
  expect(await copyBoth(page)).toEqual([LEAKED, expect.stringMatching(/^[a-z\d]{16}$/i)]);

  await button(page, 'Choose another').click();
  await dialog(page).getByText('My own').click();
  for (const [typed, refusal] of [
    ['', 'Type a new password.'],
    [LEAKED, 'That is the old password.'],
  ]) {
    await field(page, 'Your new password').fill(typed);
    await button(page, 'Use This Password').click();
    await expect(dialog(page).getByRole('alert')).toHaveText(refusal);
  }
  await field(page, 'Your new password').fill(` ${OTHER}`);
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toHaveCount(0);
  expect(await copyBoth(page)).toEqual([LEAKED, ` ${OTHER}`]);
  await expectAccessible(page);

  await button(page, 'The site did not take it').click();
  await expect(button(page, 'Skip')).toBeVisible();
  await expect(change(page, 'Forum')).toContainText('At Risk');
  await expect.poll(() => stored(device, ids[0])).toEqual(before);
  expect((await device.items.history(ids[0])).map(({ item }) => item.password)).toContain(` ${OTHER}`);
  expect(await copy(page, 'New Password')).not.toBe(` ${OTHER}`);
});

test('looking and skipping change nothing, whatever the address @long', async ({ page, stack }) => {
  const items = [FORUM, login('Gym', 'sunshine1', null), login('Router', 'letmein1', 'http://router.example/admin')];
  const { device, ids } = await app.openWith(page, stack, items, { path: () => '/health?filter=weak&fix' });
  await expect(link(page, 'Go to the site itself')).toHaveAttribute('href', 'https://forum.example/login');
  await copy(page, 'Old Password');
  await button(page, 'Skip').click();
  await expect(change(page, 'Gym')).toContainText('No address is saved');
  await button(page, 'Skip').click();
  await expect(link(page, 'Open router.example')).toHaveAttribute('href', 'http://router.example/admin');
  await expect(change(page, 'Router')).toContainText('not encrypted');
  await button(page, 'Skip').click();
  await expect(page).toHaveURL('/health?filter=weak');
  await app.expectSynced(page);
  await device.sync();
  for (const id of ids) expect(await device.items.history(id)).toEqual([]);

  for (const id of [crypto.randomUUID(), 'nonsense']) {
    await app.visit(page, `/health?fix=${id}`);
    await expect(page.getByText('This item is not in your vault.')).toBeVisible();
  }
});

test('a password that another device saves meanwhile is left as it is @long', async ({ page, stack }) => {
  const { device, ids } = await app.openWith(page, stack, [FORUM], fixFirst);
  const password = await copy(page, 'New Password');
  await expect.poll(() => stored(device, ids[0])).toMatchObject({ password });
  await device.edit(ids[0], { password: OTHER, awaitingSiteChange: false });
  await device.sync();
  await expect(change(page, 'Forum')).toContainText('This password was changed elsewhere');
  await expect(button(page, 'The site did not take it')).toHaveCount(0);
  await button(page, 'Change It Here').click();
  expect(await copy(page, 'Old Password')).toBe(OTHER);
  expect((await stored(device, ids[0])).password).toBe(OTHER);
});

test('an earlier try that another device brings back is the one that is copied @long', async ({ page, stack }) => {
  const { device, ids } = await app.openWith(page, stack, [FORUM], fixFirst);
  const shown = page.getByRole('group', { name: 'New password' }).locator('.hf-secret');
  const first = await copy(page, 'New Password');
  await button(page, 'Reveal new password').click();
  await button(page, 'Choose another').click();
  await dialog(page).getByText('My own').click();
  await field(page, 'Your new password').fill(OTHER);
  await button(page, 'Use This Password').click();
  await expect(shown).toHaveText(OTHER);
  await expect.poll(() => stored(device, ids[0])).toMatchObject({ password: OTHER });

  await device.edit(ids[0], { password: first });
  await device.sync();
  await expect(shown).toHaveText(first);
  expect(await copyBoth(page)).toEqual([LEAKED, first]);
});

test('once the plan has lapsed, an alert opens the item and offers the plan @long', async ({ page, stack }) => {
  const { device, ids } = await app.openWith(page, stack, [FORUM], { path: () => '/' });
  await expect.poll(() => device.alerts()).toHaveLength(2);
  await device.profile.api(orderRoutes.unsubscribe, { body: { planType: 'complete' } });
  await page.reload();
  await link(page, 'Change Password').first().click();
  await expect(page).toHaveURL(`/vault?view=${ids[0]}`);
  await change(page, 'Forum')
    .getByRole('button', { name: /Premium/ })
    .click();
  await link(page, 'Change Password').click();
  await expect(button(page, 'Copy new password')).toBeVisible();
});
