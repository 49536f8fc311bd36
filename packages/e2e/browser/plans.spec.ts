import { accountRoutes } from '@holdfast/contracts';
import qrcode from 'qrcode';
import { PASSWORD, signInElsewhere } from '../support/client.ts';
import * as app from './actions.ts';
import { button, dialog, heading, link, toast } from './actions.ts';
import { expect, test } from './fixtures.ts';
import { APPEARANCES, expectAccessible } from './accessibility.ts';
import { inActions } from './counting.ts';
import { paying, PAYMENTS, serverWith } from './servers.ts';

const holding = serverWith({ ...PAYMENTS, HOLDFAST_HOLD_ORDERS: '1' });
const closed = serverWith({ HOLDFAST_SIGNUPS: 'closed' });

const region = (page, name) => page.getByRole('region', { name, exact: true });
const planRow = (page, name) =>
  region(page, 'Subscriptions')
    .getByRole('listitem')
    .filter({ has: heading(page, name) });
const today = () => new Date().toLocaleDateString('en-US', { month: 'short', day: '2-digit', year: 'numeric' });

async function createAccount(page) {
  const Username = `user-${crypto.randomUUID()}`;
  await app.fill(page, { Username, Password: PASSWORD, 'Confirm Password': PASSWORD });
  await button(page, 'Create Account & Subscribe').click();
  return Username;
}

/** Another library's encoding of the text must give the same squares, under one of the eight masks. */
async function expectQrCode(image, text) {
  const drawn = [...(await image.locator('path').getAttribute('d')).matchAll(/M(\d+) (\d+)/g)];
  const encodings = Array.from({ length: 8 }, (_, maskPattern) => {
    const { data, size } = qrcode.create([{ data: text, mode: 'byte' }], { maskPattern }).modules;
    return [...data].flatMap((isDark, at) => (isDark ? [[at % size, Math.floor(at / size)]] : [])).join();
  });
  expect(encodings).toContain(drawn.map(([, x, y]) => [x - 4, y - 4]).join());
}

paying('a visitor buys Premium, upgrades for the difference, cancels and resumes', async ({ page, stack }) => {
  await page.goto('/auth');
  await expect(page.getByRole('radio', { name: 'Premium' })).toBeChecked();
  await link(page, 'Compare plans').click();
  await expect(region(page, 'Complete')).toContainText('Best value');
  await expect(page.getByText(/You pay \$HoldfastCo once, with Cash App.*non-refundable/)).toBeVisible();
  await button(page, 'Subscribe to Premium').click();
  await expect(page).toHaveURL('/auth/premium');
  const username = await createAccount(page);
  await expect(toast(page)).toContainText('Pay for your order to activate your Premium subscription.');
  await expect(page).toHaveURL('/payment/premium');

  const order = region(page, 'Your Premium order');
  await expect(button(page, 'Pay now for Premium')).toBeVisible();
  await expect(link(order, 'Open Cash App')).toHaveAttribute('href', 'https://cash.app/$HoldfastCo/35');
  await expectQrCode(order.getByRole('img', { name: 'QR code' }), 'https://cash.app/$HoldfastCo/35');
  await button(order, 'Copy reference').click();
  await expect.poll(() => app.clipboard(page)).toBe(await order.getByRole('code').textContent());
  await button(order, 'I have paid').dblclick();
  await expect(page.getByText('Premium is active')).toBeVisible();
  await expect(region(page, 'Multi-Device')).toContainText('$15 to pay, after your $35 credit.');

  await button(page, 'Upgrade to Multi-Device').click();
  await expect(link(page, 'Open Cash App')).toHaveAttribute('href', 'https://cash.app/$HoldfastCo/15');
  await button(page, 'I have paid').click();
  await expect(toast(page)).toContainText('Your Multi-Device subscription has been activated.');
  const other = await signInElsewhere(stack.url, username);

  await page.goto('/settings');
  await expect(planRow(page, 'Multi-Device')).toContainText(`ActiveSubscribed on ${today()}`);
  await button(page, 'Unsubscribe from Multi-Device').click();
  await expect(dialog(page)).toContainText(/You keep Premium.*other devices are signed out.*Your data stays/);
  await button(dialog(page), 'Unsubscribe').click();
  await expect(planRow(page, 'Multi-Device')).toContainText(/Inactive.*Free to resume/);
  await expect(other.profile.api(accountRoutes.getUser, {})).rejects.toMatchObject({ code: 'signed-out' });

  await button(page, 'Unsubscribe from Premium').click();
  await button(dialog(page), 'Unsubscribe').click();
  await expect(toast(page)).toContainText('Your Premium subscription has ended.');
  await expect(page).toHaveURL('/settings');
  await expect(heading(page, 'Dashboard')).toBeVisible();
  await link(page, 'Settings').click();
  await button(page, 'Resume Multi-Device').click();
  await expect(button(page, 'Unsubscribe from Multi-Device')).toBeVisible();
});

