import fs from 'node:fs';
import path from 'node:path';
import { registryRoutes } from '@holdfast/contracts';
import { inFull, launch, removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { exitedWith } from '../support/command.ts';
import { REMOTES } from '../support/releases.ts';
import { holdfast, ROOT, startStack } from '../support/stack.ts';
import * as app from './actions.ts';
import { heading } from './actions.ts';
import { expect, FAILED_REQUEST, SERVER_AWAY, test } from './fixtures.ts';

const buildOf = (folder) => JSON.parse(fs.readFileSync(path.join(folder, 'dist/remote.json'), 'utf8'));
const open = (page, label) => page.getByRole('navigation').getByRole('link', { name: label }).first().click();

/** Builds a copy of the vault's remote, in which the trash says something else. */
async function buildSaying(top, words) {
  const folder = path.join(top, words);
  for (const name of ['src', 'package.json', 'rspack.config.js'])
    fs.cpSync(path.join(ROOT, 'mf-vault', name), path.join(folder, name), { recursive: true });
  fs.symlinkSync(path.join(ROOT, 'mf-vault/node_modules'), path.join(folder, 'node_modules'));
  const page = path.join(folder, 'src/pages/trash-page.tsx');
  fs.writeFileSync(page, fs.readFileSync(page, 'utf8').replace('The trash is empty.', words));
  const build = launch(process.execPath, ['node_modules/@rspack/cli/bin/rspack.js', 'build'], { cwd: folder });
  expect(await build.exited, build.output).toBe(0);
  return folder;
}

test('a release changes its own page on every gateway, a rollback undoes it, and open tabs go on @apart @drill', async ({
  newProfile,
  complaints,
}) => {
  complaints.allow(...SERVER_AWAY);
  test.setTimeout(300_000);
  const [top, stack] = [tempFolder(), await startStack('distributed', {}, { replicas: ['gateway 2'] })];
  try {
    const other = `http://localhost:${stack.ports['gateway 2']}`;
    const [token] = /hfr_\S+/.exec((await stack.command('remote', 'token', 'add', 'mf-vault')).output);
    async function team(...args) {
      const command = holdfast(['remote', ...args], { HOLDFAST_SERVER_URL: stack.url, HOLDFAST_RELEASE_TOKEN: token });
      return { code: await command.exited, output: command.output };
    }
    /** What the other gateway gives a browser, but for this remote. */
    async function everythingElse() {
      const { remotes } = await (await fetch(`${other}/api/registry`)).json();
      const html = (await (await fetch(other)).text()).replace(/nonce="[^"]+"/, '');
      return { html, remotes: remotes.filter(({ name }) => name !== 'mf-vault') };
    }
    const first = await newProfile({ baseURL: other, serviceWorkers: 'allow' });
    const { device } = await app.signInWith(first, stack, [{ siteName: 'Bank' }]);
    async function newTab() {
      const tab = await first.context().newPage();
      await tab.goto('/vault');
      await expect(app.row(tab, 'Bank')).toBeVisible();
      await app.serviceWorkerUpdated(tab);
      return tab;
    }
    async function expectTrash(tab, words) {
      await app.button(tab, 'Trash').click();
      await expect(tab.getByText(words)).toBeVisible();
    }
    await expect(app.row(first, 'Bank')).toBeVisible();
    const before = await everythingElse();
    /** The service worker's copy follows the server's. */
    async function expectOffline(words) {
      await stack.signal('gateway 2', 'SIGKILL');
      const tab = await first.context().newPage();
      await tab.goto('/vault');
      await app.unlock(tab);
      await expectTrash(tab, words);
      await tab.close();
      await stack.start('gateway 2');
    }
    await expect.poll(() => first.evaluate(() => localStorage.getItem('holdfast.offline'))).not.toBeNull();

    expect(await team('publish', await buildSaying(top, 'One'))).toEqual(exitedWith(0, 'serves release 1'));
    const second = await newTab();
    expect(await team('publish', await buildSaying(top, 'Two'), '--preview')).toEqual(exitedWith(0, '2 is staged'));
    const [code] = /hfp_\w+/.exec((await team('preview', 'invite', 'mf-vault')).output);
    await device.profile.api(registryRoutes.joinPreview, { body: { code } });
    await expectTrash(await newTab(), /^Two$/);
    expect(await team('promote', 'mf-vault')).toEqual(exitedWith(0, 'serves release 2'));
    const third = await newTab();
    await expectTrash(await newTab(), /^Two$/);
    expect(await everythingElse()).toEqual(before);
    await expectOffline(/^Two$/);

    expect(await team('rollback', 'mf-vault')).toEqual(exitedWith(0, 'serves release 1'));
    await expectTrash(await newTab(), /^One$/);
    await expectOffline(/^One$/);
    expect(await team('rollback', 'mf-vault')).toEqual(exitedWith(0, 'serves the bundled build'));
    await expectTrash(await newTab(), 'The trash is empty.');

    // None of these had fetched its trash page yet.
    await team('disable', 'mf-vault');
    await expectTrash(first, 'The trash is empty.');
    await expectTrash(second, /^One$/);
    await expectTrash(third, /^Two$/);
    await first.goto('/');
    await expect(first.getByRole('navigation').getByRole('link', { name: 'Security Center' })).toBeVisible();
    await expect(first.getByRole('navigation').getByRole('link', { name: 'Password Vault' })).toHaveCount(0);
    await first.context().close();
  } finally {
    await stack.remove();
    removeFolder(top);
  }
});

const builds = REMOTES.map((name) => buildOf(path.join(ROOT, name)));

/** A listing whose hash is right, for an entry whose modules throw as they are drawn, so many times. */
async function throwing(page, { name, entry }, times = Infinity) {
  const draw = `if ((globalThis.drawn = (globalThis.drawn ?? 0) + 1) <= ${times}) throw new Error('${name} is broken'); return 'Drawn after all';`;
  const body = `globalThis.${name.replaceAll('-', '_')} = { init() {}, get: async () => () => ({ default() { ${draw} } }) };`;
  const integrity = `sha384-${Buffer.from(await crypto.subtle.digest('SHA-384', Buffer.from(body))).toString('base64')}`;
  await page.route(`**${entry}`, (route) => route.fulfill({ contentType: 'text/javascript', body }));
  await page.route('**/api/registry', async (route) => {
    const { remotes } = await (await route.fetch()).json();
    await route.fulfill({
      json: { remotes: remotes.map((each) => (each.name === name ? { ...each, integrity } : each)) },
    });
  });
}

const answering =
  (handler) =>
  (page, { entry }) =>
    page.route(`**${entry}`, handler);
const FAULTS = [
  ['missing', answering((route) => route.fulfill({ status: 404 })), /could not be downloaded/],
  ['hanging', answering(() => undefined), /^Loading|took too long/],
  ['throwing', throwing, /stopped with an error/],
  [
    'tampered with',
    answering(async (route) => {
      const body = `${await (await route.fetch()).text()};window.tampered = true`;
      await route.fulfill({ contentType: 'text/javascript', body });
    }),
    /arrived damaged or altered/,
  ],
];

// The shell treats all remotes alike, so the short form breaks the one that most pages draw on.
for (const broken of inFull(
  builds,
  builds.filter(({ name }) => name === 'mf-vault'),
)) {
  test(`with ${broken.name} missing, hanging, throwing or tampered with, the rest works`, async ({
    page,
    stack,
    complaints,
  }) => {
    complaints.allow(FAILED_REQUEST, /integrity/, new RegExp(broken.name.replaceAll('-', '.')));
    await app.openWith(page, stack, [{ siteName: 'Bank' }], { path: () => '/settings' });
    for (const [fault, arrange, says] of FAULTS) {
      await test.step(fault, async () => {
        await page.unrouteAll({ behavior: 'ignoreErrors' });
        await arrange(page, broken);
        await page.goto('/');
        await expect(heading(page, 'Dashboard')).toBeVisible();
        await open(page, broken.menu[0].label);
        // The dashboard's cards from the same remote say the same words, and stay until the page is drawn.
        await expect(heading(page, 'Dashboard')).toBeHidden();
        await expect(page.getByRole('main').getByText(says)).toBeVisible();
        for (const { menu } of builds.filter((each) => each !== broken)) {
          await open(page, menu[0].label);
          await expect(page.getByRole('heading', { level: 1, name: menu[0].label })).toBeVisible();
          if (menu[0].path === '/vault') await expect(app.row(page, 'Bank')).toBeVisible();
        }
        await app.expectSynced(page);
        expect(await page.evaluate(() => window.tampered)).toBeUndefined();
      });
    }
  });
}

test('an error that React recovers from is logged as the remote’s own @long', async ({ page, stack, complaints }) => {
  complaints.allow(/mf-vault is broken/);
  await throwing(page, buildOf(path.join(ROOT, 'mf-vault')), 1);
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  await app.openWith(page, stack, []);
  await expect(page.getByRole('main').getByText('Drawn after all')).toBeVisible();
  await expect.poll(() => logged).toContainEqual(expect.stringContaining('mf-vault is broken'));
});
