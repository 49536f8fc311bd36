import fs from 'node:fs';
import { wrapForResume } from '@holdfast/vault-core';
import { expect as baseExpect } from '@playwright/test';
import { newAccount, PASSWORD, storedAccount } from '../support/client.ts';
import { codeFrom } from '../support/second-factor.ts';

const expect = baseExpect.configure({ timeout: 20_000 });

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const dialog = (page) => page.getByRole('dialog');
/** The open item: beside the list, or in its place on a phone. */
export const pane = (page) => page.locator('.vault-pane');
export const toast = (page) => page.locator('.toast');
export const row = (page, name) => page.getByRole('row').filter({ has: page.getByText(name, { exact: true }) });
export const expectSynced = (page) => expect(button(page, 'Sync status: Synced')).toBeVisible();

/** The vault's menu is the last code to arrive. Cutting the network or skipping time any sooner would fail its download. */
export const expectLoaded = (page) => expect(page.locator('.vault-subsets').first()).toBeAttached();

/** Pastes into a page of another profile, as into another program, so the app's own page needs no permission. */
export async function clipboard(page) {
  const other = await page.context().browser().newPage();
  await other.setContent('<textarea></textarea>');
  await other.locator('textarea').press('ControlOrMeta+v');
  const text = await other.locator('textarea').inputValue();
  await other.close();
  return text;
}

/** Goes to a page as a link in the app would, which takes a fraction of a load. */
export function visit(page, path) {
  return page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

export async function register(page, { username = `user-${crypto.randomUUID()}`, password = PASSWORD, more } = {}) {
  await page.goto('/');
  await page.getByRole('tab', { name: 'Create Account' }).click();
  await fill(page, { Username: username, Password: password, 'Confirm Password': password, ...more });
  await button(page, 'Create Account & Subscribe').click();
  await expect(heading(page, 'Dashboard')).toBeVisible();
  return username;
}

export async function submitLogin(page, username, { password = PASSWORD, path = '/vault' } = {}) {
  await page.goto(path);
  await page.getByRole('tab', { name: 'Login' }).click();
  await fill(page.getByRole('form', { name: 'Login' }), { Username: username, Password: password });
  await button(page, 'Login').click();
}

export async function signIn(page, username, options) {
  await submitLogin(page, username, options);
  await expect(button(page, 'Account menu')).toBeVisible();
}

async function addItems(device, items) {
  const ids = [];
  for (const { siteName, ...more } of items) ids.push(await device.add(siteName, more));
  await device.sync();
  return ids;
}

/** Fills the site's storage for the first page that `open` loads. */
async function withStorage(page, entries, open) {
  const script = await page.addInitScript((all) => location.host && Object.assign(localStorage, all), entries);
  await open();
  await script.dispose();
}

/** As the same device, the browser raises no alert and needs no second slot. */
const asDevice = ({ profile }) => ({ 'holdfast.device': profile.device.token });

/** Makes an account with these items through the API, and signs the page in to it through the form. */
export async function signInWith(page, stack, items, { path, ...account } = {}) {
  const device = await newAccount(stack.url, account);
  const ids = await addItems(device, items);
  await withStorage(page, asDevice(device), () => signIn(page, device.user.username, { path: path?.(ids) }));
  return { device, ids };
}

/**
 * Like `signInWith`, for a test whose subject is not signing in: the page resumes `device`'s own session, as after a
 * reload. A lock or a sign-out so holds for both, and there is no offline key. Typing the password needs `hasPassword`.
 */
export async function openWith(page, stack, items, { path, hasPassword = false, ...account } = {}) {
  const device = await (hasPassword ? newAccount : storedAccount)(stack.url, account);
  const ids = await addItems(device, items);
  await resumeAs(page, stack, device, path?.(ids));
  return { device, ids };
}

/** Opens the app in the session that `device` has now. */
export async function resumeAs(page, stack, device, path = '/vault') {
  const entries = {
    ...asDevice(device),
    'holdfast.resume': await wrapForResume(device.profile.api, device.accountKey),
    'holdfast.active-at': Date.now(),
  };
  const [name, value] = device.profile.cookie.split('=');
  await page.context().addCookies([{ name, value, url: stack.url, httpOnly: true, sameSite: 'Strict' }]);
  await withStorage(page, entries, async () => {
    // A remote that hangs holds up the load event.
    await page.goto(path, { waitUntil: 'commit' });
    await expect(button(page, 'Account menu')).toBeVisible();
  });
}

/** Answers the dialog that asks for the master password again. */
export async function prove(page, action, password = PASSWORD) {
  await field(dialog(page), 'Master password').fill(password);
  await button(dialog(page), action).click();
}

export async function addAuthenticatorApp(page) {
  await button(page, 'Add authenticator app').click();
  await prove(page, 'Continue');
  const secret = (await dialog(page).locator('.hf-secret').textContent()).replaceAll(' ', '');
  await field(page, 'Code from the app').fill(codeFrom(secret));
  await button(page, 'Add app').click();
  return secret;
}

/** Changing the password or the kit first asks whether someone else may have had it. */
export async function answerIntruderQuestion(page, answer = 'No') {
  await dialog(page)
    .getByRole('radio', { name: new RegExp(`^${answer},`) })
    .check();
  await button(dialog(page), 'Continue').click();
}

export async function fillPasswordChange(page, next) {
  await button(page, 'Change password').click();
  await answerIntruderQuestion(page);
  await fill(dialog(page), {
    'Current master password': PASSWORD,
    'New master password': next,
    'Confirm Password': next,
  });
}

/**
 * Fails requests until Retry is pressed. Were they let through any sooner, a refresh in the background could succeed and
 * take the button away.
 */
export async function failUntilRetry(page, url, fail = (route) => route.abort()) {
  const watch = () =>
    addEventListener('click', ({ target }) => (window.wasRetried ||= target.textContent === 'Retry'), true);
  await page.addInitScript(watch);
  await page.evaluate(watch);
  await page.route(url, async (route) => {
    const wasRetried = await page.evaluate(() => window.wasRetried).catch(() => false);
    await (wasRetried ? route.fallback() : fail(route));
  });
}

export async function downloadedBy(page, click) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return fs.readFileSync(await download.path(), 'utf8');
}

