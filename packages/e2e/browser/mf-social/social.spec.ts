import * as app from '../actions.ts';
import { button, dialog, field, link, toast } from '../actions.ts';
import { expect, FAILED_REQUEST, test } from '../fixtures.ts';
import { expectAccessible } from '../accessibility.ts';

const [SHARED, STRONG] = ['x9$Lq!72mZp#vR4t', 'hT7!qv2-Lm9@xRk4'];
const AT_PAGE = { path: () => '/social-media' };
const card = (page, name) => page.getByRole('article', { name, exact: true });
const figure = (page, name) => page.getByRole('group', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name });
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const openIssues = (page) => page.getByRole('list', { name: 'Open issues' }).getByRole('listitem');
const markedIssues = (page) => page.getByRole('list', { name: 'Marked issues' }).getByRole('listitem');
const expectToast = (page, text) => expect(toast(page).filter({ hasText: text }).first()).toBeVisible();
const at = (url) => [{ id: 'a1b2c3d4', url }];

async function startConnecting(page, platform, values) {
  await tab(page, 'Connect New Account').click();
  await radio(page, platform).check();
  await app.fill(page, values);
}

async function connect(page, name) {
  await button(page, 'Connect Account').click();
  await expect(card(page, name)).toContainText('Not checked');
}

test('accounts are connected, scanned offline, and cleared by a change in the vault', async ({ page, stack }) => {
  await app.openWith(
    page,
    stack,
    [
      { siteName: 'Work X', urls: at('https://twitter.com'), username: 'acme', password: SHARED },
      { siteName: 'X', urls: at('https://x.com/login'), username: 'Ada_L', password: 'password1' },
      { siteName: 'Photos', username: 'ada', password: SHARED },
    ],
    AT_PAGE,
  );
  await expect(figure(page, 'Last Scan')).toContainText('Never');
  await expect(button(page, 'Scan All Accounts')).toBeDisabled();

  await button(page, 'Connect an Account').click();
  await app.fill(page, { Username: 'https://mobile.twitter.com/Ada_L?s=21', 'Email (optional)': 'ada@example.test' });
  await expect(page.getByRole('alert')).toHaveText('That address is on Twitter, not Facebook.');
  await button(page, 'Switch to Twitter').click();
  await expect(radio(page, 'X Ada_L')).toBeChecked();
  await expectAccessible(page);
  await connect(page, 'Twitter @Ada_L');
  await expectToast(page, 'Account Connected');
  await startConnecting(page, 'Instagram', { Username: '@ada.l', 'Search your vault': 'phot' });
  await radio(page, 'Photos ada').check();
  await connect(page, 'Instagram @ada.l');
  await expect(figure(page, 'Risk Score')).toHaveText('Risk ScoreNot checked');

  const twitter = card(page, 'Twitter @Ada_L');
  await button(page, 'Scan All Accounts').click();
  await expectToast(page, /All Accounts Scanned.*Found 3 new issues\. Only 6 of 12 checks ran\./);
  await expect(figure(page, 'Risk Score')).toContainText(/100% High RiskPartly checked.*6 of 12 checks ran/);
  await expect(figure(page, 'Connected Accounts')).toContainText('3 active issues');
  await expect(twitter).toContainText(/Password strengthRated weak.*Data breachesNot checked .*source/);
  await expect(button(twitter, 'Retry')).toBeVisible();
  await expect(card(page, 'Instagram @ada.l')).toContainText('Data breaches: No email address is given');

  await twitter.getByText('Your checklist').click();
  await twitter.getByRole('checkbox', { name: 'Two-factor authentication is on' }).click();
  await expect(twitter).toContainText('1 of 5 ticked');
  await expect(link(twitter, 'Session settings')).toHaveAttribute('href', 'https://x.com/settings/sessions');
  await expectAccessible(page);

  await tab(page, 'Security Issues (3)').click();
  await expectAccessible(page);
  await button(openIssues(page).filter({ hasText: 'Instagram' }), 'Mark as Resolved').click();
  await expectToast(page, 'Issue Resolved');
  await expect(markedIssues(page)).toContainText([/Reused password.*Still found/]);
  await expect(openIssues(page).first()).toContainText('CriticalCompromised password');

  await link(openIssues(page).first(), 'Edit the login').click();
  await app.saveForm(page, { Password: STRONG });
  await link(page, 'Social Media Security').click();
  await tab(page, 'Security Issues (1)').click();
  await page.getByText('Resolved issues (2)').click();
  await expect(page.getByText('It no longer applies')).toHaveCount(2);
  await expect(figure(page, 'Risk Score')).toContainText('100% High Risk');
  await button(markedIssues(page), 'Undo').click();
  await expect(openIssues(page)).toHaveCount(1);

  await tab(page, 'Connected Accounts').click();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(twitter.locator('header')).toContainText('TwitterPartly checked');
  await expectAccessible(page);
  await button(twitter, 'Disconnect').click();
  await button(dialog(page), 'Disconnect').click();
  await expectToast(page, 'Account Disconnected');
  await expect(page.getByRole('article')).toHaveCount(1);
});

