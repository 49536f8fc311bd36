import { invitationIn, newAccount, PASSWORD } from '../support/client.ts';
import { startStack } from '../support/stack.ts';
import * as app from './actions.ts';
import { button, heading, link } from './actions.ts';
import { test as base, expect, SERVER_AWAY } from './fixtures.ts';
import { expectAccessible } from './accessibility.ts';

const test = base.extend({
  stack: [
    async ({ mode }, use) => {
      const stack = await startStack(mode, { HOLDFAST_SIGNUPS: 'invite' });
      await use(stack);
      await stack.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

const newLink = async (stack) => /^http\S+$/m.exec((await stack.command('invite')).output)[0];
const form = (page) => page.getByRole('form', { name: 'Create Account' });

async function submit(page, username) {
  await app.fill(form(page), { Username: username, Password: PASSWORD, 'Confirm Password': PASSWORD });
  await button(page, 'Create Account & Subscribe').click();
}

test('a link opens registration in an open tab, outlasts a reload and a lost answer, and works once @long', async ({
  page,
  newProfile,
  stack,
  complaints,
}) => {
  complaints.allow(...SERVER_AWAY);
  await page.goto('/');
  await expect(page.getByText('New accounts on this server are by invitation.')).toBeVisible();
  await page.getByRole('tab', { name: 'Create Account' }).click();
  await expect(page.getByText('ask whoever runs it for a link')).toBeVisible();

  const url = await newLink(stack);
  await page.goto(url.slice(0, -3));
  await expect(page.getByText('incomplete or damaged')).toBeVisible();
  await expectAccessible(page);
  await page.goto(`${url}.`);
  await expect(form(page)).toBeVisible();
  await link(page, 'Compare plans').click();
  await page.goto('/auth');
  await expect(page.getByText('You are invited')).toBeVisible();

  await page.route('**/api/register', async (route) => {
    const request = { method: 'POST', headers: { 'content-type': 'application/json' } };
    await fetch(route.request().url(), { ...request, body: route.request().postData() });
    await route.abort();
  });
  await submit(page, 'ada');
  await expect(heading(page, 'Dashboard')).toBeVisible({ timeout: 30_000 });
  expect(await page.evaluate(() => [location.hash, sessionStorage.length])).toEqual(['', 0]);

  const late = await newProfile();
  await late.goto(url);
  await expect(late.getByText('has been used already')).toBeVisible();
});

test('a suspension loses no unsent save, and a deletion leaves only the export @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(...SERVER_AWAY);
  const invitation = invitationIn(await newLink(stack));
  await newAccount(stack.url, { invitation, username: 'ben' });
  await app.signIn(page, 'ben');
  await page.route('**/api/vault**', (route) => route.abort());
  await app.addLogin(page, { 'Site Name': 'Unsent' });
  await stack.command('users', 'suspend', 'ben');
  await page.unrouteAll();

  await app.submitLogin(page, 'ben');
  await expect(app.toast(page)).toContainText('operator has suspended your account', { timeout: 20_000 });
  await stack.command('users', 'unsuspend', 'ben');
  await button(page, 'Login').click();
  await app.expectSynced(page);
  await expect(app.row(page, 'Unsent')).toBeVisible();

  await stack.command('users', 'delete', 'ben', '--yes');
  await page.reload();
  await expect(page.getByText('only they can reopen it')).toBeVisible();
  await expect(button(page, 'Undo and reopen')).toHaveCount(0);
  await expectAccessible(page);
});
