import { codeFrom } from '../support/second-factor.ts';
import * as app from './actions.ts';
import { button, dialog, field, heading, row } from './actions.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';
import { expectAccessible } from './accessibility.ts';

async function openSecurity(page, stack) {
  const { device } = await app.signInWith(page, stack, [{ siteName: 'Bank' }], { path: () => '/settings/security' });
  return device.user.username;
}

async function takeBackupCodes(page) {
  const text = await app.downloadedBy(page, () => button(dialog(page), 'Download').click());
  const codes = await dialog(page).getByRole('listitem').allTextContents();
  expect(codes).toHaveLength(10);
  expect(text).toContain(codes.join('\n'));
  await expectAccessible(page);
  await button(page, 'Done').click();
  return codes;
}

async function signInAgain(page, username) {
  await app.signOut(page);
  await expect.poll(async () => (await (await page.request.get('/api/session')).json()).state).toBe('signed-out');
  await app.submitLogin(page, username);
  await expect(heading(page, 'Two-factor authentication')).toBeVisible();
}

async function verify(page, code) {
  await field(page, 'Code').fill(code);
  await button(page, 'Verify').click();
}

test('signing in with an authenticator app, and with a backup code once', async ({ page, stack, complaints }) => {
  complaints.allow(FAILED_REQUEST);
  const username = await openSecurity(page, stack);
  await button(page, 'Add authenticator app').click();
  await app.prove(page, 'Continue', 'not the password');
  await expect(dialog(page).getByRole('alert')).toHaveText('That is not your master password.');
  await app.prove(page, 'Continue');
  const secret = (await dialog(page).locator('.hf-secret').textContent()).replaceAll(' ', '');
  await expectAccessible(page);
  await field(page, 'Code from the app').fill(codeFrom(secret));
  await button(page, 'Add app').click();
  const [backupCode] = await takeBackupCodes(page);
  await app.lock(page);
  await app.unlock(page);

  await signInAgain(page, username);
  await verify(page, codeFrom(secret, 9));
  await expect(page.getByRole('alert')).toHaveText('That code is wrong, or has been used already.');
  await expectAccessible(page);
  await verify(page, codeFrom(secret, 1));
  await expect(row(page, 'Bank')).toBeVisible();

  await signInAgain(page, username);
  await verify(page, backupCode);
  await expect(row(page, 'Bank')).toBeVisible();
  await signInAgain(page, username);
  await verify(page, backupCode);
  await expect(page.getByRole('alert')).toContainText('used already');
});

test('signing in with a security key, whose answer cannot be replayed @both-ways @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const browser = await page.context().newCDPSession(page);
  await browser.send('WebAuthn.enable');
  await browser.send('WebAuthn.addVirtualAuthenticator', { options: { protocol: 'ctap2', transport: 'usb' } });
  const username = await openSecurity(page, stack);
  await button(page, 'Add security key').click();
  await app.prove(page, 'Continue');
  await field(dialog(page), 'Name').fill('Blue key');
  await button(page, 'Add key').click();
  await takeBackupCodes(page);

  await signInAgain(page, username);
  const sending = page.waitForRequest('**/api/login/continue');
  await button(page, 'Use security key').click();
  const recorded = (await sending).postDataJSON();
  await expect(row(page, 'Bank')).toBeVisible();

  const pausing = page.waitForResponse('**/api/login');
  await signInAgain(page, username);
  const replay = async (ticket) =>
    (await (await page.request.post('/api/login/continue', { data: { ...recorded, ticket } })).json()).code;
  expect([await replay(recorded.ticket), await replay((await (await pausing).json()).ticket)]).toEqual([
    'sign-in-expired',
    'wrong-code',
  ]);

  await button(page, 'Use security key').click();
  await app.link(page, 'Settings').click();
  await page.getByRole('tab', { name: 'Security' }).click();
  await button(page, 'Remove Blue key').click();
  await app.prove(page, 'Remove');
  await expect(page.getByRole('region', { name: 'Two-factor authentication' })).toContainText('Off');
});
