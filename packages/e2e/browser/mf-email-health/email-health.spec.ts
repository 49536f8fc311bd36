import * as app from '../actions.ts';
import { button, dialog, field, link, toast } from '../actions.ts';
import { expect, FAILED_REQUEST, test } from '../fixtures.ts';
import { expectAccessible } from '../accessibility.ts';

const [WEAK, STRONG, OTHER] = ['qwerty123', 'hT7!qv2-Lm9@xRk4', 'x9$Lq!72mZp#vR4t'];
const path = () => '/email-health';
const tab = (page, name) => page.getByRole('tab', { name });
const card = (page, name) => page.getByRole('article', { name, exact: true });
const ring = (scope) => scope.getByRole('img', { name: /health:/i });
const rows = (scope, name) => scope.getByRole('table', { name, exact: true }).locator('tbody tr, tfoot tr');
const site = (siteName, url, username, password) => ({ siteName, urls: [{ id: 'main', url }], username, password });
const expectToast = (page, text) => expect(toast(page)).toContainText(text);
const submit = (page) => button(dialog(page), 'Add Account').click();

async function namesIn(device) {
  await device.sync();
  return Object.values(await device.contents())
    .map(({ siteName }) => siteName)
    .sort();
}

test('a mailbox is judged offline, its password is never sent, and a new one clears its issues', async ({
  // First, so that it outlasts the page.
  recordingProxy,
  newProfile,
  stack,
}) => {
  const page = await newProfile({ baseURL: recordingProxy.url });
  const logins = [
    site('Bank', 'https://bank.test', 'Ada@gmail.com', OTHER),
    site('Forum', 'https://forum.test', 'ada@gmail.com', WEAK),
    site('Google', 'https://accounts.google.com', 'ada@gmail.com', WEAK),
  ];
  const { device } = await app.openWith(page, stack, logins, { path });
  await button(page, 'Add Email Account').click();
  await app.fill(dialog(page), { 'Email Address': 'Ada@Gmail.com', Password: WEAK, Description: 'Personal' });
  await expect(field(page, 'Provider')).toHaveValue('Gmail');
  await expect(dialog(page)).toContainText('It will be linked to “Google”');
  await expectAccessible(page);
  await submit(page);
  await expectToast(page, 'Email Account Added');

  const gmail = card(page, 'ada@gmail.com');
  await expect(ring(gmail)).toHaveAccessibleName('Health: 5 of 100, partly checked');
  await expect(gmail).toContainText('At Risk');
  await expect(gmail).toContainText('2 logins in your vault depend on this mailbox');
  await button(gmail, 'Retry').click();
  await expectToast(page, /Partly Checked|Health Check Started/);
  await gmail.getByText('How gmail.com protects its mail').click();
  for (const [check, text] of [
    ['Password reuse', 'Used elsewhere too'],
    ['Disposable domain', 'Not a known disposable domain'],
    ['Data breaches', 'Not checked'],
    ['Allowed senders (SPF)', 'Not checked This server allows no calls'],
  ])
    await expect(
      gmail.getByRole('list', { name: 'Checks', exact: true }).getByRole('listitem').filter({ hasText: check }),
    ).toContainText(text);
  await gmail.getByText('How the score adds up').click();
  await expect(rows(gmail, 'Score')).toHaveText(['Start100', 'Compromised password−45', /−25$/, /−25$/, 'Total5']);
  await gmail.getByText('Active Issues (3)').click();
  await expectAccessible(page);

  await button(page, 'Add Another Email Account').click();
  await app.fill(dialog(page), { 'Email Address': 'ada@outlok.com', Password: OTHER, Provider: 'Outlook' });
  await expect(dialog(page)).toContainText('as a new login. It is also used by 1 other login.');
  await submit(page);
  await expect(ring(card(page, 'ada@outlok.com'))).toHaveAccessibleName('Health: 65 of 100, partly checked');
  expect(await namesIn(device)).toEqual(['Bank', 'Forum', 'Google', 'Outlook']);

  await tab(page, 'Overview').click();
  await expect(ring(page)).toHaveAccessibleName('Overall health: 5 of 100, partly checked');
  await expect(page.getByRole('region', { name: 'Overall Health' })).toContainText('Needs Attention');
  await expect(page.getByRole('group', { name: /Issues$/ })).toHaveText(['1Critical Issues', '3High Issues']);
  await expect(page.getByRole('region', { name: 'Recent Issues' }).getByRole('listitem')).toHaveCount(5);
  await expectAccessible(page);

  await tab(page, 'Security Issues').click();
  await button(rows(page, 'Active issues').filter({ hasText: 'misspelling of outlook.com' }), 'Resolve').click();
  await expectToast(page, 'Issue Resolved');
  await expect(rows(page, 'Marked issues')).toContainText([/misspelling.*It still counts until a check finds/]);
  await link(rows(page, 'Active issues').filter({ hasText: 'Compromised password' }), 'Edit Login').click();
  await app.saveForm(page, { Password: STRONG });
  await link(page, 'Email Password Health').click();
  await tab(page, 'Security Issues').click();
  await page.getByText('Resolved Issues (3)').click();
  await expect(rows(page, 'Resolved issues')).toContainText(Array(3).fill('No longer applies'));
  await expect(rows(page, 'Active issues')).toContainText([/Reused password.*ada@outlok\.com/]);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
  await button(rows(page, 'Marked issues'), 'Undo').click();
  await expect(rows(page, 'Active issues')).toHaveCount(2);
  await tab(page, 'Email Accounts').click();
  await expect(ring(gmail)).toHaveAccessibleName('Health: 79 of 100, partly checked');
  await expect(gmail.getByRole('list', { name: 'Missing checks' })).toContainText(/Data breaches: .*no breach source/);
  await expectAccessible(page);

  const sent = recordingProxy.sent().toString();
  expect(sent).toContain('Ada@Gmail.com');
  expect([WEAK, STRONG, OTHER].filter((password) => sent.includes(password))).toEqual([]);
});

