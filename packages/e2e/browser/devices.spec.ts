import * as app from './actions.ts';
import { button, dialog, heading, row, toast } from './actions.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';

const PHONE = { userAgent: 'Mozilla/5.0 (Linux; Android 15) Chrome/156.0 Mobile Safari/537.36' };

test('a Premium plan moves to another device, and back @long', async ({ page, newProfile, stack, complaints }) => {
  complaints.allow(FAILED_REQUEST);
  const { device } = await app.signInWith(page, stack, [{ siteName: 'Bank' }], { plan: 'premium' });
  await app.expectSynced(page);
  const phone = await newProfile(PHONE);
  await app.submitLogin(phone, device.user.username);
  await expect(heading(phone, 'Use Holdfast on this device?')).toBeVisible();
  await button(phone, 'Cancel').click();
  await expect(row(page, 'Bank')).toBeVisible();

  await expect(app.field(phone, 'Password')).toHaveValue('');
  await app.submitLogin(phone, device.user.username);
  await button(phone, 'Move to this device').click();
  await expect(row(phone, 'Bank')).toBeVisible();
  await expect(heading(page, 'Welcome back')).toBeVisible();
  await expect(toast(page)).toContainText('You were signed out');

  await app.submitLogin(page, device.user.username, { path: '/settings/devices' });
  await expect(page.getByText('Moving here signs out Chrome on Android.')).toBeVisible();
  await button(page, 'Move to this device').click();
  await expect(button(page, 'Upgrade to Multi-Device for free')).toBeVisible();
  await expect(heading(phone, 'Welcome back')).toBeVisible();
  await button(page, 'Forget Chrome on Android').click();
  await expect(dialog(page)).toContainText(/Last seen .* from .* First seen .*never connects again keeps its copy/);
  await button(dialog(page), 'Secure my account').click();
  await expect(page).toHaveURL(/\/secure-account$/);
  await app.visit(page, '/settings/devices');
  await expect(page.getByRole('tabpanel').getByRole('listitem')).toHaveText([/This device/]);
});

test('a new device raises an alert, can be renamed, and locks at once when revoked @both-ways', async ({
  page,
  newProfile,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const { device } = await app.openWith(page, stack, [{ siteName: 'Bank' }], { hasPassword: true, path: () => '/' });
  const phone = await newProfile(PHONE);
  await app.signIn(phone, device.user.username);
  await expect(row(phone, 'Bank')).toBeVisible();

  const alert = page.getByRole('listitem').filter({ hasText: 'Sign-in on a new device' });
  await expect(alert).toContainText('Chrome on Android');
  await app.link(alert, 'Review').click();
  await button(page, 'Rename Chrome on Android').click();
  await app.saveForm(page, { Name: '<i>Old phone</i>' });
  await button(page, 'Sign out <i>Old phone</i>').click();
  await button(dialog(page), 'Sign out').click();

  await expect(heading(phone, 'Welcome back')).toBeVisible();
  await expect(phone.getByText('Bank')).toHaveCount(0);
  expect((await app.readStorage(phone)).local).not.toHaveProperty(['holdfast.resume']);
  await page.getByRole('tab', { name: 'Activity' }).click();
  await expect(page.getByRole('tabpanel').getByRole('listitem').filter({ hasText: 'Device signed out' })).toContainText(
    '<i>Old phone</i>',
  );
});
