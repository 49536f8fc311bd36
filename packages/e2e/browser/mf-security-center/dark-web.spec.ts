import fs from 'node:fs';
import path from 'node:path';
import { breach, startHibpServer } from '../../support/breach-servers.ts';
import { startSmtpServer } from '../../support/smtp-server.ts';
import { startStack } from '../../support/stack.ts';
import { button, dialog, failUntilRetry, field, heading, link, openWith, toast } from '../actions.ts';
import { test as base, expect, FAILED_REQUEST } from '../fixtures.ts';
import { expectAccessible } from '../accessibility.ts';

const [ADA, WORK] = ['ada@example.test', 'ada.at.work@example.org'];
const AT_CENTER = { path: () => '/security-center?tab=dark-web' };

const test = base.extend({
  /** A second server, which has a breach source and sends emails. */
  connected: async ({ mode }, use) => {
    const [smtp, hibp] = [await startSmtpServer(), await startHibpServer({ catalogue: [breach('Canva')] })];
    const stack = await startStack(mode, { SMTP_URL: smtp.url, ...hibp.settings });
    await use({ smtp, hibp, stack });
    await stack.remove();
    await smtp.close();
    hibp.close();
  },
});

const panel = (page, name = 'Monitored items') => page.getByRole('region', { name, exact: true });
const rowOf = (scope, name) => scope.getByRole('listitem').filter({ has: heading(scope.page(), name) });

async function add(page, tab, label, value) {
  await button(panel(page), 'Add Item').click();
  await dialog(page).getByText(tab, { exact: true }).click();
  await field(dialog(page), label).fill(value);
  await button(dialog(page), 'Add Item').click();
}

