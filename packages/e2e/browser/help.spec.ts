import { PAID_PLANS, PLANS } from '@holdfast/contracts';
import * as app from './actions.ts';
import { button, heading, link } from './actions.ts';
import { expect, test } from './fixtures.ts';
import { footer, tab, title } from './page-parts.ts';
import { APPEARANCES, expectAccessible } from './accessibility.ts';

const PAGES = {
  '/extension': 'Browser Extension',
  '/faq': 'Frequently Asked Questions',
  '/documentation': 'Documentation',
  '/cookie-policy': 'Cookie Policy',
  '/terms': 'Terms of Service',
  '/privacy': 'Privacy Policy',
};
const TABS = {
  'getting-started': 'Getting Started',
  'password-vault': 'Password Vault',
  security: 'Security',
  recovery: 'Recovery',
  subscription: 'Subscription',
  settings: 'Settings',
};
async function answerWith(page, path, changes) {
  await page.route(`**${path}`, async (route) => {
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), ...changes } });
  });
}

test('help and legal pages open when signed out, unlocked and locked @long', async ({ page, stack }) => {
  async function visitAll(sign) {
    await page.goto('/privacy');
    await expect(sign).toBeVisible();
    for (const [path, name] of Object.entries(PAGES)) {
      await app.visit(page, path);
      await expect(title(page)).toHaveText(name);
      await expect(sign).toBeVisible();
      await expect(button(footer(page), 'Cookie Settings')).toBeVisible();
    }
  }
  await visitAll(link(page, 'Sign in'));
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText(['Plans', 'FAQ', 'Documentation', 'Contact']);
  await link(footer(page), 'Terms').click();
  await expect(title(page)).toHaveText('Terms of Service');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await link(page, 'Sign in').click();
  await expect(tab(page, 'Login')).toBeVisible();

  await app.openWith(page, stack, [], { hasPassword: true });
  await visitAll(button(page, 'Account menu'));
  await button(page, 'Lock vault').click();
  await expect(link(page, 'Unlock')).toBeVisible();
  await visitAll(link(page, 'Unlock'));
  await link(page, 'Unlock').click();
  await app.unlock(page);
});

test('the FAQ keeps at most one of its six answers open @long', async ({ page }) => {
  await page.goto('/faq');
  const questions = page.getByRole('main').getByRole('button');
  const answers = page.getByRole('region', { name: /\?$/ }).and(page.locator('.help-question *'));
  await expect(questions).toHaveCount(6);
  await questions.nth(0).click();
  await expect(answers).toHaveText([/60–90 days.*90–180 days/]);
  await questions.nth(1).press('Enter');
  await expect(answers).toHaveText([/at least 12 characters/]);
  await expect(page.getByRole('button', { expanded: true })).toHaveText(['What makes a password strong?']);
  await questions.nth(1).press('Space');
  await expect(answers).toHaveCount(0);
  await expect(link(page, 'Contact Support')).toHaveAttribute('href', '/contact');
  await link(page, 'Read the Documentation').click();
  await expect(title(page)).toHaveText('Documentation');
});

test('each tab of the documentation has an address', async ({ page }) => {
  const selected = page.getByRole('tab', { selected: true });
  await page.goto('/documentation?tab=no-such-tab');
  await expect(page.getByRole('tab')).toHaveText(Object.values(TABS));
  await expect(selected).toHaveText('Getting Started');
  for (const [key, name] of Object.entries(TABS).reverse()) {
    await tab(page, name).click();
    await expect(page).toHaveURL(`/documentation?tab=${key}`);
  }
  await page.goto('/documentation?tab=subscription');
  await expect(selected).toHaveText('Subscription');
  for (const id of PAID_PLANS) {
    await expect(page.getByRole('tabpanel')).toContainText(`${PLANS[id].name}, $${PLANS[id].price}`);
  }
  for (const name of ['Key Terms', 'Tips']) await expect(heading(page, name)).toBeVisible();
});

test('the documentation says how this server is set up @long', async ({ page }) => {
  const address = page.locator('a[href^="mailto:"]');
  await page.goto('/documentation?tab=subscription');
  await expect(page.getByText('This server takes no payments')).toBeVisible();
  await tab(page, 'Settings').click();
  await expect(page.getByText('not set up to send email')).toBeVisible();
  await expect(address).toHaveCount(0);

  await answerWith(page, '/api/server', { payments: { handle: '$example', held: true }, signUpsOpen: false });
  await answerWith(page, '/api/mail/status', { sendsLetters: true, supportEmail: 'help@holdfast.example' });
  await page.reload();
  await expect(address).toHaveText('help@holdfast.example');
  await expect(page.getByText('not set up to send email')).toHaveCount(0);
  await tab(page, 'Subscription').click();
  await expect(page.getByText('active once the operator has checked your payment')).toBeVisible();
  await tab(page, 'Getting Started').click();
  await expect(page.getByText('not taking new accounts')).toBeVisible();
});

for (const [colorScheme, width] of APPEARANCES) {
  test(`help has no serious fault and does not scroll sideways, ${colorScheme} at ${width} px @long`, async ({
    newProfile,
    stack,
  }) => {
    const viewport = { width, height: 800 };
    const page = await newProfile({ consent: null, colorScheme, viewport });
    await page.goto('/privacy');
    await expect(title(page)).toBeVisible();
    for (const [path, name] of Object.entries(PAGES)) {
      await app.visit(page, path);
      await expect(title(page)).toHaveText(name);
      if (path === '/faq') await button(page, 'Is it safe to use a password manager?').click();
      await expectAccessible(page);
    }
    await button(page, 'Customize').click();
    for (const name of ['Essential', 'Marketing']) {
      await expect(tab(page, name)).toBeInViewport({ ratio: 0.99 });
      await tab(page, name).click();
      await expectAccessible(page);
    }
    await app.openWith(page, stack, [], { path: () => '/settings' });
    await expect(heading(page, 'Theme')).toBeVisible();
    await expectAccessible(page);
    await page.goto('/documentation?tab=recovery');
    await expect(heading(page, 'Your recovery kit')).toBeVisible();
    for (const name of Object.values(TABS)) await expect(tab(page, name)).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);
  });
}
