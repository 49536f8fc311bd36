import fs from 'node:fs';
import path from 'node:path';
import { TextWriter, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import { ROOT } from '../support/stack.ts';
import { expectAccessible } from './accessibility.ts';
import * as app from './actions.ts';
import { button, heading, link } from './actions.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';
import { tab, title } from './page-parts.ts';

const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0';
const PHONE = 'Mozilla/5.0 (Linux; Android 10; K) Chrome/156.0.0.0 Mobile Safari/537.36';
const invitation = (page) => page.getByRole('complementary', { name: 'Browser extension' });

async function answerWith(page, address, change) {
  await page.route(`**${address}`, async (route) => {
    await route.fulfill({ json: change(await (await route.fetch()).json()) });
  });
}

/** The invitation is given every chance: all that it asks for has been answered, and the widgets are drawn. */
async function expectNoInvitation(page) {
  await expect(title(page)).toHaveText('Dashboard');
  await expect(page.getByRole('main').getByRole('region').first()).toBeVisible();
  await expect(invitation(page)).toHaveCount(0);
}

test('the dashboard invites the extension once, and its page hands over the build @both-ways', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  await app.openWith(page, stack, [], { path: () => '/' });
  await expect(invitation(page)).toBeVisible();
  await link(invitation(page), 'Get the extension').click();
  await expect(page.getByRole('tab')).toHaveText(['Chrome', 'Edge', 'Firefox']);
  await expectAccessible(page);

  const downloadButton = page.getByRole('button', { name: /Download version/ });
  await app.expectLoaded(page);
  await page.context().setOffline(true);
  await downloadButton.click();
  await expect(page.getByRole('tabpanel').getByRole('alert')).toBeVisible();
  await page.context().setOffline(false);
  for (const [name, build] of Object.entries({ Chrome: 'chromium', Firefox: 'firefox' })) {
    await tab(page, name).click();
    await expect(heading(page, `Install in ${name}`)).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent('download'), downloadButton.click()]);
    expect(download.suggestedFilename()).toBe(`holdfast-${build}.zip`);
    const zip = new Uint8Array(fs.readFileSync(await download.path()));
    const entries = await new ZipReader(new Uint8ArrayReader(zip)).getEntries();
    const read = (file) => entries.find(({ filename }) => filename === file).getData(new TextWriter());
    expect(JSON.parse(await read('server.json'))).toEqual({ url: stack.url });
    const built = path.join(ROOT, 'extension/dist', build, 'manifest.json');
    expect(await read('manifest.json')).toBe(fs.readFileSync(built, 'utf8'));
  }
  await expect(page.getByText('Firefox drops this copy when it restarts')).toBeVisible();

  await page.goto('/');
  await expectNoInvitation(page);
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Find an item' }).fill('exten');
  await expect(page.getByRole('option')).toHaveText([/Browser Extension/]);
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('Browser Extension');
});

test('the invitation can be dismissed, and spares an account that has the extension @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [], { path: () => '/' });
  await expect(invitation(page)).toBeVisible();
  await answerWith(page, '/api/devices', (devices) => [
    ...devices,
    { ...devices[0], id: crypto.randomUUID(), deviceType: 'extension' },
  ]);
  await Promise.all([page.waitForResponse('**/api/devices'), page.waitForResponse('**/api/extension'), page.reload()]);
  await expectNoInvitation(page);

  await page.unroute('**/api/devices');
  await page.reload();
  await button(invitation(page), 'No thanks').click();
  await expectNoInvitation(page);
  await page.reload();
  await expectNoInvitation(page);
});

test('the page leads with the visitor’s browser and the operator’s link, and says what is missing @long', async ({
  newProfile,
}) => {
  const signed = 'https://files.example.test/holdfast.xpi';
  const page = await newProfile({ userAgent: FIREFOX });
  await answerWith(page, '/api/extension', (offer) => ({
    ...offer,
    builds: { ...offer.builds, chromium: null },
    links: { ...offer.links, firefox: signed },
  }));
  await page.goto('/extension');
  await expect(page.getByRole('tab')).toHaveText(['Firefox', 'Chrome', 'Edge']);
  await expect(page.getByRole('tabpanel').getByRole('heading')).toHaveText([
    'Install in Firefox',
    'Or install it by hand',
    'Updating',
  ]);
  await expect(link(page, 'Add to Firefox')).toHaveAttribute('href', signed);
  await expectAccessible(page);
  await tab(page, 'Edge').click();
  await expect(page.getByText('This server has no extension for Edge')).toBeVisible();

  const phone = await newProfile({ userAgent: PHONE, colorScheme: 'dark', viewport: { width: 375, height: 800 } });
  await phone.goto('/extension');
  await expect(phone.getByText('The extension does not run in this browser')).toBeVisible();
  await tab(phone, 'Firefox').click();
  await expectAccessible(phone);
});
