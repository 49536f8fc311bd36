import fs from 'node:fs';
import path from 'node:path';
import { startStack } from '../support/stack.ts';
import { readExport } from '@holdfast/formats';
import * as app from './actions.ts';
import { button, dialog, heading, link, row, toast } from './actions.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';
import { expectAccessible } from './accessibility.ts';

const NEXT = 'walrus ink tangent orbit';
const BANK = [{ siteName: 'Bank', password: 'the old secret' }];

async function saveKit(page) {
  const text = await app.downloadedBy(page, () => button(page, 'Download').click());
  await page.getByRole('checkbox').check();
  await button(page, 'Confirm it is saved').click();
  await expect(heading(page, 'Dashboard')).toBeVisible();
  await expect(link(page, 'Open recovery kit')).toHaveCount(0);
  return /^Recovery key: (.+)$/m.exec(text)[1];
}

async function recoverWith(page, Username, key) {
  await app.fill(page, { Username, 'Recovery key': key, 'New master password': NEXT, 'Confirm Password': NEXT });
  await button(page, 'Set new password').click();
}

async function expectOldItem(page) {
  await link(page, 'Password Vault').click();
  await app.chooseAction(page, 'Bank', 'Copy Password');
  await expect.poll(() => app.clipboard(page)).toBe('the old secret');
}

