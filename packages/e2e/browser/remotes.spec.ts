import * as app from './actions.ts';
import { button, heading } from './actions.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';

const UNAVAILABLE = 'Password Vault is unavailable';
const ENTRY = '**/remotes/mf-vault/entry.*.js';
const CHUNKS = /\/remotes\/mf-vault\/[0-9a-f]+\.js/;

const appending = (code) => async (route) => {
  const response = await route.fetch();
  await route.fulfill({ contentType: response.headers()['content-type'], body: `${await response.text()};${code}` });
};

const changingRemote = (change) => async (route) => {
  const { remotes } = await (await route.fetch()).json();
  await route.fulfill({
    json: { remotes: remotes.map((remote) => ({ ...remote, ...(remote.name === 'mf-vault' && change(remote)) })) },
  });
};

test.beforeEach(({ complaints }) => complaints.allow(FAILED_REQUEST, /integrity/, /mf.vault/));

for (const [fault, url, handler] of [
  ['a missing entry', ENTRY, (route) => route.fulfill({ status: 404 })],
  ['a tampered entry', ENTRY, appending('window.tampered = true')],
  ['a tampered chunk', CHUNKS, appending('window.tampered = true')],
  ['a tampered stylesheet', '**/remotes/mf-vault/*.css', appending('body { display: none }')],
]) {
  test(`${fault} is never used, the shell goes on, and Retry recovers`, async ({ page, stack }) => {
    await page.route(url, handler);
    await app.openWith(page, stack, [{ siteName: 'Bank' }]);
    await expect(heading(page, UNAVAILABLE)).toBeVisible();
    expect(await page.evaluate(() => window.tampered)).toBeUndefined();
    await app.expectSynced(page);
    await page.unroute(url);
    await button(page, 'Retry').click();
    await expect(app.row(page, 'Bank')).toBeVisible();
  });
}

for (const [fault, change, reason] of [
  ['no hash', { integrity: undefined }, 'without an integrity hash'],
  ['a hash that browsers would ignore', { integrity: 'md5-AAAA' }, 'without an integrity hash'],
  ['a need for a later platform', { requires: { platform: '^1.99.0', ui: '^1.0.0' } }, 'needs another version'],
]) {
  test(`a remote with ${fault} is not even fetched`, async ({ page, stack }) => {
    const fetched = [];
    page.on('request', (request) => request.url().includes('/remotes/') && fetched.push(request.url()));
    await page.route(
      '**/api/registry',
      changingRemote(() => change),
    );
    await app.openWith(page, stack, []);
    await expect(page.getByRole('alert')).toContainText(reason);
    expect(fetched).toEqual([]);
  });
}

test('a remote that hangs times out @long', async ({ page, stack }) => {
  await page.clock.install();
  await page.route(ENTRY, () => undefined);
  await app.openWith(page, stack, []);
  await expect(page.getByText('Loading Password Vault…')).toBeVisible();
  await page.clock.fastForward(15_000);
  await expect(page.getByRole('alert')).toContainText('It took too long to load.');
});

test('a page and a menu entry come from the registry alone @long', async ({ page, stack }) => {
  const added = ({ routes, menu }) => ({
    routes: [...routes, { path: '/bin', module: 'TrashPage', title: 'Bin' }],
    menu: [
      ...menu,
      { path: '/bin', label: 'Bin', icon: 'new', order: 5 },
      { path: '/bin2', label: 'Gated', icon: 'key', order: 6, feature: 'vpn' },
    ],
  });
  await page.route('**/api/registry', changingRemote(added));
  await app.openWith(page, stack, [], { plan: 'premium' });
  await expect(page.getByRole('navigation').getByRole('link')).toContainText(['Dashboard', 'Bin', 'Password Vault']);
  await expect(page.getByRole('link', { name: 'Gated' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Bin' }).click();
  await expect(page.getByText('The trash is empty.')).toBeVisible();
});

test('a tampered part of the shell stops it with a message', async ({ page }) => {
  const html = await (await page.request.get('/')).text();
  await page.route(
    (url) => url.pathname.endsWith('.js') && !html.includes(url.pathname),
    // The worker's script is among them, and has no `window`.
    appending('globalThis.tampered = true'),
  );
  await page.goto('/');
  await expect(heading(page, 'Holdfast could not load')).toBeVisible();
  expect(await page.evaluate(() => window.tampered)).toBeUndefined();
});

test('the policy stops markup, inline scripts and calls to other origins', async ({ page, stack, complaints }) => {
  complaints.allow(/Violation of|Content Security Policy|Trusted/);
  await page.goto('/');
  await expect(heading(page, 'Create your vault')).toBeVisible();
  const outcomes = await page.evaluate(async (otherOrigin) => {
    const attempts = [
      () => (document.createElement('div').innerHTML = '<img src=x>'),
      () => (document.createElement('script').textContent = 'window.ran = true'),
      () => (document.createElement('script').src = '/healthz'),
      () => fetch(otherOrigin, { mode: 'no-cors' }),
    ];
    return (await Promise.allSettled(attempts.map(async (attempt) => attempt()))).map(({ status }) => status);
  }, `http://127.0.0.1:${stack.port}/`);
  expect(outcomes).toEqual(['rejected', 'rejected', 'rejected', 'rejected']);
});
