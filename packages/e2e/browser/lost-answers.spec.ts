import { PASSWORD, signInElsewhere } from '../support/client.ts';
import { codeFrom } from '../support/second-factor.ts';
import * as app from './actions.ts';
import { button, dialog, heading, link } from './actions.ts';
import { expect, SERVER_AWAY, test } from './fixtures.ts';
import { expectAccessible } from './accessibility.ts';

test.beforeEach(({ complaints }) => complaints.allow(...SERVER_AWAY));

/** The server gets the next such request, and the browser gets nothing of the answer, not even its cookie. */
async function loseAnswer(page, method, path, afterwards) {
  let isLost = false;
  await page.route(`**${path}`, async (route) => {
    const request = route.request();
    if (isLost || request.method() !== method) return route.fallback();
    isLost = true;
    const { cookie = '' } = await request.allHeaders();
    const body = request.postData();
    const headers = { cookie, ...(body && { 'content-type': 'application/json' }) };
    expect((await fetch(request.url(), { method, headers, body })).ok).toBe(true);
    await afterwards?.();
    return route.abort();
  });
}

const cutOff = (page) => page.route('**/api/**', (route) => route.abort());

async function openSecurity(page, stack) {
  const options = { path: () => '/settings/security', hasPassword: true };
  return (await app.openWith(page, stack, [{ siteName: 'Bank' }], options)).device.user.username;
}

async function shownCodes(page) {
  const codes = page.getByRole('list', { name: 'Backup codes' }).getByRole('listitem');
  await expect(codes).toHaveCount(10);
  return codes.allTextContents();
}

async function expectToSignIn(stack, username, code) {
  const pause = await signInElsewhere(stack.url, username).catch((error) => error);
  expect((await pause.answer({ code })).user.username).toBe(username);
}

test('an app whose answer is lost ends in backup codes that work, which only Done puts away @long', async ({
  page,
  stack,
}) => {
  const username = await openSecurity(page, stack);
  await loseAnswer(page, 'POST', '/api/second-factor/app');
  await app.addAuthenticatorApp(page);
  const codes = await shownCodes(page);
  await expect(app.toast(page)).toHaveText('Second factor added');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.mouse.click(5, 300);
  expect(await shownCodes(page)).toEqual(codes);
  await button(page, 'Done').click();
  await expectToSignIn(stack, username, codes[0]);

  await page.reload();
  await loseAnswer(page, 'POST', '/api/second-factor/backup-codes');
  await button(page, 'New codes').click();
  await expect(page.getByText('Save your backup codes')).toHaveCount(0);
  await app.prove(page, 'Make new codes');
  await expectToSignIn(stack, username, (await shownCodes(page))[0]);
});

test('a security key whose answer is lost ends in backup codes too @long', async ({ page, stack }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send('WebAuthn.enable');
  await browser.send('WebAuthn.addVirtualAuthenticator', { options: { protocol: 'ctap2', transport: 'usb' } });
  const username = await openSecurity(page, stack);
  await loseAnswer(page, 'POST', '/api/second-factor/key');
  await button(page, 'Add security key').click();
  await app.prove(page, 'Continue');
  await button(page, 'Add key').click();
  await expectToSignIn(stack, username, (await shownCodes(page))[0]);
});

test('if the server stays away, the outcome is called unknown, and the codes are offered later @long', async ({
  page,
  stack,
}) => {
  const username = await openSecurity(page, stack);
  await loseAnswer(page, 'POST', '/api/second-factor/app', () => cutOff(page));
  const secret = await app.addAuthenticatorApp(page);
  await expect(dialog(page)).toContainText('may or may not have been added', { timeout: 40_000 });
  await page.unrouteAll();
  await app.submitLogin(page, username);
  await app.fill(page, { Code: codeFrom(secret, 1) });
  await button(page, 'Verify').click();
  await expect(page.getByText('Save your backup codes')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Get backup codes').click();
  await app.prove(page, 'Make new codes');
  await expectToSignIn(stack, username, (await shownCodes(page))[0]);
  await button(page, 'Done').click();
  await expect(page.getByText('Save your backup codes')).toHaveCount(0);
});

test('a deletion says whether it happened, and a closed account can get help @long', async ({ page, stack }) => {
  await openSecurity(page, stack);
  await page.route('**/api/user', (route) =>
    route.request().method() === 'DELETE' ? route.abort() : route.fallback(),
  );
  await button(page, 'Delete account').click();
  await app.prove(page, 'Delete account');
  await expect(dialog(page)).toContainText('nothing has changed');
  await loseAnswer(page, 'DELETE', '/api/user');
  await app.prove(page, 'Delete account');
  await expect(heading(page, 'Your account is closed')).toBeVisible();

  for (const [name, title] of [
    ['Help', /Documentation/],
    ['Terms', /Terms of Service/],
    ['Privacy', /Privacy Policy/],
    ['Cookie Policy', /Cookie Policy/],
  ]) {
    await link(page.locator('.footer'), name).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
  await link(page, 'Your account').click();
  await link(page, 'Contact Support').click();
  await app.fill(page, { Email: 'ada@example.test', Subject: 'My account', Message: 'I closed it by mistake.' });
  await button(page, 'Send Message').click();
  await expect(app.toast(page)).toContainText('Message sent successfully');
});

test('a deletion that leaves the user needing a code says that it happened @long', async ({ page, stack }) => {
  await openSecurity(page, stack);
  await app.addAuthenticatorApp(page);
  await button(page, 'Done').click();
  await loseAnswer(page, 'DELETE', '/api/user');
  await button(page, 'Delete account').click();
  await app.prove(page, 'Delete account');
  await expect(app.toast(page)).toContainText('Your account is closedSign in to undo that');
  await expect(heading(page, 'Welcome back')).toBeVisible();
});

for (const [what, method, path] of [
  ['answer', 'POST', '/api/register'],
  ['next step', 'GET', '/api/session/key'],
]) {
  test(`a registration whose ${what} is lost opens the new vault @long`, async ({ page }) => {
    await loseAnswer(page, method, path);
    await app.register(page);
    await expect(app.toast(page)).toContainText('Registration Successful');
    await expect(page.getByText('Save your recovery kit')).toBeVisible();
  });
}

test('a registration of unknown outcome can be tried again, and is not told that its name is taken @long', async ({
  page,
}) => {
  await page.goto('/auth');
  await loseAnswer(page, 'POST', '/api/register', () => cutOff(page));
  await app.fill(page, { Username: crypto.randomUUID(), Password: PASSWORD, 'Confirm Password': PASSWORD });
  await button(page, 'Create Account & Subscribe').click();
  await expect(page.getByText('may or may not have been made')).toBeVisible({ timeout: 40_000 });
  await page.unrouteAll();
  await button(page, 'Create Account & Subscribe').click();
  await expect(heading(page, 'Dashboard')).toBeVisible();
});
