import { newAccount, signInElsewhere } from '../support/client.ts';
import * as app from './actions.ts';
import { button, dialog, heading, row } from './actions.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';

const LOCKED = 'Your vault is locked';
const sessionState = async (page) => (await (await page.request.get('/api/session')).json()).state;

async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto('/vault');
  await expect(heading(tab, 'Password Vault')).toBeVisible();
  return tab;
}

test('tabs lock, unlock, change and sign out together, and a lock ends the workers and both halves', async ({
  page,
  stack,
}) => {
  await app.signInWith(page, stack, [], { plan: 'premium' });
  const tab = await anotherTab(page);
  await app.addLogin(tab, { 'Site Name': 'Bank' });
  await expect(row(page, 'Bank')).toBeVisible();
  await app.expectSynced(tab);

  const workersEnded = Promise.all([page, tab].map((each) => each.workers()[0].waitForEvent('close')));
  await app.lock(page);
  await expect(heading(tab, LOCKED)).toBeVisible();
  await workersEnded;
  expect((await app.readStorage(page)).local).not.toHaveProperty(['holdfast.resume']);
  await expect.poll(() => sessionState(page)).toBe('locked');

  await app.field(tab, 'Master password').fill('not the password');
  await button(tab, 'Unlock').click();
  await expect(tab.getByRole('alert')).toHaveText('That is not your master password.');
  await app.unlock(tab);
  await expect(row(page, 'Bank')).toBeVisible();

  await app.signOut(page);
  await expect(heading(tab, 'Welcome back')).toBeVisible();
  await expect.poll(() => sessionState(page)).toBe('signed-out');
  await expect.poll(async () => (await app.readStorage(page)).stores.segments).toEqual([]);
});

/** Runs in a tab. What other tabs store about the session then shows two seconds late, as it can on a busy computer. */
function delayStorage() {
  const { getItem } = Storage.prototype;
  const shown = new Map(['holdfast.resume', 'holdfast.active-at'].map((key) => [key, localStorage.getItem(key)]));
  Storage.prototype.getItem = function (key) {
    return shown.has(key) ? shown.get(key) : getItem.call(this, key);
  };
  addEventListener('storage', (event) => {
    const { key, newValue, isTrusted } = event;
    if (!shown.has(key) || !isTrusted) return;
    event.stopImmediatePropagation();
    setTimeout(() => {
      shown.set(key, newValue);
      dispatchEvent(new StorageEvent('storage', { key, newValue }));
    }, 2000);
  });
}

async function tabWithLateStorage(page) {
  const tab = await page.context().newPage();
  await tab.addInitScript(delayStorage);
  return tab;
}

test('a tab whose storage is late follows an unlock, and does not undo it', async ({ page, stack }) => {
  await app.openWith(page, stack, [{ siteName: 'Bank' }], { hasPassword: true });
  await app.lock(page);
  await expect.poll(() => sessionState(page)).toBe('locked');
  const tab = await tabWithLateStorage(page);
  await tab.goto('/vault');
  await expect(heading(tab, LOCKED)).toBeVisible();
  await app.unlock(page);
  for (const each of [tab, page]) await expect(row(each, 'Bank')).toBeVisible();
  expect(await sessionState(page)).toBe('unlocked');
});

test('a tab whose storage is late stops opening at a lock @long', async ({ page, stack }) => {
  await app.openWith(page, stack, []);
  const tab = await tabWithLateStorage(page);
  async function lockMeanwhile(route) {
    await app.lock(page);
    await expect(heading(tab, LOCKED)).toBeVisible();
    await route.fallback();
  }
  await tab.route('**/api/user/keyring', lockMeanwhile, { times: 1 });
  await tab.addInitScript(() => {
    const watch = () => (window.hasOpened ||= document.querySelector('[aria-label="Account menu"]') !== null);
    new MutationObserver(watch).observe(document, { childList: true, subtree: true });
  });
  await tab.goto('/vault');
  await expect.poll(() => sessionState(page)).toBe('locked');
  await expect(heading(tab, LOCKED)).toBeVisible();
  expect(await tab.evaluate(() => window.hasOpened)).toBe(false);
});

