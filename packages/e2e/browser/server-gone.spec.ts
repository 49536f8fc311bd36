import { PASSWORD } from '../support/client.ts';
import * as app from './actions.ts';
import { button, dialog } from './actions.ts';
import { expect, SERVER_AWAY, test } from './fixtures.ts';
import { expectAccessible } from './accessibility.ts';

const BANK = { siteName: 'Bank', password: 'x9$Lq!72mZp#vR4t' };
const NEXT = 'walrus ink tangent orbit';
const WARNING = 'This browser may delete your unsent changes';

test.beforeEach(({ complaints }) => complaints.allow(...SERVER_AWAY));

async function whileStopped(stack, work) {
  await stack.stop();
  try {
    await work();
  } finally {
    await stack.start(...stack.names);
  }
}

async function expectExport(page, { right, wrong }) {
  await button(page, 'Export').click();
  await app.field(dialog(page), 'Format').selectOption('bitwarden');
  await app.prove(page, 'Export', wrong);
  await expect(dialog(page)).toContainText('That is not your master password.');
  await app.prove(page, 'Export', right);
  expect(await app.downloadedBy(page, () => button(page, 'Download Now').click())).toContain(BANK.password);
  await dialog(page).getByText('Close', { exact: true }).click();
}

// There is no service worker here, as in a private window or the first seconds of a first visit.
test('a vault that was opened with the server exports without it, in the encrypted formats too @long', async ({
  page,
  stack,
}) => {
  await app.signInWith(page, stack, [BANK]);
  await page.reload();
  await expect(app.row(page, 'Bank')).toBeVisible();
  await whileStopped(stack, async () => {
    await expectExport(page, { wrong: NEXT });
    for (const format of ['holdfast', 'kdbx']) {
      await button(page, 'Export').click();
      expect((await app.exportAs(page, format, NEXT)).length).toBeGreaterThan(200);
    }
  });
});

test('so does one whose offline unlock is off, with only the current password @long', async ({ page, stack }) => {
  test.slow();
  const { device } = await app.signInWith(page, stack, [BANK], { path: () => '/settings/security' });
  const check = () => page.evaluate(() => localStorage.getItem('holdfast.password-check'));
  async function reloadAndExport(passwords) {
    await expect.poll(check).not.toBeNull();
    await page.reload();
    await expect(button(page, 'Change password')).toBeVisible();
    await whileStopped(stack, () => expectExport(page, passwords));
  }
  await page.getByRole('switch', { name: 'Offline unlock', checked: true }).click();
  await reloadAndExport({ wrong: NEXT });

  const before = await check();
  await app.fillPasswordChange(page, NEXT);
  await button(dialog(page), 'Change password').click();
  await expect.poll(check).not.toBe(before);
  await reloadAndExport({ right: NEXT, wrong: PASSWORD });

  await Promise.all([page.waitForResponse('**/api/logout'), app.signOut(page)]);
  expect(await check()).toBeNull();
  await app.signIn(page, device.user.username, { password: NEXT, path: '/settings/security' });
  await reloadAndExport({ right: NEXT, wrong: PASSWORD });
});

test('unsent saves bring a warning where the browser has no way to keep storage @long', async ({ page, stack }) => {
  await page.addInitScript(() => delete Navigator.prototype.storage);
  await app.signInWith(page, stack, [BANK]);
  await expect(app.toast(page)).toContainText('Login Successful');
  await app.expectLoaded(page);
  await page.context().setOffline(true);
  await app.addLogin(page, { 'Site Name': 'Shop' });
  await expect(page.getByText(WARNING)).toBeVisible();
  await expectAccessible(page);
  await page.context().setOffline(false);
  await app.expectSynced(page);
  await expect(page.getByText(WARNING)).toHaveCount(0);
});