test('monitoring is offered below Multi-Device, and is honest on a server with no source', async ({
  page,
  newProfile,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const premium = await newProfile();
  await openWith(premium, stack, [], { plan: 'premium', ...AT_CENTER });
  await expect(panel(premium)).toContainText('up to 3 of your email addresses');
  await expect(button(panel(premium), 'Upgrade to Multi-Device for free')).toBeVisible();
  await premium.close();

  await failUntilRetry(page, '**/api/dark-web/sources');
  await openWith(page, stack, [], { plan: 'multi-device', ...AT_CENTER });
  await expect(panel(page)).toContainText('Monitored items could not be loaded');
  await button(panel(page), 'Retry').click();
  await expect(panel(page)).toContainText('This server cannot look for breaches yet');
  await expect(page.getByText('HOLDFAST_HIBP_KEY')).toBeHidden();
  await page.getByText('Steps for the operator').click();
  await expect(page.getByText('HOLDFAST_HIBP_KEY')).toBeVisible();
  await expectAccessible(page);

  await add(page, 'Phone', 'Phone number', '202 555 0143');
  await expect(dialog(page).getByRole('alert')).toContainText('with its country code');
  await expect(dialog(page)).toContainText('no source for phone numbers');
  await field(dialog(page), 'Phone number').fill('+1 (202) 555-0143');
  await page.keyboard.press('Enter');
  await expect(toast(page)).toContainText('Item Added for Monitoring');
  await expect(rowOf(panel(page), '+12025550143')).toContainText('Not checked This server has no breach source');
  await button(panel(page), 'Scan Now').click();
  await expect(toast(page)).toContainText(/Scan Failed.*no breach source for phone numbers/);
  await expect(button(panel(page), 'Retry')).toHaveCount(0);

  await add(page, 'Phone', 'Phone number', '001 202 555 0143');
  await expect(toast(page)).toContainText(/Failed to Add Monitoring.*added that item already/);
  await button(dialog(page), 'Cancel').click();
  for (const name of ['ada', 'lovelace']) {
    await add(page, 'Username', 'Username to monitor', name);
    await expect(dialog(page)).toHaveCount(0);
  }
  await expect(panel(page)).toContainText('3 of 3 items used, scanned every week');
  await expect(button(panel(page), 'Add Item')).toBeDisabled();
  await button(panel(page), 'Upgrade to Complete for free').click();
  await expect(panel(page)).toContainText('3 of 50 items used');
  await expect(button(panel(page), 'Add Item')).toBeEnabled();
});

test('an address from the vault is confirmed, found, outlives an outage and is dealt with @long', async ({
  newProfile,
  connected: { smtp, hibp, stack },
  complaints,
}) => {
  test.slow();
  complaints.allow(FAILED_REQUEST);
  hibp.accounts[ADA] = [breach('Canva', { Title: 'Canva <b>' })];
  const page = await newProfile({ baseURL: stack.url });
  const sent = [];
  page.context().on('request', (request) => sent.push(`${request.url()} ${request.postData()}`));
  const logins = [ADA, WORK].map((username) => ({
    siteName: 'Mail',
    username,
    password: `x9$Lq!72${username.length}mZp`,
  }));
  await openWith(page, stack, logins, AT_CENTER);
  const [item, breaches] = [rowOf(panel(page), ADA), panel(page, 'Breaches found')];

  await button(panel(page), 'Add Item').click();
  await expect(dialog(page)).toContainText('Each scan sends it to Have I Been Pwned. First, a link is emailed');
  await expect(dialog(page)).toContainText(WORK);
  await expectAccessible(page);
  await button(dialog(page), `${ADA} 1 login`).click();
  await button(dialog(page), 'Add Item').click();
  await expect(item).toContainText('Waiting for the confirmation link');
  await button(item, 'Resend Link').click();
  await expect.poll(() => smtp.emailsTo(ADA)).toHaveLength(2);
  const [replaced, current] = smtp.emailsTo(ADA).map(({ text }) => /http\S+#\S+/.exec(text)[0]);

  const owner = await newProfile({ baseURL: stack.url });
  await owner.goto(current.slice(0, -5));
  await expect(heading(owner, 'This link is not whole')).toBeVisible();
  await owner.goto(replaced);
  await button(owner, 'Confirm Address').click();
  await expect(owner.getByRole('alert')).toContainText('This link no longer works');
  await expectAccessible(owner);
  await owner.goto(current);
  await expect(owner.getByRole('alert')).toHaveCount(0);
  expect(hibp.requestsFor(ADA)).toEqual([]);
  await button(owner, 'Confirm Address').click();
  await expect(heading(owner, 'Address confirmed')).toBeVisible();
  await owner.close();

  await expect(item).toContainText('Breached');
  const canva = rowOf(breaches, 'Canva <b>');
  await expect(canva).toContainText(/High.*It exposed passwords and email addresses.*Next step: Change the password/);
  await expect(link(canva, 'Have I Been Pwned')).toHaveAttribute('href', 'https://haveibeenpwned.com');

  hibp.fault = 'a web page';
  await button(panel(page), 'Scan Now').click();
  await expect(toast(page)).toContainText(/Scan Failed.*Have I Been Pwned sent an answer that Holdfast cannot use/);
  await expect(item).toContainText(/Breached.*Not checked.*Last result: In 1 known breach/);
  hibp.fault = undefined;

  const file = path.join(stack.dataDir, 'forum.txt');
  fs.writeFileSync(file, `${ADA}:hunter2\r\nhunter3\r\n${ADA.toUpperCase()}\r\n`);
  const { output } = await stack.command('breaches', 'add', file, '--name', 'Old Forum', '--date', '2021');
  expect(output).toContain('Added "Old Forum": 1 email address.\nLeft out 1 repeat.\nSkipped 1 line (line 2)');
  await button(item, 'Retry').click();
  await expect(toast(page)).toContainText(/Dark Web Scan Complete.*found 1 new breach/);

  await button(canva, 'Mark as Dealt With').click();
  await expect(breaches).toContainText('1 to deal with');
  await breaches.getByText('Earlier breaches (1)').click();
  await expect(canva).toContainText('Dealt with');
  await button(canva, 'Undo').click();
  await expect(breaches).toContainText('2 to deal with');
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);

  await button(item, `Remove ${ADA}`).click();
  await button(dialog(page), 'Remove').click();
  await expect(panel(page)).toContainText('Nothing is monitored yet');
  await expect(breaches).toHaveCount(0);
  expect((await stack.command('breaches', 'remove', 'old forum')).output).toContain('Removed "Old Forum"');
  expect(sent.filter((request) => request.includes('ada.at.work'))).toEqual([]);
  for (const secret of [ADA, 'hunter', hibp.key, current.split('#')[1]]) expect(stack.logs()).not.toContain(secret);

  // An email account's address needs its link too, and can ask for it again.
  await page.request.post('/api/email-health/accounts', { data: { email: WORK, provider: 'Work' } });
  await page.goto('/email-health');
  await page.getByRole('tab', { name: /Email Accounts/ }).click();
  await button(page, 'Resend Link').click();
  await expect.poll(() => smtp.emailsTo(WORK)).toHaveLength(2);
});

test('behind a proxy and without mail, look-ups wait for the operator’s command @long', async ({
  newProfile,
  mode,
}) => {
  const hibp = await startHibpServer({ accounts: { [WORK]: [breach('Canva')] } });
  const stack = await startStack(mode, { ...hibp.settings, HOLDFAST_SIGNUPS: 'open' });
  try {
    const page = await newProfile({ baseURL: stack.url, extraHTTPHeaders: { 'x-forwarded-for': '192.0.2.7' } });
    await openWith(page, stack, [], { username: 'ada', ...AT_CENTER });
    await add(page, 'Email', 'Email address', WORK);
    const item = rowOf(panel(page), WORK);
    await expect(item).toContainText(/Awaiting approval.*Not checked.*Waiting for this server’s operator/);
    await expectAccessible(page);

    await page.request.post('/api/email-health/accounts', { data: { email: WORK, provider: 'Work' } });
    await page.goto('/email-health');
    await page.getByRole('tab', { name: /Email Accounts/ }).click();
    await expect(page.getByRole('list', { name: 'Missing checks' })).toContainText('Data breaches: Waiting for');
    await page.goto(AT_CENTER.path());

    const lookUps = (...args) => stack.command('look-ups', ...args);
    const [, id] = /^(\S{36}) .* email +ada\.at\.work@example\.org +ada$/m.exec((await lookUps()).output);
    expect(await lookUps('approve', 'all')).toMatchObject({ code: 2, output: expect.stringContaining('IDs') });
    await lookUps('refuse', id);
    await expect(item).toContainText('has refused the look-up');
    expect((await lookUps()).output).toBe('No look-up is waiting.\n');
    expect(hibp.requestsFor(WORK)).toEqual([]);
    expect(await lookUps('approve', id)).toEqual({ code: 0, output: `The look-up of ${WORK} is approved.\n` });
    await expect(item).toContainText('Breached');
    await page.close();
  } finally {
    await stack.remove();
    hibp.close();
  }
});