test('many tabs share one event stream, which passes on when its tab closes @long', async ({ page, stack }) => {
  const { device } = await app.openWith(page, stack, []);
  const tabs = [];
  for (let count = 0; count < 7; count++) tabs.push(await anotherTab(page));
  await page.close();
  await device.add('Bank');
  await device.sync();
  for (const tab of tabs) await expect(row(tab, 'Bank')).toBeVisible();
});

test('fifteen idle minutes lock the vault, and activity puts that off', async ({ page, stack }) => {
  await page.clock.install();
  await app.openWith(page, stack, [{ siteName: 'Bank' }]);
  await expect(row(page, 'Bank')).toBeVisible();
  await app.expectLoaded(page);
  for (let time = 0; time < 2; time++) {
    await page.clock.fastForward('14:00');
    await page.keyboard.press('Shift');
    await expect(row(page, 'Bank')).toBeVisible();
  }
  await page.clock.fastForward('15:01');
  await expect(heading(page, LOCKED)).toBeVisible();
  await expect.poll(() => sessionState(page)).toBe('locked');
});

test('a page opened after the idle time is locked @long', async ({ page, stack }) => {
  await app.openWith(page, stack, []);
  await page.goto('/healthz');
  await page.evaluate(() => localStorage.setItem('holdfast.active-at', String(Date.now() - 16 * 60_000)));
  await page.goto('/vault');
  await expect(heading(page, LOCKED)).toBeVisible();
  await expect.poll(() => sessionState(page)).toBe('locked');
});

test('a session that the server has ended closes the vault', async ({ page, stack, complaints }) => {
  complaints.allow(FAILED_REQUEST);
  await app.openWith(page, stack, [{ siteName: 'Bank' }]);
  await app.expectSynced(page);
  await page.request.post('/api/logout');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(heading(page, 'Welcome back')).toBeVisible();
});

/** Opens a vault by `enter`, cuts the network, and saves a login named Unsent. */
async function saveWhileCutOff(enter, { newProfile, recordingProxy, stack, complaints }) {
  complaints.allow(FAILED_REQUEST);
  const page = await newProfile({ baseURL: recordingProxy.url });
  const { device } = await enter(page, stack, [{ siteName: 'Old' }]);
  await expect(row(page, 'Old')).toBeVisible();
  await app.expectLoaded(page);
  recordingProxy.disconnect();
  await app.addLogin(page, { 'Site Name': 'Unsent' });
  return { page, device };
}

test('an unsent save outlives a lock, a closed tab, a sign-out and another user, and is then sent', async ({
  newProfile,
  recordingProxy,
  stack,
  complaints,
}) => {
  const { page: first, device } = await saveWhileCutOff(app.signInWith, {
    newProfile,
    recordingProxy,
    stack,
    complaints,
  });
  await expect(row(first, 'Unsent')).toBeVisible();
  await expect(button(first, 'Sync status: 1 unsent')).toBeVisible();
  await app.lock(first);

  const page = await first.context().newPage();
  await first.close();
  recordingProxy.reconnect();
  await page.goto('/vault');
  await button(page, 'Sign out').click();
  await expect(dialog(page)).toContainText('1 change has not reached the server');
  await button(page, 'Sign out anyway').click();
  await expect.poll(() => sessionState(page)).toBe('signed-out');

  await app.signIn(page, (await newAccount(stack.url)).user.username);
  await expect(page.getByText('No passwords found.')).toBeVisible();
  await app.signOut(page);
  await expect.poll(() => sessionState(page)).toBe('signed-out');
  await app.signIn(page, device.user.username);
  await app.expectSynced(page);
  const elsewhere = await signInElsewhere(stack.url, device.user.username);
  expect(Object.values(await elsewhere.contents()).map(({ siteName }) => siteName)).toEqual(['Old', 'Unsent']);
});

test('saves made while the server is away are sent when it returns', async ({
  newProfile,
  recordingProxy,
  stack,
  complaints,
}) => {
  const { page, device } = await saveWhileCutOff(app.openWith, { newProfile, recordingProxy, stack, complaints });
  await button(page, 'Sync status: 1 unsent').click();
  await expect(page.getByText('1 change is kept on this device')).toBeVisible();
  recordingProxy.reconnect();
  await app.expectSynced(page);
  await device.sync();
  expect(Object.keys(await device.contents())).toHaveLength(2);
});
