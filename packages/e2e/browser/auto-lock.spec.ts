import { accountRoutes } from '@holdfast/contracts';
import * as app from './actions.ts';
import { button, field, heading } from './actions.ts';
import { inActions } from './counting.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';

const time = (page) => field(page, 'Auto-lock time');
const locked = (page) => heading(page, 'Your vault is locked');
const setAccountTime = ({ profile }, body) => profile.api(accountRoutes.updateUser, { body });
const toldServer = (page, minutes) => page.waitForRequest(`**/api/session/activity?idleMinutes=${minutes}`);

test('two devices lock after their own times, one of them chosen offline @long', async ({
  page,
  newProfile,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const phone = await newProfile();
  for (const each of [page, phone]) await each.clock.install();
  const { device } = await app.openWith(page, stack, [], { hasPassword: true, path: () => '/settings' });
  await app.signIn(phone, device.user.username, { path: '/settings' });
  await inActions(page, 1, () => Promise.all([toldServer(page, 60), time(page).selectOption('1 hour')]));
  await expect(time(phone)).toHaveValue('15');
  for (const each of [page, phone]) await app.expectLoaded(each);
  await phone.context().setOffline(true);
  await time(phone).selectOption('5 minutes');
  await expect(time(phone)).toHaveValue('5');

  for (const each of [page, phone]) await each.clock.fastForward('06:00');
  await expect(locked(phone)).toBeVisible();
  await page.clock.fastForward('50:00');
  await page.reload();
  await expect(time(page)).toHaveValue('60');

  await phone.context().setOffline(false);
  await phone.reload();
  await Promise.all([toldServer(phone, 5), app.unlock(phone)]);
});

test('the account’s time starts a device and can shorten it, but never lengthens it @long', async ({ page, stack }) => {
  const { device } = await app.openWith(page, stack, [], { path: () => '/settings' });
  async function expectAfter(idleMinutes, expected) {
    await setAccountTime(device, { idleMinutes });
    await page.reload();
    await expect(time(page)).toHaveValue(expected);
  }
  await expectAfter(5, '5');
  await expectAfter(480, '5');
  await page.evaluate(() => localStorage.removeItem('holdfast.idle-minutes'));
  await expectAfter(240, '240');
  await time(page).selectOption('30 minutes');
  await expectAfter(480, '30');
  await expectAfter(1, '30');
});

test('people who share a browser each keep the time that they chose @long', async ({ page, stack }) => {
  const path = () => '/settings';
  const { device } = await app.signInWith(page, stack, [], { path });
  await time(page).selectOption('5 minutes');
  await app.signOut(page);
  await expect(page.getByRole('tab', { name: 'Login' })).toBeVisible();
  await app.signInWith(page, stack, [], { path });
  await time(page).selectOption('1 hour');
  await app.signOut(page);
  await expect(page.getByRole('tab', { name: 'Login' })).toBeVisible();
  await Promise.all([toldServer(page, 5), app.signIn(page, device.user.username, { path: path() })]);
  await expect(time(page)).toHaveValue('5');
});

test('a tap, and a finger that keeps scrolling, count as activity @long', async ({ newProfile, stack }) => {
  const page = await newProfile({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });
  await page.clock.install();
  await app.openWith(page, stack, [], { path: () => '/settings' });
  await app.expectLoaded(page);
  const browser = await page.context().newCDPSession(page);
  const touch = (type, y) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints: y === undefined ? [] : [{ x: 6, y }] });
  const wait = () => page.clock.fastForward('10:00');
  await wait();
  await heading(page, 'Settings').tap();
  await wait();
  await touch('touchStart', 600);
  for (const y of [560, 520, 480]) await touch('touchMove', y);
  await wait();
  for (const y of [440, 400]) await touch('touchMove', y);
  const idleMs = () => page.evaluate(() => Date.now() - localStorage.getItem('holdfast.active-at'));
  await expect.poll(idleMs).toBeLessThan(60_000);
  await touch('touchEnd');
  await wait();
  await expect(button(page, 'Account menu')).toBeVisible();
  await wait();
  await expect(locked(page)).toBeVisible();
});
