import { accountRoutes, darkWebRoutes, sessionRoutes } from '@holdfast/contracts';
import { newAccount } from '../support/client.ts';
import { expectAccessible } from './accessibility.ts';
import * as app from './actions.ts';
import { button, dialog, field, link, toast } from './actions.ts';
import { inActions } from './counting.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';
import { paying } from './servers.ts';

const PHONE = { viewport: { width: 360, height: 740 } };
const region = (page, name) => page.getByRole('region', { name, exact: true });
const free = (scope, plan) => button(scope, `Upgrade to ${plan} for free`);
const planOf = async ({ profile }) => (await profile.api(accountRoutes.getUser, {})).subscriptionPlan;

/** Each limit's page, the panel that meets it, the plan that lifts it, and what then shows there. */
const LIMITS = [
  ['/security-center?tab=dark-web', 'Your vault', 'Premium', 'no passwords to check'],
  ['/security-center?tab=vpn', 'VPN connection', 'Multi-Device', 'Not connected'],
  ['/security-center?tab=anti-virus', 'Scan your files', 'Multi-Device', 'Quick Scan'],
  ['/security-center?tab=dark-web', 'Monitored items', 'Multi-Device', 'Nothing is monitored yet'],
  ['/security-center?tab=ransomware', 'Ransomware protection', 'Complete', 'Back Up a Folder'],
  ['/security-center?tab=vpn', 'Recommendations', 'Complete', 'Not fully checked|nothing to do'],
  ['/settings/devices', undefined, 'Multi-Device', 'Rename'],
  ['/settings', 'Notifications', 'Complete', 'Unsubscribe'],
];
const scopeOf = (page, name) => (name ? region(page, name) : page.getByRole('main'));

test('the first screen says that it is free, and never shows a price first @long', async ({ newProfile }) => {
  const page = await newProfile(PHONE);
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route('**/api/server', (route) => answered.then(() => route.fallback()));
  await page.goto('/auth');
  await expect(page.getByText('Opening Holdfast…')).toBeVisible();
  await expect(page.getByText('$')).toHaveCount(0);
  answer();
  await expect(page.getByText('Free on this server.')).toBeInViewport({ ratio: 1 });
  await expect(field(page, 'Username')).toBeInViewport({ ratio: 1 });
  await expect(field(page, 'Password')).toBeInViewport({ ratio: 1 });
  await expect(region(page, 'Plan')).toContainText(/Free.*\$60/);
  await expectAccessible(page);
  await link(page, 'Compare plans').click();
  await expect(page.getByText('Every plan is free here')).toBeInViewport();
});

test('each limit is lifted in place, in one click @long', async ({ newProfile, stack }) => {
  test.slow();
  for (const [path, name, plan, then] of LIMITS) {
    const page = await newProfile();
    await app.openWith(page, stack, [], { plan: 'none', path: () => path });
    await inActions(page, 1, () => free(scopeOf(page, name), plan).click());
    await expect(toast(page)).toContainText(`Your ${plan} subscription has been activated.`);
    await expect(page.getByRole('main')).toContainText(new RegExp(then));
    await expect(page).toHaveURL(path);
    await page.close();
  }
});

test('with no plan, the editor opens after the upgrade @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [], { plan: 'none', path: () => '/vault?add' });
  await inActions(page, 1, () => free(dialog(page), 'Premium').click());
  await expect(button(dialog(page), 'Save')).toBeVisible();
});

test('with no plan, a conflict can be settled after the upgrade @long', async ({ page, stack }) => {
  const { device, ids } = await app.openWith(page, stack, [{ siteName: 'Bank' }], { plan: 'none' });
  const seen = await device.items.open(ids[0]);
  for (const notes of ['one', 'two']) await device.items.edit(seen, { notes });
  await device.sync();
  await page.reload();
  await button(page, 'Open Bank').click();
  await inActions(page, 1, () => free(page.locator('.history-conflict'), 'Premium').click());
  await button(page, 'Use this one').click();
  await expect(app.pane(page)).not.toContainText('Changed on two devices');
});

test('an upgrade that the network cuts off can be tried again @long', async ({ page, stack, complaints }) => {
  complaints.allow(FAILED_REQUEST);
  await app.openWith(page, stack, [], { plan: 'premium', path: () => '/email-health?tab=issues' });
  await page.route('**/api/subscribe', (route) => route.abort(), { times: 1 });
  await free(page, 'Complete').click();
  await expect(toast(page)).toContainText('Error');
  await free(page, 'Complete').click();
  await expect(page.getByRole('tab', { name: 'Security Issues', selected: true })).toBeVisible();
});

test('a limit that the server meets is lifted without losing the form @long', async ({ page, stack, complaints }) => {
  complaints.allow(FAILED_REQUEST);
  const path = () => '/security-center?tab=dark-web';
  const { device } = await app.openWith(page, stack, [], { plan: 'multi-device', path });
  await button(page, 'Add Item').click();
  await field(dialog(page), 'Email address').fill('ada@example.test');
  for (const monitoredData of ['one', 'two', 'three'])
    await device.profile.api(darkWebRoutes.addMonitored, { body: { monitoredData, dataType: 'username' } });
  await button(dialog(page), 'Add Item').click();
  await expect(free(toast(page), 'Complete')).toBeVisible();
  await inActions(page, 2, async () => {
    await free(dialog(page), 'Complete').click();
    await expect(toast(page)).toContainText('Subscription Active');
    await button(dialog(page), 'Add Item').click();
  });
  await expect(region(page, 'Monitored items')).toContainText('4 of 50 items used');
});

test('a second device upgrades as it signs in, and the first stays signed in @long', async ({
  newProfile,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const first = await newAccount(stack.url, { plan: 'premium' });
  const page = await newProfile(PHONE);
  await app.submitLogin(page, first.user.username);
  await expect(button(page, 'Move to this device')).toBeVisible();
  await expectAccessible(page);
  await inActions(page, 1, () => free(page, 'Multi-Device').click());
  await expect(button(page, 'Account menu')).toBeVisible();
  expect((await first.profile.api(sessionRoutes.getSession, {})).state).toBe('unlocked');
});

test('a plan that the operator has set is not offered an upgrade @long', async ({ page, stack }) => {
  const { device } = await app.openWith(page, stack, [], { plan: 'none', path: () => '/email-health' });
  await expect(free(page, 'Complete')).toBeVisible();
  await stack.command('users', 'plan', device.user.username, 'premium');
  await expect(page.getByText('Ask whoever runs this server for Complete.')).toBeVisible();
  await expect(free(page, 'Complete')).toHaveCount(0);
});

paying(
  'a server that takes payments leads with the price, and links each limit to the plans @long',
  async ({ page, stack }) => {
    await page.goto('/auth');
    await expect(region(page, 'Plan')).toContainText('$35One-time payment for lifetime access');
    await expect(page.getByText(/\bfree\b/i)).toHaveCount(0);
    const { device } = await app.openWith(page, stack, [], { plan: 'none' });
    for (const [path, name, plan] of LIMITS) {
      await app.visit(page, path);
      const offer = link(scopeOf(page, name), `Upgrade to ${plan}`);
      await expect(offer).toHaveAttribute('href', `/payment/${plan.toLowerCase()}`);
      await expect(page.getByText(/\bfree\b/i)).toHaveCount(0);
    }
    expect(await planOf(device)).toBe('none');
  },
);