test('a kit is saved and replaced, and recovers a forgotten password', async ({
  page,
  newProfile,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const { username } = (await app.openWith(page, stack, BANK, { hasPassword: true, path: () => '/' })).device.user;
  await link(page, 'Open recovery kit').click();
  await expect(button(page, 'Print')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Your recovery kit' })).toContainText(username);
  await page.emulateMedia({ media: 'screen' });
  const old = await saveKit(page);

  await page.goto('/recovery-kit');
  await button(page, 'Replace key').click();
  await app.answerIntruderQuestion(page);
  await app.prove(page, 'Make a new key');
  await expect(page.getByText('This is your new key')).toBeVisible();
  const tab = await page.context().newPage();
  await tab.goto('/recovery-kit');
  await button(tab, 'Discard new key').click();
  await app.prove(tab, 'Discard');
  await expect(page.getByRole('region', { name: 'Your recovery kit' })).toHaveCount(0);
  await tab.close();
  await button(page, 'Replace key').click();
  await app.answerIntruderQuestion(page);
  await app.prove(page, 'Make a new key');
  const key = await saveKit(page);

  const other = await newProfile();
  await other.goto('/');
  await other.getByRole('tab', { name: 'Login' }).click();
  await link(other, 'Forgot password?').click();
  await expect(other.getByText('Nobody else can recover your vault')).toBeVisible();
  await recoverWith(other, username, old);
  await expect(other.getByRole('alert')).toHaveText('That recovery key does not open an account with that username.');
  await recoverWith(other, username, key.toLowerCase().replaceAll('-', ' '));
  await expectOldItem(other);
  await expect(heading(page, 'Welcome back')).toBeVisible();
  await app.lock(other);
  await app.unlock(other, NEXT);
});

test('after the server’s secret is reset, a kit brings the vault back @both-ways @long', async ({
  newProfile,
  mode,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const stack = await startStack(mode);
  try {
    const before = await newProfile({ baseURL: stack.url });
    const { username } = (await app.openWith(before, stack, BANK, { hasPassword: true, path: () => '/' })).device.user;
    await link(before, 'Open recovery kit').click();
    const key = await saveKit(before);
    await before.close();

    const part = mode === 'embedded' ? 'everything' : 'account';
    const secret = path.join(stack.dataDir, 'secrets', 'opaque-secret');
    await stack.signal(part, 'SIGTERM');
    expect(await stack.command('server', 'reset-secret', '--yes')).toMatchObject({
      code: 1,
      output: expect.stringMatching(/is the right secret/),
    });
    fs.rmSync(secret);
    expect(await stack.command('server', 'reset-secret')).toMatchObject({
      code: 2,
      output: expect.stringMatching(/1 account .* --yes/),
    });
    expect(fs.existsSync(secret)).toBe(false);
    expect((await stack.command('server', 'reset-secret', '--yes')).code).toBe(0);
    await stack.start(part);

    const page = await newProfile({ baseURL: stack.url });
    await app.submitLogin(page, username);
    await expect(toast(page)).toContainText('Login Failed');
    await link(page, 'set a password with your recovery kit').click();
    await expect(heading(page, 'Recover your account')).toBeVisible();
    await recoverWith(page, username, key);
    await expectOldItem(page);
    await page.reload();
    await app.lock(page);
    await expect(page.getByText('This server was reset')).toHaveCount(0);
    await app.unlock(page, NEXT);
  } finally {
    await stack.remove();
  }
});

test('changing the master password keeps this browser’s tabs open, also across a reload @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  await app.signInWith(page, stack, BANK, { path: () => '/settings/security' });
  const tab = await page.context().newPage();
  await tab.goto('/vault');
  await app.expectSynced(tab);
  await app.fillPasswordChange(page, NEXT);
  await expectAccessible(page);
  await button(dialog(page), 'Change password').click();
  await expect(toast(page)).toContainText('Master password changed');
  await app.addLogin(tab, { 'Site Name': 'Afterwards' });
  await app.expectSynced(tab);
  await page.goto('/vault');
  await expect(row(page, 'Afterwards')).toBeVisible();
  await app.lock(page);
  await app.unlock(page, NEXT);
});

test('the name, address and auto-lock time are saved and obeyed @long', async ({ page, stack }) => {
  await page.clock.install();
  await app.openWith(page, stack, [], { hasPassword: true, path: () => '/settings' });
  await app.fill(page, { 'Full Name': 'Ada <b>', Email: 'nope' });
  await button(page, 'Save profile').click();
  await expect(page.getByRole('alert')).toHaveText('Please enter a valid email');
  await app.fill(page, { Email: 'ada@example.test' });
  await button(page, 'Save profile').click();
  await app.prove(page, 'Change address');
  await expect(page.getByRole('complementary')).toContainText('Ada <b>ada@example.test');

  await app.field(page, 'Auto-lock time').selectOption('1 hour');
  await expect(toast(page)).toContainText('Auto-lock time saved');
  await app.expectLoaded(page);
  await page.clock.fastForward('50:00');
  await page.reload();
  await expect(app.field(page, 'Auto-lock time')).toHaveValue('60');
  await page.clock.fastForward('11:00');
  await expect(heading(page, 'Your vault is locked')).toBeVisible();
});

test('a deleted account offers only to undo or export @long', async ({ page, newProfile, stack, complaints }) => {
  complaints.allow(FAILED_REQUEST);
  const { device } = await app.openWith(page, stack, BANK, { hasPassword: true, path: () => '/settings/security' });
  await button(page, 'Delete account').click();
  await app.prove(page, 'Delete account');
  await expect(heading(page, 'Your account is closed')).toBeVisible();

  const other = await newProfile();
  await app.submitLogin(other, device.user.username);
  await expect(heading(other, 'Your account is closed')).toBeVisible();
  await expect(other.getByRole('main').getByRole('button')).toHaveText(['Undo and reopen', 'Export', 'Sign out']);
  await expectAccessible(other);
  await button(other, 'Export').click();
  const file = await readExport(new Uint8Array(await app.exportAs(other, 'holdfast', 'a passphrase')), {
    passphrase: 'a passphrase',
  });
  expect(file.entries).toMatchObject([{ item: BANK[0] }]);

  await button(other, 'Undo and reopen').click();
  await expect(row(other, 'Bank')).toBeVisible();
  await link(page, 'Security Alerts').click();
  await expect(heading(page, 'Vault exported')).toBeVisible();
});
