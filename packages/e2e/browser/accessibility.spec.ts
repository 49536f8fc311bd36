import { PASSWORD } from '../support/client.ts';
import * as app from './actions.ts';
import { button, dialog, heading } from './actions.ts';
import { expect, test } from './fixtures.ts';
import { APPEARANCES, expectAccessible } from './accessibility.ts';

for (const [colorScheme, width] of APPEARANCES) {
  test(`no screen has a serious fault or scrolls sideways, ${colorScheme} at ${width} px`, async ({
    newProfile,
    stack,
  }) => {
    const page = await newProfile({ colorScheme, viewport: { width, height: 800 } });
    const long = 'Long'.repeat(40);
    await page.goto('/');
    await button(page, 'Create Account & Subscribe').click();
    await expectAccessible(page);
    const items = [
      { siteName: 'Bank', username: long, password: 'password1', notes: long },
      { siteName: long, password: 'kq7vz2mx9' },
    ];
    await app.openWith(page, stack, items, { name: long.slice(0, 100), path: () => '/' });
    await expect(app.row(page, 'Bank')).toBeVisible();
    await expectAccessible(page);
    for (const [path, shown] of [
      ['/generator', 'Best Practices'],
      ['/health', 'Fix Now'],
      ['/alerts', 'Bank Weak password'],
      ['/recovery', 'Username / Email'],
      ['/vault/trash', 'The trash is empty.'],
      ['/settings', 'Auto-lock'],
      ['/settings/security', 'Authenticator app'],
      ['/settings/devices', 'This device'],
      ['/settings/activity', 'Account created'],
      ['/recovery-kit', 'Recovery key'],
    ]) {
      await app.visit(page, path);
      await expect(page.getByText(shown, { exact: true })).toBeVisible();
      await expectAccessible(page);
    }
    await app.visit(page, '/vault');
    await expect(app.row(page, 'Bank')).toBeVisible();
    await expectAccessible(page);
    for (const [step, part, shown] of [
      ['Open Bank', app.pane(page), 'Last updated'],
      ['Edit', dialog(page), 'Edit Password'],
    ]) {
      await button(page, step).click();
      await expect(part).toContainText(shown);
      await expectAccessible(page);
    }
    await page.keyboard.press('Escape');
    await button(page, 'Account menu').click();
    await page.getByRole('menuitem', { name: 'Lock' }).click();
    await expect(heading(page, 'Your vault is locked')).toBeVisible();
    await expectAccessible(page);
    await app.link(page, 'Forgot password?').click();
    await expect(heading(page, 'Recover your account')).toBeVisible();
    await expectAccessible(page);
  });
}

test('a login can be added, copied and locked away by keyboard alone @long', async ({ page }) => {
  const { keyboard } = page;
  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (
      let presses = 0;
      presses < 60 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      await keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
  }
  async function type(scope, values) {
    for (const [label, text] of Object.entries(values))
      await tabTo(app.field(scope, label)).then(() => keyboard.type(text));
    await keyboard.press('Enter');
  }
  const activate = (target) => tabTo(target).then(() => keyboard.press('Enter'));

  await page.goto('/');
  await type(page, { Username: crypto.randomUUID(), Password: PASSWORD, 'Confirm Password': PASSWORD });
  await activate(page.getByRole('link', { name: 'Password Vault' }));
  await expect(heading(page, 'Password Vault')).toBeVisible();
  await activate(button(page, 'Add Password').first());
  await expect(app.field(dialog(page), 'Site Name')).toBeFocused();
  await type(dialog(page), { 'Site Name': 'Bank', Username: 'ada', Password: 'by keyboard' });
  await expect(app.pane(page)).toBeFocused();
  await keyboard.press('Escape');
  await expect(button(page, 'Open Bank')).toBeFocused();
  await activate(button(page, 'Actions for Bank'));
  await expect(page.getByRole('menuitem', { name: 'Copy Username' })).toBeFocused();
  await keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'Copy Password' })).toBeFocused();
  await keyboard.press('Enter');
  await expect.poll(() => app.clipboard(page)).toBe('by keyboard');
  await activate(button(page, 'Lock vault'));
  await expect(app.field(page, 'Master password')).toBeFocused();
});

test('on a small screen the menu is a drawer @long', async ({ newProfile, stack }) => {
  const page = await newProfile({ viewport: { width: 360, height: 700 } });
  await app.openWith(page, stack, []);
  await expect(page.getByRole('navigation', { name: 'Main' })).toHaveCount(0);
  await button(page, 'Open menu').click();
  await dialog(page).getByRole('link', { name: 'Dashboard' }).click();
  await expect(heading(page, 'Dashboard')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Main' })).toHaveCount(0);
});