test('bad input and failures name their cause, and a login is added later @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  await app.failUntilRetry(page, '**/api/social-media/accounts');
  const { device } = await app.openWith(page, stack, [], AT_PAGE);
  const passwords = async () => {
    await device.sync();
    return Object.values(await device.contents()).map(({ password }) => password);
  };
  await expect(page.getByRole('alert')).toContainText('Your accounts could not be loaded');
  await button(page, 'Retry').click();

  await startConnecting(page, 'Facebook', { Username: 'facebook.com/share/p/1AbC', 'Email (optional)': 'ada@' });
  await button(page, 'Connect Account').click();
  await expect(page.getByRole('alert')).toHaveText([/a share link/, 'Please enter a valid email address']);
  await app.fill(page, { Username: 'ada.lovelace', 'Email (optional)': '' });
  await connect(page, 'Facebook @ada.lovelace');
  await startConnecting(page, 'Facebook', { Username: 'AdaLovelace' });
  await radio(page, 'Add a new login to my vault').check();
  await field(page, 'Facebook password').fill(STRONG);
  await button(page, 'Connect Account').click();
  await expectToast(page, /Connection Failed.*already/);

  await test.step('the typed password waits through refusals, and is saved once', async () => {
    await tab(page, 'Connected Accounts').click();
    await startConnecting(page, 'TikTok', {});
    await app.loseAnswer(page, '**/api/social-media/connect');
    await button(page, 'Connect Account').click();
    await expectToast(page, /Connection Failed.*cannot be reached/);
    expect(await passwords()).toEqual([]);
    await page.route('**/api/social-media/accounts/*', (route) => route.abort(), { times: 1 });
    await page.locator('form.social-form').evaluate((form) => [form.requestSubmit(), form.requestSubmit()]);
    await expect(page.getByText('they are not linked yet')).toBeVisible();
    await connect(page, 'TikTok @AdaLovelace');
    await expect(link(card(page, 'TikTok @AdaLovelace'), 'TikTok')).toBeVisible();
    await button(card(page, 'TikTok @AdaLovelace'), 'Disconnect').click();
    await expect(page.getByRole('article')).toHaveCount(1);
    expect(await passwords()).toEqual([STRONG]);
  });

  const facebook = card(page, 'Facebook @ada.lovelace');
  await tab(page, 'Connected Accounts').click();
  await button(facebook, 'Scan Now').click();
  await expectToast(page, /Not Checked.*No check could run/);
  await button(facebook, 'Link a Login').click();
  await radio(dialog(page), 'Add a new login to my vault').check();
  await button(dialog(page), 'Save').click();
  await expect(dialog(page)).toContainText('Password is required');
  await expectAccessible(page);
  await field(dialog(page), 'Facebook password').fill('kq7vz2mx9');
  await page.route('**/api/social-media/accounts/*', (route) => route.abort(), { times: 1 });
  await button(dialog(page), 'Save').click();
  await expectToast(page, 'Update Failed');
  expect(await passwords()).toEqual([STRONG]);
  await button(dialog(page), 'Save').click();
  await expectToast(page, /Account Scanned.*Found 1 new issue\./);
  await expect(link(facebook, 'Facebook')).toBeVisible();

  await page.route(/social-media\/(scan|disconnect|resolve-issue)/, (route) => route.abort());
  for (const [name, message] of [
    ['Scan Now', /Scan Failed.*Failed to scan the account for security issues/],
    ['Scan All Accounts', /Scan Failed.*Failed to scan your accounts for security issues/],
    ['Disconnect', /Disconnection Failed.*cannot be reached/],
  ]) {
    await button(page, name).click();
    await expectToast(page, message);
  }
  await button(facebook, '1 unresolved issue').click();
  await button(page, 'Mark as Resolved').click();
  await expectToast(page, 'Resolution Failed');
  await expect(openIssues(page)).toHaveCount(1);
});

test('without a plan, the page offers one @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [], { ...AT_PAGE, plan: 'none' });
  await expect(app.heading(page, 'Social Media Security')).toBeVisible();
  await expect(page.getByText('This needs the Premium plan')).toBeVisible();
  await expect(button(page, 'Scan All Accounts')).toHaveCount(0);
});
