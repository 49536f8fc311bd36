import { deviceRoutes } from '@holdfast/contracts';
import { changePassword, unwrapOffline } from '@holdfast/vault-core';
import { PASSWORD, signInElsewhere } from '../support/client.ts';
import * as app from './actions.ts';
import { button, heading, row } from './actions.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';

const NEXT = 'another long master password';
const NOT_READY = 'Offline unlock is not ready';

const offlineKeysOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('holdfast.offline')));
const fire = (page, type) => page.evaluate((name) => dispatchEvent(new Event(name)), type);
const opensWith = async (page, password) => unwrapOffline((await offlineKeysOf(page))[0], password);
const sessionState = async (page) => (await (await page.request.get('/api/session')).json()).state;

test.beforeEach(({ complaints }) => complaints.allow(FAILED_REQUEST));

/** A locked page whose timers run only when the test says so, and another device of the same account. */
async function lockedPage(page, stack) {
  await page.clock.install();
  const { device } = await app.signInWith(page, stack, [{ siteName: 'Bank' }]);
  await app.expectLoaded(page);
  const other = await signInElsewhere(stack.url, device.user.username);
  await app.lock(page);
  await expect.poll(() => sessionState(page)).toBe('locked');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 3_600_000));
  // Waits for the check that the jump has set off.
  await page.evaluate(() => navigator.locks.request('holdfast-session', () => undefined));
  return other;
}

async function revokeOthers({ profile: { api } }) {
  for (const { id, isCurrent } of await api(deviceRoutes.listDevices, {}))
    if (!isCurrent) await api(deviceRoutes.revokeDevice, { params: { id } });
}

const changeIt = ({ profile, accountKey }) => changePassword(profile.api, accountKey, PASSWORD, NEXT);

for (const [when, shutOut, wake] of [
  ['within a minute of a new password', changeIt, (page) => page.clock.fastForward(59_000)],
  ['on focus after it was signed out', revokeOthers, (page) => fire(page, 'focus')],
  ['on reconnecting after it was signed out', revokeOthers, (page) => fire(page, 'online')],
]) {
  test(`a locked tab deletes its offline key ${when} @long`, async ({ page, stack }) => {
    const other = await lockedPage(page, stack);
    expect(await offlineKeysOf(page)).toHaveLength(1);
    await shutOut(other);
    await wake(page);
    await expect.poll(() => offlineKeysOf(page)).toBeNull();
    await page.clock.resume();
    await expect(heading(page, 'Welcome back')).toBeVisible();
  });
}

test('the sign-in page deletes an offline key too @long', async ({ page, stack }) => {
  const { device } = await app.signInWith(page, stack, []);
  await page.context().clearCookies();
  await Promise.all([page.waitForResponse('**/api/device-standing'), page.goto('/auth')]);
  await expect(heading(page, 'Welcome back')).toBeVisible();
  expect(await offlineKeysOf(page)).toHaveLength(1);
  await revokeOthers(await signInElsewhere(stack.url, device.user.username));
  await expect.poll(() => fire(page, 'focus').then(() => offlineKeysOf(page))).toBeNull();
  await expect(app.toast(page)).toContainText('You were signed out');
});

test('a server that never heard of the device, or has older keys, leaves its offline key alone @long', async ({
  page,
  stack,
}) => {
  const { device } = await app.signInWith(page, stack, []);
  await page.goto('/healthz');
  await page.context().clearCookies();
  // What a restore from an older dump looks like to this browser.
  const [offlineKey] = await offlineKeysOf(page);
  const ahead = [
    { ...offlineKey, keyringVersion: offlineKey.keyringVersion + 1, passwordStamp: 'of a later password' },
  ];
  await page.evaluate((passes) => {
    localStorage.removeItem('holdfast.device');
    localStorage.setItem('holdfast.offline', JSON.stringify(passes));
  }, ahead);
  await app.signIn(page, device.user.username);
  await app.expectSynced(page);
  expect(await offlineKeysOf(page)).toEqual(ahead);
});

test('a sign-out that the server missed survives a reload @long', async ({ page, stack }) => {
  await app.signInWith(page, stack, [{ siteName: 'Bank' }]);
  await page.route('**/api/logout{,/device}', (route) => route.abort());
  await app.signOut(page);
  await expect(page.getByText('Signed out on this device').first()).toBeVisible();
  await page.reload();
  await expect(heading(page, 'Welcome back')).toBeVisible();
  expect(await sessionState(page)).toBe('unlocked');
  await page.unrouteAll();
  await page.reload();
  await expect(heading(page, 'Welcome back')).toBeVisible();
  await expect.poll(() => sessionState(page)).toBe('signed-out');
});

test('the vault shows only once the offline key is that of the password just typed @long', async ({ page, stack }) => {
  const { device } = await app.signInWith(page, stack, [{ siteName: 'Bank' }]);
  await page.reload();
  await expect(row(page, 'Bank')).toBeVisible();
  expect(await opensWith(page, PASSWORD)).toEqual(device.accountKey);

  // So that the old key is still there when the new password is typed.
  await page.route('**/api/device-standing', (route) => route.fulfill({ json: { standing: 'rewound' } }));
  await changeIt(await signInElsewhere(stack.url, device.user.username));
  await app.signIn(page, device.user.username, { password: NEXT });
  await page.reload();
  await expect(row(page, 'Bank')).toBeVisible();
  expect(await opensWith(page, NEXT)).toEqual(device.accountKey);
  await expect(page.getByText(NOT_READY)).toHaveCount(0);
});

test('an offline key that could not be made is asked for, also after a reload @long', async ({ page, stack }) => {
  const refusal = await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (name, value) {
      if (name === 'holdfast.offline') throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, name, value);
    };
  });
  const { device } = await app.signInWith(page, stack, []);
  await expect(page.getByText(NOT_READY)).toBeVisible();
  await refusal.dispose();
  await page.reload();
  await button(page, 'Finish setting up').click();
  await app.prove(page, 'Turn on');
  await expect(app.dialog(page)).toHaveCount(0);
  await expect(page.getByText(NOT_READY)).toHaveCount(0);
  expect(await opensWith(page, PASSWORD)).toEqual(device.accountKey);
});
