import { signInElsewhere } from '../support/client.ts';
import { expectAccessible } from './accessibility.ts';
import * as app from './actions.ts';
import { button, heading } from './actions.ts';
import {
  addSensor,
  BANK,
  editEnrolment,
  enrolled,
  expectRefusal,
  OFFER,
  serverState,
  SETTING,
  storedEnrolment,
  turnOn,
  unlockByTouch,
  USE_FINGERPRINT,
  watchPasskeys,
} from './biometrics.ts';
import { inActions } from './counting.ts';
import { expect, SERVER_AWAY, test } from './fixtures.ts';

const DAY = 24 * 3_600_000;

const item = (page, name) => page.getByRole('main').getByText(name, { exact: true }).first();

async function whileStopped(stack, work) {
  await stack.stop();
  try {
    await work();
  } finally {
    await stack.start(...stack.names);
  }
}

test.beforeEach(({ complaints }) => complaints.allow(...SERVER_AWAY));

test('a fingerprint is offered once, and unlocks in one action', async ({ page, stack }) => {
  const sent = [];
  page.context().on('request', (request) => sent.push(request.url(), request.postData()));
  await page.addInitScript(watchPasskeys);
  const sensor = await addSensor(page);
  const { device } = await app.signInWith(page, stack, BANK);
  await expect(page.getByText(OFFER)).toBeVisible();
  await inActions(page, 1, async () => {
    await button(page, 'Turn on').click();
    await expect(app.toast(page)).toContainText('Fingerprint or face unlock is on');
  });
  const [{ userHandle }] = await sensor.passkeys();
  expect(atob(userHandle)).not.toBe(device.user.id);

  const tab = await page.context().newPage();
  await tab.goto('/vault');
  await expect(item(tab, 'Bank')).toBeVisible();
  await page.bringToFront();
  await app.lock(page);
  await expect(heading(tab, 'Your vault is locked')).toBeVisible();
  await expect(button(page, USE_FINGERPRINT)).toBeFocused();
  await expectAccessible(page);
  const elsewhere = await signInElsewhere(stack.url, device.user.username);
  await elsewhere.add('Shop');
  await elsewhere.sync();
  await inActions(page, 1, () => unlockByTouch(page));
  await expect(item(page, 'Shop')).toBeVisible();
  await expect(item(tab, 'Shop')).toBeVisible();

  const outputs = await page.evaluate(() => window.outputs);
  expect(new Set(outputs.map(String)).size).toBe(1);
  const kept = JSON.stringify([sent, await app.readStorage(page)]);
  expect(kept).toContain('/api/login/biometric');
  for (const encoding of ['base64url', 'base64', 'hex'])
    expect(kept).not.toContain(Buffer.from(outputs[0]).toString(encoding).slice(0, 40));
  await page.reload();
  await expect(item(page, 'Shop')).toBeVisible();

  // Closing the browser ends the cookie.
  await tab.close();
  await page.goto('about:blank');
  await page.context().clearCookies();
  await page.goto('/vault');
  await unlockByTouch(page);
  await app.expectSynced(page);
});

test('it unlocks offline and syncs later, unless offline unlock is off @long', async ({ newProfile, stack }) => {
  test.slow();
  const page = await newProfile({ serviceWorkers: 'allow' });
  await enrolled(page, stack);
  const offline = page.getByRole('switch', { name: 'Offline unlock' });
  await expect(page.getByText('Ready', { exact: true })).toBeVisible({ timeout: 60_000 });
  await app.lock(page);
  await expect.poll(() => serverState(page)).toBe('locked');
  await whileStopped(stack, async () => {
    await page.goto('/vault');
    await inActions(page, 1, () => unlockByTouch(page));
    await expect(page.getByText('You are offline')).toBeVisible();
    await expect(item(page, 'Bank')).toBeVisible();
  });
  await app.expectSynced(page);
  await expect(page.getByText(/You are offline|Sign in to sync/)).toHaveCount(0);
  await page.goto('/settings/security');

  await offline.click();
  await expect(offline).not.toBeChecked();
  expect(await storedEnrolment(page)).not.toHaveProperty('share');
  await app.lock(page);
  await whileStopped(stack, () => expectRefusal(page, 'offline unlock is off'));
  await unlockByTouch(page);
  await offline.click();
  await app.prove(page, 'Turn on');
  await expect.poll(() => storedEnrolment(page)).toHaveProperty('share');
});

