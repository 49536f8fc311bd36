import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { newDataDir, removeFolder } from '@holdfast/service-kit/testing';
import { changePassword } from '@holdfast/vault-core';
import { PASSWORD, signInElsewhere } from '../support/client.ts';
import * as app from './actions.ts';
import { button, field, heading, row } from './actions.ts';
import { expect, SERVER_AWAY, test } from './fixtures.ts';
import { expectAccessible } from './accessibility.ts';

const BANK = { siteName: 'Bank', username: 'ada', password: 'x9$Lq!72mZp#vR4t', totp: 'JBSWY3DPEHPK3PXP' };
const NEXT = 'another long master password';

const offlineKeyOf = (page) => page.evaluate(() => localStorage.getItem('holdfast.offline'));
const offlineRow = (page) => page.getByRole('listitem').filter({ hasText: 'Offline unlock' });
const UNREACHABLE = 'The server cannot be reached';

async function readyDevice(page, stack) {
  const signedIn = await app.signInWith(page, stack, [BANK, { siteName: 'Shop' }], {
    path: () => '/settings/security',
  });
  await expect(offlineRow(page).getByText('Ready')).toBeVisible({ timeout: 60_000 });
  return signedIn;
}

/** `fakeServer` answers on the server's port meanwhile. The server is back afterwards, whatever happens. */
async function whileStopped(stack, work, fakeServer) {
  await stack.stop();
  const server = fakeServer && http.createServer(fakeServer).listen(stack.port, '127.0.0.1');
  try {
    if (server) await once(server, 'listening');
    await work();
  } finally {
    server?.close().closeAllConnections();
    await stack.start(...stack.names);
  }
}

/** As after a restart of the device: nothing is left but what the site has stored. */
async function restartBrowser(page, to = '/vault') {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto(to);
}

async function signOutFully(page) {
  await Promise.all([page.waitForResponse('**/api/logout'), app.signOut(page)]);
  await expect(heading(page, 'Welcome back')).toBeVisible();
}

async function expectRefused(page, password) {
  await field(page, 'Master password').fill(password);
  await button(page, 'Unlock').click();
  await expect(page.getByText('That is not your master password.')).toBeVisible();
}

test.use({ serviceWorkers: 'allow' });
test.beforeEach(({ complaints }) => {
  test.slow();
  complaints.allow(...SERVER_AWAY);
});

test('with the server stopped, a known device starts, unlocks, works, and merges its edits later', async ({
  page,
  stack,
}) => {
  const { device, ids } = await readyDevice(page, stack);
  const { installabilityErrors } = await (
    await page.context().newCDPSession(page)
  ).send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await page.goto('about:blank');
  await page.context().clearCookies();
  await device.edit(ids[0], { notes: 'from elsewhere' });
  await device.sync();

  await whileStopped(stack, async () => {
    await restartBrowser(page);
    await expect(page.getByText(UNREACHABLE)).toBeVisible();
    await expectRefused(page, NEXT);
    await expectAccessible(page);
    await app.unlock(page);
    await expect(page.getByText('You are offline')).toBeVisible();
    await expectAccessible(page);
    await field(page, 'Search passwords').fill('ban');
    await expect(row(page, 'Shop')).toHaveCount(0);
    await button(row(page, 'Bank'), 'Copy password for Bank').click();
    await expect.poll(() => app.clipboard(page)).toBe(BANK.password);
    await row(page, 'Bank').getByText('Bank', { exact: true }).click();
    await expect(app.pane(page).getByText(/^\d{3} ?\d{3}$/)).toBeVisible();
    await page.keyboard.press('Escape');
    await app.chooseAction(page, 'Bank', 'Edit');
    await app.saveForm(page, { Username: 'edited offline' });

    await restartBrowser(page);
    await app.unlock(page);
    await expect(row(page, 'Bank')).toContainText('edited offline');
    await expect(button(page, 'Sync status: 1 unsent')).toBeVisible();
    await button(page, 'Export').click();
    expect(String(await app.exportAs(page, 'bitwarden'))).toContain('edited offline');
  });

  await expect(page.getByText('Sign in to sync')).toBeVisible();
  await expect(row(page, 'Bank')).toBeVisible();
  await button(page, 'Sign in').click();
  await app.unlock(page);
  await app.expectSynced(page);
  await device.sync();
  expect((await device.contents())[ids[0]]).toMatchObject({ username: 'edited offline', notes: 'from elsewhere' });
});

