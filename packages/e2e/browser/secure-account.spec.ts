import fs from 'node:fs';
import path from 'node:path';
import { PASSWORD, sampleLogins, seed, signInElsewhere } from '../support/client.ts';
import { NEW_PASSWORD } from '../support/securing.ts';
import { startStack } from '../support/stack.ts';
import * as app from './actions.ts';
import { button, dialog, heading, link, row } from './actions.ts';
import { expect, SERVER_AWAY, test } from './fixtures.ts';
import { expectAccessible } from './accessibility.ts';

const BANK = [{ siteName: 'Bank', password: 'the old secret' }];

const [RECOVERED, ABANDONED] = ['walrus ink tangent orbit', 'pelican gravel monsoon fiddle'];

const shownKey = async (page) => (await page.locator('.kit-key dd').textContent()).trim();

async function setNewPassword(page, current = PASSWORD, next = NEW_PASSWORD) {
  await app.fill(page, {
    'Current master password': current,
    'New master password': next,
    'Confirm Password': next,
  });
  await button(page, 'Sign everyone else out').click();
}

async function replaceKeys(page) {
  await page.getByRole('checkbox', { name: /I have put this kit/ }).check();
  await button(page, 'Replace my keys').click();
}

test('securing survives a reload and a cut line, and another device’s unsent save arrives @long', async ({
  newProfile,
  stack,
  recordingProxy,
  complaints,
}) => {
  complaints.allow(...SERVER_AWAY);
  const page = await newProfile({ baseURL: recordingProxy.url });
  const account = { email: 'owner@example.test', path: () => '/settings/security' };
  const { device } = await app.signInWith(page, stack, BANK, account);
  await seed(device, sampleLogins(1500));
  const { username } = device.user;
  const tab = await page.context().newPage();
  await tab.goto('/vault');
  const other = await newProfile();
  await app.signIn(other, username);
  await app.expectSynced(other);
  await other.context().route('**/api/vault**', (route) => route.abort());
  await app.addLogin(other, { 'Site Name': 'Aunt’s Wi-Fi' });

  await button(page, 'Change password').click();
  await expect(dialog(page).getByRole('radio', { checked: true })).toHaveCount(0);
  await expect(button(dialog(page), 'Continue')).toBeDisabled();
  await app.answerIntruderQuestion(page, 'Yes');
  await expect(page.getByRole('checkbox', { name: /owner@example.test/ })).not.toBeChecked();
  await page.getByRole('checkbox', { name: /owner@example.test/ }).check();
  await expectAccessible(page);
  await setNewPassword(page);
  const key = await shownKey(page);
  await expect(heading(other, 'Welcome back')).toBeVisible();
  await expect(tab.getByText('Finish securing your account')).toBeVisible();

  await page.reload();
  await button(page, 'Yes, go on').waitFor();
  await button(page, 'Yes, go on').click();
  await app.field(page, 'Your new master password').fill(NEW_PASSWORD);
  await button(page, 'Show my new kit').click();
  expect(await shownKey(page)).toBe(key);
  await expectAccessible(page);
  await app.expectLoaded(tab);
  recordingProxy.disconnect();
  await replaceKeys(page);
  await expect(page.getByRole('alert')).toContainText('Your new master password works either way');
  recordingProxy.reconnect();

  let writes = 0;
  await page.context().route('**/api/vault', (route) => (++writes > 1 ? route.abort() : route.fallback()));
  await replaceKeys(page);
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /^[1-9]\d?$/);
  await page.context().unrouteAll();
  await page.reload();
  await expect(heading(page, 'Your account is secured').or(page.getByText('Your keys were replaced on'))).toBeVisible();
  await app.expectSynced(tab);

  await other.context().unrouteAll();
  await app.signIn(other, username, { password: NEW_PASSWORD });
  await app.expectSynced(other);
  await expect(row(tab, 'Aunt’s Wi-Fi')).toBeVisible();
  await expect(other.getByText(/server’s copy of your vault/)).toHaveCount(0);

  // The offline key holds the new keys too.
  await tab.close();
  await page.context().route(/\/api\/(?!registry)/, (route) => route.abort());
  await page.goto('/vault');
  await app.unlock(page, NEW_PASSWORD);
  await expect(row(page, 'Aunt’s Wi-Fi')).toBeVisible();
});

test('a recovery offers securing, and a start that the user does not own to is made afresh @long', async ({
  page,
  newProfile,
  stack,
  complaints,
}) => {
  complaints.allow(...SERVER_AWAY);
  const { username } = (await app.openWith(page, stack, BANK, { path: () => '/' })).device.user;
  await link(page, 'Open recovery kit').click();
  const old = await shownKey(page);
  const other = await newProfile();
  await other.goto('/forgot-password');
  const passwords = { 'New master password': RECOVERED, 'Confirm Password': RECOVERED };
  await app.fill(other, { Username: username, 'Recovery key': old, ...passwords });
  await button(other, 'Set new password').click();
  await link(other, 'Secure my account').waitFor();
  await link(other, 'Secure my account').click();
  await setNewPassword(other, RECOVERED, ABANDONED);
  const abandoned = await shownKey(other);
  await other.reload();
  await button(other, 'No, or I am not sure').click();
  await setNewPassword(other, ABANDONED);
  expect([old, abandoned]).not.toContain(await shownKey(other));
  await replaceKeys(other);
  await expect(heading(other, 'Your account is secured')).toBeVisible();
  await expectAccessible(other);
});

test('after a restore, a browser opens with the newer password and puts its keys and edits back @long', async ({
  newProfile,
  complaints,
}) => {
  complaints.allow(...SERVER_AWAY);
  const stack = await startStack('embedded');
  try {
    const page = await newProfile({ baseURL: stack.url });
    const { username } = (await app.signInWith(page, stack, BANK)).device.user;
    const dump = path.join(stack.dataDir, 'before');
    expect((await stack.command('server', 'dump', dump)).code).toBe(0);
    await app.visit(page, '/secure-account');
    await setNewPassword(page);
    await replaceKeys(page);
    await link(page, 'Done').waitFor();
    await link(page, 'Done').click();
    await link(page, 'Password Vault').click();
    await app.addLogin(page, { 'Site Name': 'Since the dump' });
    await app.expectSynced(page);

    await stack.stop();
    fs.renameSync(path.join(stack.dataDir, 'database'), path.join(stack.dataDir, 'lost'));
    expect((await stack.command('server', 'restore', dump)).code).toBe(0);
    await stack.start('everything');

    await app.signIn(page, username, { password: NEW_PASSWORD });
    await expect(page.getByText('The server does not know this password')).toBeVisible();
    await expect(row(page, 'Since the dump')).toBeVisible();
    await app.submitLogin(page, username);
    await expect(heading(page, 'This device has newer keys')).toBeVisible();
    await expectAccessible(page);
    await app.field(page, 'Your new master password').fill(NEW_PASSWORD);
    await button(page, 'Put my keys back').click();
    await app.expectSynced(page);

    await expect(signInElsewhere(stack.url, username)).rejects.toMatchObject({ code: 'wrong-credentials' });
    const newcomer = await signInElsewhere(stack.url, username, NEW_PASSWORD);
    expect(newcomer.engine.status).toMatchObject({ problems: [], unresealed: 0 });
    expect(
      Object.values(await newcomer.contents())
        .map(({ siteName }) => siteName)
        .sort(),
    ).toEqual(['Bank', 'Since the dump']);
  } finally {
    await stack.remove();
  }
});
