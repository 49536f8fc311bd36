import { socialRoutes } from '@holdfast/contracts';
import { signInElsewhere } from '../support/client.ts';
import * as app from './actions.ts';
import { button, dialog } from './actions.ts';
import { expect, test } from './fixtures.ts';
import { expectAccessible } from './accessibility.ts';

/** What to press on each page. Other dialogs are checked in the journeys that reach them. */
const OPENED_BY = {
  '/vault': [
    ['Add Password'],
    ['Actions for Bank', 'Generate Temporary Password'],
    ['Actions for Bank', 'Delete'],
    // On a phone the item's page takes the place of the list, so the list is visited again after it.
    ['Open Bank', /^History/],
  ],
  '/vault?': [['Actions for Bank', 'Select', /^Tag/]],
  '/vault/trash': [['Empty Trash']],
  '/health?filter=reused': [[/^Resolve/]],
  '/settings': [[/^Unsubscribe/]],
  '/settings/security': [['Change password'], ['Delete scan data'], ['Delete account']],
  '/settings/devices': [[/^Rename/], [/^Sign out ./]],
  '/social-media': [[/^Edit/]],
  '/security-center?tab=ransomware': [['Back Up Vault', /^Restore/]],
};

function control(page, name) {
  const byRole = ['button', 'menuitem', 'checkbox'].map((role) => page.getByRole(role, { name, exact: true }));
  return byRole.reduce((any, each) => any.or(each)).first();
}

test('no dialog has a serious fault, and Escape closes each @long', async ({ newProfile, stack }) => {
  test.slow();
  const page = await newProfile({
    colorScheme: 'dark',
    viewport: { width: 360, height: 800 },
  });
  const logins = ['Bank', 'Shop', 'Old'].map((siteName) => ({ siteName, password: 'kq7vz2mx9' }));
  const { device, ids } = await app.openWith(page, stack, logins, { hasPassword: true });
  await device.edit(ids[0], { notes: 'edited' });
  await device.items.trash(ids[2]);
  await device.sync();
  await device.profile.api(socialRoutes.connectSocialAccount, {
    body: { platform: 'facebook', username: 'ada.lovelace' },
  });
  await signInElsewhere(stack.url, device.user.username);

  async function checkAndClose() {
    await expect(dialog(page)).toBeVisible();
    await expect(dialog(page).locator('.hf-loading')).toHaveCount(0);
    await expectAccessible(page);
    await expect(() =>
      page.keyboard.press('Escape').then(() => expect(dialog(page)).toHaveCount(0, { timeout: 2000 })),
    ).toPass();
  }
  for (const [path, dialogs] of Object.entries(OPENED_BY)) {
    await app.visit(page, path);
    for (const presses of dialogs) {
      for (const name of presses) await control(page, name).click();
      await checkAndClose();
    }
  }
  await page.keyboard.press('Control+k');
  await checkAndClose();
});

test('a row’s menu closes by Escape or a second click, and gives the focus back @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [{ siteName: 'Bank' }]);
  const [opener, menu] = [button(page, 'Actions for Bank'), page.getByRole('menu')];
  for (const close of [() => page.keyboard.press('Escape'), () => opener.click({ force: true })]) {
    await opener.click();
    await expect(menu).toBeVisible();
    await expectAccessible(page);
    await close();
    await expect(menu).toHaveCount(0);
    await expect(opener).toBeFocused();
  }
});
