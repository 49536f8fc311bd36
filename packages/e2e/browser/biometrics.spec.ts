import fs from 'node:fs';
import path from 'node:path';
import { deviceRoutes } from '@holdfast/contracts';
import { PASSWORD, signInElsewhere } from '../support/client.ts';
import { kitOf } from '../support/securing.ts';
import { startStack } from '../support/stack.ts';
import { expectAccessible } from './accessibility.ts';
import * as app from './actions.ts';
import { button, dialog, heading } from './actions.ts';
import {
  addSensor,
  biometricsRow,
  editEnrolment,
  SETTING,
  storedEnrolment,
  turnOn,
  unlockByTouch,
  USE_FINGERPRINT,
} from './biometrics.ts';
import { inActions } from './counting.ts';
import { expect, SERVER_AWAY, test } from './fixtures.ts';

const BANK = [{ siteName: 'Bank', username: 'ada', password: 'x9$Lq!72mZp#vR4t' }];
const NEXT = 'another long master password';
const OFFER = 'Unlock with your fingerprint or face?';
const DAY = 24 * 3_600_000;
const SECURITY = { path: () => '/settings/security' };

const item = (page, name) => page.getByRole('main').getByText(name, { exact: true }).first();
const serverState = (page) => page.evaluate(async () => (await (await fetch('/api/session')).json()).state);

/** Signed in through the form, so it has an offline key. */
async function enrolled(page, stack) {
  const sensor = await addSensor(page);
  const { device } = await app.signInWith(page, stack, BANK, SECURITY);
  await button(page, 'Turn on').click();
  await expect(biometricsRow(page).getByText('On', { exact: true })).toBeVisible();
  return { sensor, device };
}

async function expectRefusal(page, sentence) {
  await button(page, USE_FINGERPRINT).click();
  await expect(button(page, 'Unlocking...')).toHaveCount(0);
  await expect(page.getByText(sentence)).toBeVisible();
  await expect(heading(page, 'Your vault is locked')).toBeVisible();
}

async function whileStopped(stack, work) {
  await stack.stop();
  try {
    await work();
  } finally {
    await stack.start(...stack.names);
  }
}

/** Runs in the page: notes each PRF output, and lets a test change what the browser reports. */
function watchPasskeys() {
  if (!location.host) return;
  const { getClientExtensionResults } = PublicKeyCredential.prototype;
  window.outputs = [];
  PublicKeyCredential.prototype.getClientExtensionResults = function () {
    const results = getClientExtensionResults.call(this);
    const isNew = this.response instanceof AuthenticatorAttestationResponse;
    if (isNew && window.givesOutputLate) return { prf: { enabled: true } };
    if (!isNew && window.isErratic) return { prf: { results: { first: new Uint8Array(32).buffer } } };
    if (results.prf?.results) window.outputs.push([...new Uint8Array(results.prf.results.first)]);
    return results;
  };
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

test('an offer that is declined does not come back, and Settings needs the password @long', async ({ page, stack }) => {
  await addSensor(page);
  await app.signInWith(page, stack, [], SECURITY);
  await expect(page.getByText(OFFER)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Not now').click();
  await app.lock(page);
  await expect(button(page, USE_FINGERPRINT)).toHaveCount(0);
  await app.unlock(page);
  await page.getByRole('switch', { name: SETTING }).click();
  await app.prove(page, 'Turn on', NEXT);
  await expect(dialog(page)).toContainText('That is not your master password.');
  await expectAccessible(page);
  await expect(page.getByRole('status').filter({ hasText: OFFER })).toHaveCount(0);
  expect(await storedEnrolment(page)).toBeNull();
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

test('a failed set-up leaves nothing, and output that comes only later is enough @long', async ({ page, stack }) => {
  test.slow();
  await page.addInitScript(watchPasskeys);
  const withoutPrf = await addSensor(page, { hasPrf: false });
  await app.openWith(page, stack, [], { hasPassword: true, ...SECURITY });
  await page.getByRole('switch', { name: SETTING }).click();
  async function expectFailure(sensor, sentence) {
    await app.prove(page, 'Turn on');
    await expect(dialog(page)).toContainText(sentence);
    expect(await storedEnrolment(page)).toBeNull();
    await expect.poll(sensor.passkeys).toEqual([]);
  }
  await expectFailure(withoutPrf, 'This device’s passkeys cannot unlock a vault.');
  await withoutPrf.send('removeVirtualAuthenticator');

  const sensor = await addSensor(page);
  await page.evaluate(() => (window.isErratic = true));
  await expectFailure(sensor, 'does not open your vault');
  await page.evaluate(() => Object.assign(window, { isErratic: false, givesOutputLate: true }));
  await page.context().route('**/api/biometric-unlock', (route) => route.abort(), { times: 1 });
  await expectFailure(sensor, 'The server cannot be reached.');
  await app.prove(page, 'Turn on');
  await expect(dialog(page)).toHaveCount(0);
  await app.lock(page);
  await unlockByTouch(page);
});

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

const UNSUPPORTED = {
  'without a sensor': { says: 'This device has no fingerprint or face check' },
  'without WebAuthn': { says: 'This browser cannot do it.', script: () => delete window.PublicKeyCredential },
  'in a browser without PRF': {
    says: 'This browser cannot do it.',
    script: () => (PublicKeyCredential.getClientCapabilities = async () => ({ 'extension:prf': false })),
  },
  'at an IP address': { says: 'not by an IP address', host: '127.0.0.1' },
};

for (const [name, { says, script, host }] of Object.entries(UNSUPPORTED)) {
  test(`it is not offered ${name} @long`, async ({ newProfile, stack }) => {
    const page = await newProfile(host && { baseURL: `http://${host}:${stack.port}` });
    if (script) await page.addInitScript(`if (window.PublicKeyCredential) (${script})()`);
    if (script ?? host) await addSensor(page);
    await app.signInWith(page, stack, [], SECURITY);
    await expect(biometricsRow(page)).toContainText(says);
    await expect(biometricsRow(page).getByRole('switch')).toHaveCount(0);
    await expect(page.getByText(OFFER)).toHaveCount(0);
  });
}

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