test('each failure is named, a retry adds no second login, and a lost login can be replaced @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const refuse = (route) =>
    route.fulfill({ status: 503, json: { code: 'unavailable', message: 'It is not answering.' } });
  let failing;
  await page
    .context()
    .route('**/api/email-health/**', (route) =>
      failing?.test(`${route.request().method()} ${route.request().url()}`) ? refuse(route) : route.fallback(),
    );
  await app.failUntilRetry(page, '**/api/email-health/issues', refuse);
  const { device } = await app.openWith(page, stack, [site('Spare', 'https://spare.test', 'ada', WEAK)], { path });
  const loadError = page.getByRole('alert').filter({ hasText: 'An error occurred loading email health data' });
  await expect(loadError).toContainText('It is not answering.');
  failing = /POST/;
  await button(loadError, 'Retry').click();
  await expect(app.heading(page, 'No email accounts yet')).toBeVisible();

  await button(page, 'Add Email Account').click();
  await submit(page);
  await expect(dialog(page).getByRole('alert')).toHaveText([
    'Please enter a valid email address',
    'Password is required',
    'Provider is required',
  ]);
  await app.fill(dialog(page), { 'Email Address': 'ada@own.example.org', Password: OTHER, Provider: 'Hosting' });
  await submit(page);
  await expectToast(page, /Failed to Add Account.*It is not answering/);
  expect(await namesIn(device)).toEqual(['Spare']);
  failing = null;
  await app.loseAnswer(page, '**/api/email-health/accounts');
  await submit(page);
  await expectToast(page, /Failed to Add Account.*cannot be reached/);
  expect(await namesIn(device)).toEqual(['Spare']);
  failing = /PUT/;
  await submit(page);
  await expect(dialog(page)).toContainText('they are not linked yet');
  await expect(ring(page)).toHaveAccessibleName('Overall health: not checked');
  failing = null;
  await field(dialog(page), 'Password').fill(STRONG);
  await submit(page);
  await expectToast(page, 'Email Account Added');
  expect(await namesIn(device)).toEqual(['Hosting', 'Spare']);

  const own = card(page, 'ada@own.example.org');
  await own.getByRole('checkbox', { name: 'This domain is mine' }).click();
  await expectToast(page, 'Its DNS records now count');
  const [[id, item]] = Object.entries(await device.contents({ search: 'Hosting' }));
  expect(item).toMatchObject({ username: 'ada@own.example.org', password: STRONG });
  await device.items.trash(id);
  await device.sync();
  await button(own, 'Check Now').click();
  await expect(ring(own)).toHaveAccessibleName('Health: 79 of 100, partly checked');
  await button(own, 'Link Another Login').click();
  await field(page, 'Search your vault').fill('spa');
  await expect(button(page, 'Link Spare')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Link Spare').click();
  await own.getByText('Active Issues (2)').click();

  failing = /POST|PATCH|DELETE/;
  await button(own, 'Check Now').click();
  await expectToast(page, 'Health Check Failed');
  await button(own, 'Resolve').first().click();
  await expectToast(page, 'Failed to Resolve Issue');
  const remove = button(own, 'Remove ada@own.example.org');
  const asked = [];
  page.on('dialog', (question) => (asked.push(question.message()) === 2 ? question.dismiss() : question.accept()));
  await remove.click();
  await expectToast(page, 'Failed to Remove Account');
  failing = null;
  await remove.click();
  await remove.click();
  await expectToast(page, 'Email Account Removed');
  expect(asked).toEqual(Array(3).fill('Are you sure you want to remove this email account from monitoring?'));
  await expect(own).toHaveCount(0);
});

test('below Complete, the page is an offer and the menu has no entry @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [], { path, plan: 'multi-device' });
  await expect(page.getByText('This needs the Complete plan')).toBeVisible();
  await expect(link(page, 'Compare plans')).toHaveAttribute('href', '/payment/complete');
  await expect(link(page, 'Password Health')).toBeVisible();
  await expect(link(page, 'Email Password Health')).toHaveCount(0);
  await expect(page.getByRole('tab')).toHaveCount(0);
});