const FAKE_SERVERS = Object.entries({
  'a proxy that refuses the API': ({ url }, response) =>
    response.writeHead(url.startsWith('/api/') && !url.startsWith('/api/registry') ? 401 : 404).end('{"error":"Who?"}'),
  'a proxy’s error page': (_, response) =>
    response.writeHead(502, { 'content-type': 'text/html' }).end('<h1>Bad Gateway</h1>'),
  'a server that hangs': () => undefined,
});

for (const [what, fakeServer] of FAKE_SERVERS) {
  test(`${what} signs nobody out, and the session goes on afterwards @long`, async ({ page, stack }) => {
    const { device } = await readyDevice(page, stack);
    await app.link(page, 'Password Vault').click();
    await whileStopped(
      stack,
      async () => {
        await app.addLogin(page, { 'Site Name': 'In an open tab' });
        await restartBrowser(page);
        await app.unlock(page);
        await app.addLogin(page, { 'Site Name': 'After a reload' });
        await expect(button(page, /^Sync status: (2 unsent|Syncing)/)).toBeVisible();
      },
      fakeServer,
    );
    await app.expectSynced(page);
    await expect(page.getByText(/You are offline|Sign in to sync/)).toHaveCount(0);
    await page.reload();
    await expect(row(page, 'After a reload')).toBeVisible();
    await device.sync();
    expect(Object.keys(await device.contents())).toHaveLength(4);
  });
}

test('a vault that was opened offline locks when idle @long', async ({ page, stack }) => {
  await readyDevice(page, stack);
  await whileStopped(stack, async () => {
    await restartBrowser(page);
    await app.unlock(page);
    await page.evaluate(() => localStorage.setItem('holdfast.active-at', String(Date.now() - 16 * 60_000)));
    await expect(heading(page, 'Your vault is locked')).toBeVisible();
    await app.unlock(page);
  });
});

test('turning it off leaves nothing to guess against, and only the current password turns it on @long', async ({
  page,
  stack,
}) => {
  await readyDevice(page, stack);
  const toggle = page.getByRole('switch', { name: 'Offline unlock' });
  await toggle.click();
  await app.lock(page);
  await app.unlock(page);
  await app.expectSynced(page);
  await whileStopped(stack, async () => {
    await restartBrowser(page, '/settings/security');
    await expect(heading(page, 'Holdfast could not start')).toBeVisible();
    expect(await offlineKeyOf(page)).toBe('off');
  });

  await toggle.click();
  await app.prove(page, 'Turn on', NEXT);
  await expect(app.dialog(page)).toContainText('That is not your master password.');
  await expectAccessible(page);
  await app.prove(page, 'Turn on');
  await expect(offlineRow(page).getByText('Ready')).toBeVisible();

  await app.fillPasswordChange(page, NEXT);
  await button(app.dialog(page), 'Change password').click();
  await expect(app.dialog(page)).toHaveCount(0);
  await whileStopped(stack, async () => {
    await restartBrowser(page);
    await expectRefused(page, PASSWORD);
    await app.unlock(page, NEXT);
  });
  await app.expectSynced(page);
  await app.signOut(page);
  await expect.poll(() => offlineKeyOf(page)).toBeNull();
});

test('a device that was signed out from elsewhere loses its key when it next hears from the server @long', async ({
  page,
  stack,
}) => {
  const { device } = await readyDevice(page, stack);
  const other = await signInElsewhere(stack.url, device.user.username);
  await page.goto('about:blank');
  await changePassword(other.profile.api, other.accountKey, PASSWORD, NEXT);
  await whileStopped(stack, async () => {
    await restartBrowser(page);
    await app.unlock(page);
    await app.addLogin(page, { 'Site Name': 'Kept all the same' });
  });
  await expect(page.getByText('You were signed out').first()).toBeVisible();
  expect(await offlineKeyOf(page)).toBeNull();
  await app.signIn(page, device.user.username, { password: NEXT });
  await expect(row(page, 'Kept all the same')).toBeVisible();
});

