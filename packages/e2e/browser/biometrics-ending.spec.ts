import fs from 'node:fs';
import path from 'node:path';
import { deviceRoutes } from '@holdfast/contracts';
import { PASSWORD, signInElsewhere } from '../support/client.ts';
import { kitOf } from '../support/securing.ts';
import { startStack } from '../support/stack.ts';
import * as app from './actions.ts';
import { button, dialog } from './actions.ts';
import {
  enrolled,
  expectRefusal,
  NEXT,
  serverState,
  SETTING,
  storedEnrolment,
  turnOn,
  unlockByTouch,
} from './biometrics.ts';
import { expect, SERVER_AWAY, test } from './fixtures.ts';

test.beforeEach(({ complaints }) => complaints.allow(...SERVER_AWAY));

test('signing out after the browser was closed signs the device out @long', async ({ page, stack }) => {
  const { device } = await enrolled(page, stack);
  await page.goto('about:blank');
  await page.context().clearCookies();
  await page.goto('/vault');
  const { api } = (await signInElsewhere(stack.url, device.user.username)).profile;
  const signedOut = async () => (await api(deviceRoutes.listDevices, {})).filter(({ isActive }) => !isActive);
  expect(await signedOut()).toEqual([]);
  await button(page, 'Sign out').click();
  await expect.poll(signedOut).toHaveLength(1);
});

test('a restore turns it off, since the device may have been revoked after the dump @long', async ({ newProfile }) => {
  test.slow();
  const stack = await startStack('embedded');
  try {
    const page = await newProfile({ baseURL: stack.url });
    await enrolled(page, stack);
    await app.lock(page);
    await page.goto('about:blank');
    const dump = path.join(stack.dataDir, 'before');
    expect((await stack.command('server', 'dump', dump)).code).toBe(0);
    await stack.stop();
    fs.renameSync(path.join(stack.dataDir, 'database'), path.join(stack.dataDir, 'lost'));
    expect((await stack.command('server', 'restore', dump)).code).toBe(0);
    await stack.start('everything');

    await page.goto('/settings/security');
    await expectRefusal(page, 'Use your master password.');
    expect(await serverState(page)).toBe('signed-out');
    await app.unlock(page);
    await expect(app.toast(page)).toContainText('Fingerprint or face unlock is off');
    await turnOn(page);
    await app.lock(page);
    await app.unlock(page);
    await app.lock(page);
    await unlockByTouch(page);
  } finally {
    await stack.remove();
  }
});

const WIPES = {
  'turning it off': ({ page }) => page.getByRole('switch', { name: SETTING }).click(),
  'signing out': ({ page }) => app.signOut(page),
  async 'a revocation, with offline unlock off'({ page, stack, device }) {
    await page.getByRole('switch', { name: 'Offline unlock' }).click();
    await app.lock(page);
    const { api } = (await signInElsewhere(stack.url, device.user.username)).profile;
    const { id } = (await api(deviceRoutes.listDevices, {})).find(({ isCurrent }) => !isCurrent);
    await api(deviceRoutes.revokeDevice, { params: { id } });
    await page.reload();
    await expect(page.getByRole('tab', { name: 'Login' })).toBeVisible();
  },
  async 'a new password'({ page }) {
    await app.fillPasswordChange(page, NEXT);
    await button(dialog(page), 'Change password').click();
  },
  async 'a recovery'({ page, device }) {
    await device.account.prove(PASSWORD);
    const recoveryKey = await kitOf(device).show();
    await app.lock(page);
    await app.link(page, 'Forgot password?').click();
    await app.fill(page, {
      Username: device.user.username,
      'Recovery key': recoveryKey,
      'New master password': NEXT,
      'Confirm Password': NEXT,
    });
    await page.keyboard.press('Enter');
  },
  async 'securing the account'({ page }) {
    await app.link(page, 'Secure my account').click();
    await app.fill(page, {
      'Current master password': PASSWORD,
      'New master password': NEXT,
      'Confirm Password': NEXT,
    });
    await page.keyboard.press('Enter');
  },
  async 'deleting the account'({ page }) {
    await button(page, 'Delete account').click();
    await app.prove(page, 'Delete account');
  },
};

for (const [name, wipe] of Object.entries(WIPES)) {
  test(`the wrapping and its passkey go after ${name} @long`, async ({ page, stack }) => {
    const { sensor, device } = await enrolled(page, stack);
    await wipe({ page, stack, device });
    await expect.poll(() => storedEnrolment(page)).toBeNull();
    await expect.poll(sensor.passkeys).toEqual([]);
  });
}
