import * as app from './actions.ts';
import { button, link } from './actions.ts';
import { expect, NECESSARY_ONLY, test } from './fixtures.ts';
import { EVERYTHING, LIGHT, title, banner, footer, stored, consentOf, chooseTheme } from './page-parts.ts';

const DARK = ['rgb(13, 21, 22)', 'rgb(231, 239, 238)'];

async function expectColours(page, [canvas, text]) {
  await expect(page.locator('body')).toHaveCSS('background-color', canvas);
  await expect(page.locator('.ant-btn[aria-label="Lock vault"]')).toHaveCSS('color', text);
}

test('the theme applies at once, and is saved only with consent @long', async ({ newProfile, stack }) => {
  const page = await newProfile({ colorScheme: 'light' });
  await app.openWith(page, stack, [], { path: () => '/settings' });
  await chooseTheme(page, 'Dark');
  await expectColours(page, DARK);
  await expect(page.getByText('lasts until you reload')).toBeVisible();
  expect(await stored(page, 'ui-theme')).toBeNull();
  await page.reload();
  await expectColours(page, LIGHT);

  await chooseTheme(page, 'Dark');
  await button(page, 'Allow Functional Storage').click();
  await expect(page.getByText('saved in this browser')).toBeVisible();
  expect(await consentOf(page)).toEqual({ ...NECESSARY_ONLY, functional: true });
  const other = await page.context().newPage();
  await other.goto('/faq');
  await expectColours(other, DARK);
  await chooseTheme(page, 'Light');
  await expectColours(other, LIGHT);

  await page.emulateMedia({ colorScheme: 'dark' });
  await expectColours(page, LIGHT);
  await chooseTheme(page, 'System');
  await expectColours(page, DARK);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectColours(page, LIGHT);

  expect(await stored(page, 'ui-theme')).toBe('system');
  await button(other, 'Cookie Settings').click();
  await button(other, 'Accept Necessary Only').click();
  await expect(page.getByText('lasts until you reload')).toBeVisible();
  await expect.poll(() => stored(page, 'ui-theme')).toBeNull();
});

test('a saved theme is in place before the app draws anything', async ({ newProfile }) => {
  const page = await newProfile({ consent: EVERYTHING, colorScheme: 'light' });
  await page.addInitScript(() => {
    localStorage.setItem('ui-theme', 'dark');
    addEventListener('DOMContentLoaded', () => {
      window.atStart = [getComputedStyle(document.body).backgroundColor, document.getElementById('root').innerHTML];
    });
  });
  await page.goto('/');
  expect(await page.evaluate(() => window.atStart)).toEqual([DARK[0], '']);
});

test('print is light, with no banner, menu or footer @long', async ({ newProfile, stack }) => {
  const page = await newProfile({ consent: null });
  await app.openWith(page, stack, [], { path: () => '/settings' });
  await chooseTheme(page, 'Dark');
  await link(footer(page), 'Cookie Policy').click();
  const control = button(page, 'Change Your Choice');
  await expect(control).toHaveCSS('color', DARK[1]);
  await page.emulateMedia({ media: 'print' });
  for (const each of [title(page), control]) await expect(each).toHaveCSS('color', LIGHT[1]);
  for (const each of [banner(page), footer(page), page.getByRole('navigation')]) await expect(each).toBeHidden();
  await page.emulateMedia({ media: 'screen' });
  await expectColours(page, DARK);
});