test('a server that has lost the account leaves the device’s copy open to its owner @long', async ({ page, stack }) => {
  const { device } = await readyDevice(page, stack);
  await whileStopped(stack, () => {
    const [fresh, database] = [newDataDir(), path.join(stack.dataDir, 'database')];
    removeFolder(database);
    fs.renameSync(path.join(fresh, 'database'), database);
    removeFolder(fresh);
  });
  await app.signIn(page, device.user.username);
  await expect(row(page, 'Bank')).toBeVisible();
  await expect(page.getByText('This server does not have your account')).toBeVisible();

  await signOutFully(page);
  await app.register(page, { username: device.user.username, password: NEXT });
  await expect.poll(async () => JSON.parse(await offlineKeyOf(page))).toHaveLength(2);
  await signOutFully(page);
  await app.signIn(page, device.user.username);
  await button(page, 'Export now').click();
  expect(String(await app.exportAs(page, 'bitwarden'))).toContain(BANK.password);
});

test('a vault that waits for the server says so, and a lock or a sign-out meanwhile holds @long', async ({
  page,
  stack,
}) => {
  await readyDevice(page, stack);
  const session = () => page.evaluate(async () => (await (await fetch('/api/session')).json()).state);
  await whileStopped(stack, async () => {
    await restartBrowser(page);
    await expect(heading(page, 'Waiting for the server')).toBeVisible();
    await expectAccessible(page);
  });
  await expect(row(page, 'Bank')).toBeVisible();
  await whileStopped(stack, async () => {
    await restartBrowser(page);
    await button(page, 'Lock now').click();
    await expect(heading(page, 'Your vault is locked')).toBeVisible();
  });
  await expect.poll(session).toBe('locked');
  await whileStopped(stack, async () => {
    await button(page, 'Sign out').click();
    await expect(app.toast(page)).toContainText('Signed out on this device');
    expect(await offlineKeyOf(page)).toBeNull();
    await restartBrowser(page);
    await expect(heading(page, 'Welcome back')).toBeVisible();
  });
  await expect.poll(session).toBe('signed-out');
});

test('the remotes’ help opens with the server stopped and the vault locked @long', async ({ page, stack }) => {
  await readyDevice(page, stack);
  await whileStopped(stack, async () => {
    await restartBrowser(page, '/documentation?tab=security');
    await expect(app.link(page, 'Unlock')).toBeVisible();
    for (const name of ['Password health', 'Email accounts', 'VPN']) await expect(heading(page, name)).toBeVisible();
  });
});

test('the kept copy holds no answer about a user, and a file that decays in it is never run @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(/mf.vault/);
  await readyDevice(page, stack);
  const { remotes, files } = await (await fetch(`${stack.url}/api/registry/files`)).json();
  const kept = () =>
    page.evaluate(async () =>
      (await (await caches.open('holdfast-app')).keys()).map(({ url }) => new URL(url).pathname).sort(),
    );
  const all = [
    '/',
    '/kept-releases',
    ...files.map((file) => file.path).filter((path) => !/^\/remotes\/.*\.wasm$/.test(path)),
  ].sort();
  expect(await kept()).toEqual(all);

  await page.goto('/faq');
  await whileStopped(stack, async () => {
    await page.evaluate(
      async (entry) => {
        const cache = await caches.open('holdfast-app');
        const copy = await cache.match(entry, { ignoreVary: true });
        await cache.put(entry, new Response(`${await copy.text()};window.tampered = true`, copy));
      },
      remotes.find(({ name }) => name === 'mf-vault').entry,
    );
    await restartBrowser(page);
    await app.unlock(page);
    await expect(page.getByText('Password Vault is unavailable')).toBeVisible();
    expect(await page.evaluate(() => window.tampered)).toBeUndefined();
  });
  await app.expectSynced(page);
  await page.reload();
  await expect(row(page, 'Bank')).toBeVisible();
  await expect.poll(kept).toEqual(all);

  // The worker's own scripts, on which the browser checks no hash.
  await page.evaluate(async (url) => {
    const headers = { 'content-type': 'text/javascript' };
    await (await caches.open('holdfast-app')).put(url, new Response('throw 1', { headers }));
  }, page.workers()[0].url());
  await page.reload();
  await expect(row(page, 'Bank')).toBeVisible();
});
