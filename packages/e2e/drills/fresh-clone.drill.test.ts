import fs from 'node:fs';
import path from 'node:path';
import { freePort, launch, removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { chromium, expect as expectPage } from '@playwright/test';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import * as app from '../browser/actions.ts';
import { guideCommands } from '../outside/guide.ts';
import { cleanEnvironment, copyCheckout } from '../support/checkout.ts';
import { newAccount, signInElsewhere } from '../support/client.ts';

const SLOW = { timeout: 400_000 };
let top, clone, port, noNetwork;

beforeAll(async () => {
  top = tempFolder();
  clone = path.join(top, 'a clone');
  copyCheckout(clone);
  port = await freePort();
  noNetwork = {
    npm_config_registry: `http://127.0.0.1:${await freePort()}`,
    npm_config_cache: path.join(top, 'no-cache'),
  };
});
afterAll(() => removeFolder(top));

/** In a process group of its own, so that Ctrl-C can be sent as a terminal sends it. */
function npm(args, env) {
  const running = launch('npm', ['--silent', ...args], {
    cwd: clone,
    detached: true,
    env: { ...cleanEnvironment(), PORT: String(port), HOLDFAST_DATA_DIR: path.join(top, 'data'), ...env },
  });
  let hasExited = false;
  void running.exited.then(() => (hasExited = true));
  onTestFinished(() => void (hasExited || process.kill(-running.pid, 'SIGKILL')));
  return Object.assign(running, { interrupt: () => process.kill(-running.pid, 'SIGINT') && running.exited });
}

it('says in one line that a first start needs the network', SLOW, async () => {
  const start = npm(['start'], noNetwork);
  expect(await start.exited).toBe(1);
  expect(start.output.trim().split('\n').slice(1)).toEqual([
    expect.stringMatching(/^Cannot reach the npm registry\. Connect/),
  ]);
});

it('starts from nothing, stops on Ctrl-C, and starts again with no network and nothing to redo', SLOW, async () => {
  const url = `http://localhost:${port}`;
  const first = await npm(['start']).waitFor(new RegExp(`Holdfast is running at ${url}`), 380_000);
  expect(first.output).toMatch(
    /^Installing.*\nBuilding…\nOpening the data.*\nCreating the database…\nMigrating the database…\nHoldfast is running/,
  );
  const device = await newAccount(url);
  await device.add('Bank', { password: 'kept' });
  await device.sync();
  await first.interrupt();
  expect(first.output).toMatch(/Holdfast has stopped\.\n$/);

  const second = await npm(['start'], noNetwork).waitFor(/is running at/);
  expect(second.output).not.toMatch(/Installing|Building|Creating/);
  expect(await (await signInElsewhere(url, device.user.username)).contents()).toEqual(await device.contents());
  await second.interrupt();

  const version = npm(['run', 'holdfast', '--', '--version'], noNetwork);
  expect([await version.exited, version.output]).toEqual([0, expect.stringMatching(/^\d+\.\d+\.\d+\n$/)]);
});

async function openPage(at) {
  const browser = await chromium.launch({ executablePath: process.env.HOLDFAST_TEST_BROWSER });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ baseURL: `http://localhost:${at}` });
  const shows = (text) => expectPage(page.getByText(text)).toBeVisible({ timeout: 60_000 });
  await page.goto('/');
  await shows('Create your vault');
  await app.register(page);
  await shows('Recent Passwords');
  await page.evaluate(() => (window.wasNotReloaded = true));
  return { page, shows };
}

function edit(file, from, to) {
  const text = fs.readFileSync(path.join(clone, file), 'utf8');
  fs.writeFileSync(path.join(clone, file), text.replace(from, to));
  onTestFinished(() => fs.writeFileSync(path.join(clone, file), text));
}

it('shows edits to one remote against a running server, and leaves that server as it was', SLOW, async () => {
  const server = await npm(['start']).waitFor(/is running at/);
  const registry = async () => (await fetch(`http://localhost:${port}/api/registry`)).json();
  const [before, PORT] = [await registry(), String(await freePort())];
  const dev = npm(['run', 'dev', '--', 'mf-vault', '--server', `http://localhost:${port}`], { PORT });
  await dev.waitFor(/Hot reload is ready/, 380_000);
  const { page, shows } = await openPage(PORT);
  edit('mf-vault/src/widgets/recent-passwords.tsx', 'title="Recent Passwords"', 'title="Hello from one remote"');
  await shows('Hello from one remote');
  expect(await page.evaluate(() => window.wasNotReloaded)).toBe(true);
  await app.link(page, 'Security Center').click();
  await expectPage(app.heading(page, 'Security Center')).toBeVisible({ timeout: 60_000 });
  expect(await registry()).toEqual(before);
  await Promise.all([dev.interrupt(), server.interrupt()]);
});

it('shows edits to the shell and to a remote without a reload, and restarts the server', SLOW, async () => {
  const dev = await npm(['run', 'dev']).waitFor(/Hot reload is ready/, 380_000);
  const { page, shows } = await openPage(port);
  edit('shell-app/src/pages/dashboard-actions.tsx', 'Recover Password', 'Hello from the shell');
  await shows('Hello from the shell');
  edit('mf-vault/src/widgets/recent-passwords.tsx', 'title="Recent Passwords"', 'title="Hello from the remote"');
  await shows('Hello from the remote');
  expect(await page.evaluate(() => window.wasNotReloaded)).toBe(true);

  edit('packages/cli/src/server/commands/start.ts', "runUntilSignal('Holdfast'", "runUntilSignal('Edited'");
  await dev.waitFor(/Edited is running/);
  await dev.interrupt();
  await expect(fetch(`http://127.0.0.1:${port}/`)).rejects.toThrow();
});

it('follows the guide to a new remote in the workspace', SLOW, async () => {
  const server = await npm(['start']).waitFor(/is running at/, 380_000);
  const steps = guideCommands('In the workspace').map((line) => line.replace(':3000', `:${port}`).split(' ').slice(1));
  for (const step of steps.slice(0, -1)) {
    const running = npm(step);
    expect(await running.exited, running.output).toBe(0);
  }
  expect(fs.existsSync(path.join(clone, 'mf-notes/dist/remote.json'))).toBe(true);

  const PORT = String(await freePort());
  const dev = await npm(steps.at(-1), { PORT }).waitFor(/Hot reload is ready/, 380_000);
  const { shows } = await openPage(PORT);
  await shows('You have no notes yet.');
  await Promise.all([dev.interrupt(), server.interrupt()]);
});