test('the master password is due after 14 days, whatever is done to clock and date @long', async ({ page, stack }) => {
  test.slow();
  const start = Date.now();
  const due = page.getByText('Time for your master password');
  async function reloadOnDay(day) {
    await page.clock.setSystemTime(start + day * DAY);
    await page.reload();
  }
  await page.clock.install();
  const { device } = await enrolled(page, stack);
  await app.lock(page);
  await reloadOnDay(13);
  await expect(button(page, USE_FINGERPRINT)).toBeVisible();
  await reloadOnDay(0);
  await expect(page.getByText('This device’s clock has gone back')).toBeVisible();
  await app.unlock(page);
  await expect.poll(() => storedEnrolment(page)).not.toHaveProperty('due');
  await app.lock(page);

  await reloadOnDay(14.1);
  await expect(page.getByText('every 14 days, so that you do not forget it')).toBeVisible();
  await expect(button(page, USE_FINGERPRINT)).toHaveCount(0);
  expect(await storedEnrolment(page)).not.toHaveProperty('share');
  await expectAccessible(page);
  await reloadOnDay(0);
  await expect(due).toBeVisible();
  await app.unlock(page);
  await expect.poll(() => storedEnrolment(page)).toHaveProperty('share');
  await app.lock(page);

  // The worker seals and reads the date by its own clock, which the page's fake one does not move.
  const moveWorker = async (ms) => {
    await expect.poll(() => page.workers()).not.toEqual([]);
    for (const worker of page.workers())
      await worker.evaluate((by) => void (Date.now = () => new Date().getTime() + by), ms).catch(() => undefined);
  };
  await editEnrolment(page, { passwordAt: start + 15 * DAY });
  await reloadOnDay(15.1);
  await expect(button(page, USE_FINGERPRINT)).toBeVisible();
  await moveWorker(15.1 * DAY);
  await page.route('**/api/login/biometric', (route) => route.abort());
  await expectRefusal(page, 'Time for your master password');
  await page.unroute('**/api/login/biometric');
  await reloadOnDay(0);
  await app.unlock(page);
  await expect.poll(() => storedEnrolment(page)).not.toHaveProperty('due');
  await app.lock(page);
  await unlockByTouch(page);
  expect(await storedEnrolment(page)).toMatchObject({ userId: device.user.id });
});

test('a failed unlock says so, stays locked, and leaves the password working @long', async ({ page, stack }) => {
  test.slow();
  const { sensor } = await enrolled(page, stack);
  const NOT_CONFIRMED = 'Your fingerprint or face was not confirmed. Try again, or use your master password.';
  const STOPPED = 'Fingerprint or face unlock has stopped working here.';
  await app.lock(page);

  await sensor.send('setResponseOverrideBits', { isBadUV: true });
  await expectRefusal(page, NOT_CONFIRMED);
  await expectAccessible(page);
  await sensor.send('setResponseOverrideBits', {});
  // The right output, from a browser that lets an unverified user through.
  await page.evaluate(() => {
    const get = () => Uint8Array.from({ length: 37 }, (_, at) => (at === 32 ? 0x01 : 0)).buffer;
    Object.defineProperty(AuthenticatorAssertionResponse.prototype, 'authenticatorData', { get });
  });
  await expectRefusal(page, NOT_CONFIRMED);
  await page.evaluate(() => {
    navigator.credentials.get = () => Promise.reject(new DOMException('Cancelled', 'NotAllowedError'));
  });
  await expectRefusal(page, NOT_CONFIRMED);
  await page.reload();
  await unlockByTouch(page);

  await app.lock(page);
  await sensor.send('clearCredentials');
  await expectRefusal(page, NOT_CONFIRMED);
  await app.unlock(page);
  await page.getByRole('switch', { name: SETTING }).click();
  await turnOn(page);

  await app.lock(page);
  const { wrappedKey } = await storedEnrolment(page);
  await editEnrolment(page, { wrappedKey: `${wrappedKey.slice(0, 40)}AAAAAAAA${wrappedKey.slice(48)}` });
  await expectRefusal(page, STOPPED);
  expect([await storedEnrolment(page), await serverState(page)]).toEqual([null, 'locked']);

  await page.evaluate(() => localStorage.setItem('holdfast.biometrics', '{"format":'));
  await page.reload();
  await expect(page.getByText(STOPPED)).toBeVisible();
  await app.unlock(page);
  await turnOn(page);
  await app.lock(page);
  await sensor.send('setUserVerified', { isUserVerified: false });
  await expectRefusal(page, NOT_CONFIRMED);
  await app.unlock(page);
});
