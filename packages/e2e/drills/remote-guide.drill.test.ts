import fs from 'node:fs';
import path from 'node:path';
import { freePort } from '@holdfast/service-kit/testing';
import { chromium, expect as baseExpect } from '@playwright/test';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import * as app from '../browser/actions.ts';
import { guideCommands, writeGuideFiles } from '../outside/guide.ts';
import { openOutside } from '../outside/package.ts';
import { ROOT } from '../support/stack.ts';

const SLOW = { timeout: 300_000 };
const expectPage = baseExpect.configure({ timeout: 60_000 });
const script = (heading) => guideCommands(heading).join('\n');
let outside, server, browser, cwd;

beforeAll(async () => {
  outside = await openOutside();
  [server, browser] = await Promise.all([
    outside.startServer(),
    chromium.launch({ executablePath: process.env.HOLDFAST_TEST_BROWSER }),
    outside.run(script('Creating one')),
  ]);
  // Nothing may depend on the folder's name or place.
  cwd = path.join(outside.top, 'our repository');
  fs.renameSync(path.join(outside.top, 'mf-notes'), cwd);
  writeGuideFiles('Adding a widget', cwd);
}, 900_000);
afterAll(() => Promise.all([browser?.close(), outside?.remove()]));

const read = (file) => fs.readFileSync(path.join(cwd, file), 'utf8');
const edit = (file, from, to) => fs.writeFileSync(path.join(cwd, file), read(file).replace(from, to));
const panel = (page, name) => page.getByRole('region', { name, exact: true });
const released = async () => (await (await fetch(`${server.url}/api/registry`)).json()).remotes.map(({ name }) => name);

async function openDashboard(baseURL) {
  const page = await browser.newPage({ baseURL });
  onTestFinished(() => page.close());
  await app.openWith(page, server, [{ siteName: 'Bank', favorite: true }], { path: () => '/' });
  await expectPage(panel(page, 'Starred')).toContainText('Favorites in your vault: 1');
  return page;
}

it('hot-reloads a remote that the server has never seen, and keeps the state of its components', SLOW, async () => {
  const PORT = String(await freePort());
  const dev = outside.start(script('Working on one').replace('http://localhost:3000', server.url), {
    cwd,
    env: { PORT },
  });
  onTestFinished(() => dev.stop());
  await dev.waitFor(/Hot reload is ready/);
  const page = await openDashboard(`http://localhost:${PORT}`);
  await expectPage(panel(page, 'Recent Passwords')).toContainText('Bank');

  await app.button(page, 'Show names').click();
  edit('src/widgets/favorites.tsx', 'Favorites in your vault', 'Edited while running');
  onTestFinished(() => writeGuideFiles('Adding a widget', cwd));
  await expectPage(panel(page, 'Starred')).toContainText('Edited while running: 1');
  await expectPage(panel(page, 'Starred')).toContainText('Bank');

  await page.goto('/notes');
  await expectPage(app.heading(page, 'Notes')).toBeVisible();
  expect(await released()).not.toContain('mf-notes');

  const again = (url) => outside.run(`npm run dev -- --server ${url}`, { cwd, env: { PORT } });
  await expect(again(server.url)).rejects.toThrow(`Port ${PORT} is in use.`);
  await expect(again(`http://127.0.0.1:${await freePort()}`)).rejects.toThrow('No Holdfast answers at');
});

it('tests, builds and releases it, on the shell’s own React, platform and ui', SLOW, async () => {
  const [token] = /hfr_[\w-]{43}/.exec(await server.operator('holdfast remote token add mf-notes'));
  const steps = script('Releasing').replace('https://vault.example.com', server.url).replace('hfr_…', token);
  const output = await outside.run(steps, { cwd, env: { NO_COLOR: '1' } });
  expect(output).toMatch(/Tests +\d+ passed/);
  expect(output).toContain('mf-notes serves release 1.');
  // A copy of React's renderer, antd or the platform's schemas would be several times this.
  expect(JSON.parse(read('dist/remote.json')).files.reduce((sum, { size }) => sum + size, 0)).toBeLessThan(60_000);

  const page = await openDashboard(server.url);
  await app.link(panel(page, 'Notes'), 'Write a note').click();
  await app.field(page, 'New note').fill('Door code\n4711');
  await app.button(page, 'Add note').click();
  await expectPage(app.field(page, 'New note')).toHaveValue('');
  await app.link(panel(page, 'Your notes'), 'Door code').click();
  await expectPage(app.pane(page)).toContainText('Door code');
  await app.link(page, 'Dashboard').click();
  await expectPage(panel(page, 'Notes')).toContainText('Door code');
});

it('updates an earlier kit, and then has real types and a service-kit that runs on plain Node', SLOW, async () => {
  const [ui] = /vendor\/holdfast-ui-.*\.tgz/.exec(read('package.json'));
  const earlier = 'vendor/holdfast-ui-1.0.0-00000000.tgz';
  fs.renameSync(path.join(cwd, ui), path.join(cwd, earlier));
  edit('package.json', ui, earlier);
  edit('package.json', '"dependencies": {', '"dependencies": { "@holdfast/service-kit": "*",');
  await outside.run(script("Holdfast's packages"), { cwd });
  expect([earlier, ui].map((file) => fs.existsSync(path.join(cwd, file)))).toEqual([false, true]);
  expect(read('package-lock.json')).not.toContain(ROOT);

  // A type that had decayed to `any` would leave its @ts-expect-error unused, which fails.
  fs.writeFileSync(
    path.join(cwd, 'src/shared/types.tsx'),
    `import { registryRoutes } from '@holdfast/contracts';
    import type { Platform } from '@holdfast/platform';
    import { defineService } from '@holdfast/service-kit';
    import { Button } from '@holdfast/ui';
    import { remoteConfig } from '@holdfast/web-build';
    declare const platform: Platform;
    // @ts-expect-error
    void platform.vault.add({ type: 'note', siteName: 1 });
    // @ts-expect-error
    void platform.api(registryRoutes.getRegistry, {}).then(({ remotes }) => remotes[0]?.nothing);
    // @ts-expect-error
    void (<Button type="nothing" />);
    // @ts-expect-error
    defineService(1);
    // @ts-expect-error
    remoteConfig({ name: 1 });`,
  );
  const load = `import('@holdfast/service-kit').then(({ defineService }) => console.log(typeof defineService))`;
  expect(await outside.run(`node_modules/.bin/tsc && node --eval "${load}"`, { cwd })).toBe('function\n');
});