paying('an order that was paid and then left for another can still be confirmed @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [], { hasPassword: true, plan: 'premium' });
  await button(page, 'Add Password').first().click();
  await link(dialog(page), 'Upgrade to Premium').click();
  const reference = await region(page, 'Your Premium order').getByRole('code').textContent();
  await button(page, 'Subscribe to Complete').click();
  await expect(region(page, 'Your Complete order')).toContainText('Send $60');
  await button(page, `I paid this: ${reference}`).click();
  await button(dialog(page), 'I have paid').click();
  await expect(region(page, 'Premium')).toContainText('Your plan');
  await expect(region(page, 'Your Complete order')).toHaveCount(0);
  await button(page, 'Upgrade to Complete').click();
  await expect(region(page, 'Your Complete order')).toContainText('Send $25');
});

for (const [colorScheme, width] of APPEARANCES) {
  paying(`the plan screens are accessible, ${colorScheme} at ${width} px @long`, async ({ newProfile }) => {
    const page = await newProfile({ colorScheme, viewport: { width, height: 800 } });
    await page.goto('/payment/multi-device');
    await expect(region(page, 'Multi-Device')).toHaveAttribute('aria-current', 'true');
    await expectAccessible(page);
    await button(page, 'Subscribe to Multi-Device').click();
    await expect(page.getByText('Next, you pay $50 for Multi-Device')).toBeVisible();
    await expectAccessible(page);
    await createAccount(page);
    await expect(button(page, 'I have paid')).toBeVisible();
    await expectAccessible(page);
    await page.goto('/health');
    await expect(button(page, 'Subscribe to Premium')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Subscribe to Premium').click();
    await button(page, 'I have paid').click();
    await expect(page.getByText('Premium is active')).toBeVisible();
    await expectAccessible(page);
    await page.goto('/settings');
    await expect(planRow(page, 'Premium')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Unsubscribe from Premium').click();
    await expect(dialog(page)).toBeVisible();
    await expectAccessible(page);
  });
}

holding('a held order waits for the operator, and the page follows @long', async ({ page, stack }) => {
  await page.goto('/auth/complete');
  await createAccount(page);
  const order = region(page, 'Your Complete order');
  await expect(order).toContainText('Complete starts once the operator has checked it.');
  const reference = await order.getByRole('code').textContent();
  await button(page, 'I have paid').click();
  await expect(order).toContainText('Waiting for the operator');
  await expect(region(page, 'Complete')).not.toContainText('Your plan');

  await stack.command('orders', 'confirm', reference);
  await expect(page.getByText('Complete is active')).toBeVisible();
  await stack.command('orders', 'revoke', reference);
  await expect(region(page, 'Your orders')).toContainText('Revoked');
  await expect(button(page, 'Subscribe to Complete')).toBeVisible();
});

test('with no payments, a plan is active at once and an upgrade is one click @long', async ({ page }) => {
  await page.goto('/payment');
  await expect(page.getByText('This server takes no payments')).toBeVisible();
  await expect(region(page, 'Complete')).toContainText('Email alerts about findings Not on this server');
  await expect(region(page, 'Multi-Device').getByText('Device dashboard')).toHaveText('Device dashboard');
  await button(page, 'Subscribe to Premium').click();
  await createAccount(page);
  await expect(heading(page, 'Dashboard')).toBeVisible();
  await button(page, 'More').click();
  await link(page, 'Subscribe').click();
  await button(page, 'Upgrade to Complete').click();
  await expect(region(page, 'Complete')).toContainText('Your plan');
  await expect(region(page, 'Premium')).toContainText('Included in your plan');
});

test('a page outside the plan says what it does, and opens with the upgrade', async ({ page, stack }) => {
  await app.openWith(page, stack, [], { plan: 'none', path: () => '/generator' });
  await expect(page.getByText('Make long, random passwords')).toBeVisible();
  await inActions(page, 1, () => button(page, 'Upgrade to Premium for free').click());
  await expect(page.getByText('Best Practices')).toBeVisible();
});

test('a plan picked while the vault is locked waits for the unlock @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [], { hasPassword: true, plan: 'premium' });
  await app.lock(page);
  await page.goto('/payment');
  await button(page, 'Subscribe to Complete').click();
  await app.unlock(page);
  await expect(page).toHaveURL('/payment/complete');
  await expect(button(page, 'Upgrade to Complete')).toBeVisible();
});

closed('closed sign-ups are explained in place of the form @long', async ({ page }) => {
  await page.goto('/auth');
  await expect(page.getByRole('form', { name: 'Login' })).toBeVisible();
  await page.getByRole('tab', { name: 'Create Account' }).click();
  await expect(page.getByText('Sign-ups are closed')).toBeVisible();
  await expect(page.getByRole('form')).toHaveCount(0);
});