/** Answers the export dialog, and resolves to the file's bytes. */
export async function exportAs(page, format, passphrase) {
  await field(dialog(page), 'Format').selectOption(format);
  if (passphrase) await fill(dialog(page), { 'Passphrase for the file': passphrase, 'Confirm passphrase': passphrase });
  await prove(page, 'Export');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download Now').click()]);
  await dialog(page).getByText('Close', { exact: true }).click();
  return fs.readFileSync(await download.path());
}

export async function lock(page) {
  await button(page, 'Lock vault').click();
  await expect(heading(page, 'Your vault is locked')).toBeVisible();
}

export async function unlock(page, password = PASSWORD) {
  await field(page, 'Master password').fill(password);
  await button(page, 'Unlock').click();
  await expect(button(page, 'Account menu')).toBeVisible();
}

export async function signOut(page) {
  await button(page, 'Account menu').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
}

export async function saveForm(page, values) {
  await fill(dialog(page), values);
  await button(dialog(page), 'Save').click();
  await expect(dialog(page)).toHaveCount(0);
}

export async function addLogin(page, values) {
  await button(page, 'Add Password').first().click();
  await saveForm(page, { Username: 'ada', Password: 'x9$Lq!72mZp#vR4t', ...values });
}

export async function chooseAction(page, siteName, action) {
  await button(page, `Actions for ${siteName}`).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

/** Everything in the origin's storage, with binary values as Latin-1 text. */
export function readStorage(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const found = {
      local: { ...localStorage },
      session: { ...sessionStorage },
      caches: await caches.keys(),
      stores: {},
    };
    for (const { name } of await indexedDB.databases()) {
      const db = await done(indexedDB.open(name));
      for (const store of db.objectStoreNames) {
        const read = (method) => done(db.transaction(store).objectStore(store)[method]());
        found.stores[store] = [...(found.stores[store] ?? []), ...(await read('getAll'))];
        found[`${name} ${store}`] = await read('getAllKeys');
      }
      db.close();
    }
    const isBinary = (value) => value instanceof ArrayBuffer || ArrayBuffer.isView(value);
    return JSON.parse(
      JSON.stringify(found, (_, value) => (isBinary(value) ? new TextDecoder('latin1').decode(value) : value)),
    );
  });
}

/**
 * Resolves once the service worker of what the server now releases has taken over. Under Playwright's debugger, though
 * not without it, the old one can linger, and a page load during the hand-over can hang.
 */
export async function serviceWorkerUpdated(page) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const readState = () =>
    page.evaluate(async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      return (installing ?? waiting ?? active).state;
    });
  await expect.poll(readState, { timeout: 60_000 }).toMatch(/installed|activated/);
  if ((await readState()) === 'installed') {
    const session = await page.context().newCDPSession(page);
    await session.send('ServiceWorker.enable');
    await session.send('ServiceWorker.stopAllWorkers');
    await session.detach();
  }
  await expect.poll(readState, { timeout: 60_000 }).toBe('activated');
}

/** The server carries out the next POST to `url`, and the network is cut before its answer arrives. */
export async function loseAnswer(page, url) {
  let isLost = false;
  await page.route(url, async (route) => {
    if (isLost || route.request().method() !== 'POST') return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}
