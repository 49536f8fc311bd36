import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { freePort, launch, removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { chromium, expect as expectPage } from '@playwright/test';
import { expect, it, onTestFinished } from 'vitest';
import * as app from '../browser/actions.ts';
import { installPackage } from '../outside/package.ts';
import { EICAR, writeFiles, zip } from '../support/antivirus-samples.ts';
import { cleanEnvironment, copyCheckout } from '../support/checkout.ts';
import { newAccount, PASSWORD } from '../support/client.ts';
import { ROOT } from '../support/stack.ts';

const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd, env: cleanEnvironment() });

/** Each installs into a folder, and resolves to the command's file. */
const INSTALLS = {
  'npm pack': installPackage,
  async 'a git URL'(top, folder) {
    const source = path.join(top, 'source');
    copyCheckout(source);
    const git = (...args) => run(source, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.test', ...args);
    for (const args of [['init'], ['add', '.'], ['commit', '--quiet', '--message=All']]) await git(...args);
    await run(top, 'npm', 'install', '--prefix', folder, `git+${pathToFileURL(source)}`);
    removeFolder(source);
    return path.join(folder, 'node_modules/.bin/holdfast');
  },
};

it.each(Object.keys(INSTALLS))('runs the whole product when installed from %s', { timeout: 900_000 }, async (kind) => {
  const top = tempFolder();
  onTestFinished(() => removeFolder(top));
  const [folder, home, port] = [path.join(top, 'installed here'), path.join(top, 'home'), await freePort()];
  const command = await INSTALLS[kind](top, folder);
  const installed = () => fs.readdirSync(folder, { recursive: true }).sort();
  const before = installed();
  expect(
    before.filter(
      (name) => /holdfast\/.*(\/src\/.*\.tsx?|\.test\.ts)$/.test(name) && !/pglite|remote-kit\/templates/.test(name),
    ),
  ).toEqual([]);

  fs.mkdirSync(home);
  const env = { PATH: cleanEnvironment().PATH, HOME: home, PORT: String(port), HOLDFAST_OFFLINE: '1' };
  const server = launch(command, ['start'], { cwd: home, env });
  onTestFinished(() => server.stop());
  await server.waitFor(/is running at/);

  const browser = await chromium.launch({ executablePath: process.env.HOLDFAST_TEST_BROWSER });
  onTestFinished(() => browser.close());
  const newPage = () => browser.newPage({ baseURL: `http://localhost:${port}` });
  const [page, other] = [await newPage(), await newPage()];
  await page.goto('/');
  const username = await app.register(page);
  await page.goto('/vault');
  await app.addLogin(page, { 'Site Name': 'Bank' });
  await app.expectSynced(page);
  await other.goto('/');
  await app.signIn(other, username);
  await expectPage(other.getByText('Bank').first()).toBeVisible({ timeout: 60_000 });

  const { remotes } = await (await fetch(`http://localhost:${port}/api/registry`)).json();
  expect(remotes.map(({ name }) => name).sort()).toEqual(fs.readdirSync(ROOT).filter((name) => name.startsWith('mf-')));
  for (const { entry } of remotes) expect((await fetch(`http://localhost:${port}${entry}`)).status).toBe(200);

  for (const build of ['chromium', 'firefox'])
    expect((await fetch(`http://localhost:${port}/api/extension/${build}`)).status).toBe(200);

  // The checks' thread and its WebAssembly must have been packed too.
  const { user } = await newAccount(`http://localhost:${port}`);
  const asUser = (...args) => launch(command, args, { cwd: home, env: { ...env, HOLDFAST_PASSWORD: PASSWORD } });
  expect(await asUser('login', user.username, '--server', `http://localhost:${port}`).exited).toBe(0);
  const scan = asUser('scan', writeFiles(path.join(home, 'Inbox'), { 'a.zip': await zip({ 'eicar.com': EICAR }) }));
  expect([await scan.exited, scan.output]).toEqual([1, expect.stringContaining('EICAR-Test-File')]);

  const create = asUser('remote', 'create', 'mf-notes');
  expect([await create.exited, create.output]).toEqual([0, expect.stringMatching(/^Created /)]);

  await server.stop();
  expect(fs.readdirSync(path.join(home, '.local/share/holdfast'))).toEqual(
    expect.arrayContaining(['database', 'secrets']),
  );
  expect(installed()).toEqual(before);
});
