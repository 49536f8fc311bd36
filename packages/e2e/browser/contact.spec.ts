import { mailRoutes } from '@holdfast/contracts';
import { linkIn, startSmtpServer } from '../support/smtp-server.ts';
import { startStack } from '../support/stack.ts';
import { button, field, fill, heading, link, openWith, toast } from './actions.ts';
import { test as base, expect, FAILED_REQUEST } from './fixtures.ts';
import { APPEARANCES, expectAccessible } from './accessibility.ts';

const SUPPORT = 'help@example.test';
const MESSAGE = { Name: 'Ada', Email: 'ada@example.test', Subject: 'A <b>question</b>', Message: 'One\nTwo' };

const test = base.extend({
  /** A second server, which has a mail server and a support address. */
  mailing: async ({ mode }, use) => {
    const smtp = await startSmtpServer();
    const stack = await startStack(mode, { SMTP_URL: smtp.url, HOLDFAST_SUPPORT_EMAIL: SUPPORT });
    await use({ smtp, stack });
    await stack.remove();
    await smtp.close();
  },
});

const card = (page) => page.getByRole('region', { name: 'Notifications', exact: true });
const toggle = (page, name) => card(page).getByRole('switch', { name, exact: true });

test('a visitor’s message outlives a failure, and is saved for the operator', async ({ page, stack, complaints }) => {
  complaints.allow(FAILED_REQUEST);
  await page.goto('/contact');
  await expect(heading(page, 'Get in Touch')).toBeVisible();
  await expect(page.getByText('Yours will be saved for the operator')).toBeVisible();
  await expect(page.getByText('email us directly')).toHaveCount(0);
  await expect(link(page, 'Back')).toHaveAttribute('href', '/');
  await expect(page.getByRole('link', { name: /^Documentation / })).toHaveAttribute('href', '/documentation');
  await expect(page.getByRole('link', { name: /^FAQ / })).toHaveAttribute('href', '/faq');
  await expect(field(page, 'Message')).toHaveAttribute('rows', '5');

  await fill(page, { Email: 'ada' });
  await button(page, 'Send Message').click();
  await expect(page.getByRole('form').getByRole('alert')).toHaveText([
    'Name is required',
    'Please enter a valid email',
    'Subject is required',
    'Message is required',
  ]);

  await fill(page, MESSAGE);
  const held = new Promise((resolve) => page.route('**/api/contact', resolve, { times: 1 }));
  await button(page, 'Send Message').click();
  await expect(button(page, 'Sending...')).toBeDisabled();
  await (await held).abort();
  await expect(toast(page)).toContainText('Failed to send message');
  await expect(toast(page)).toContainText('Please try again later or email us directly.');
  await expect(field(page, 'Message')).toHaveValue(MESSAGE.Message);

  await button(page, 'Send Message').click();
  await expect(toast(page)).toContainText('Message sent successfully');
  await expect(toast(page)).toContainText('saved for the operator');
  for (const label of Object.keys(MESSAGE)) await expect(field(page, label)).toHaveValue('');
  expect((await stack.command('messages')).output).toContain(MESSAGE.Subject);
});

test('a user’s message reaches support, and their emails reach them @long', async ({ newProfile, mailing }) => {
  const { smtp, stack } = mailing;
  const page = await newProfile({ baseURL: stack.url });
  const email = 'grace@example.test';
  await openWith(page, stack, [], { username: 'grace', name: 'Grace Hopper', email, path: () => '/settings' });
  const profile = page.getByRole('region', { name: 'Profile', exact: true });
  await expect(profile).toContainText('Your email address is not verified');
  await expect(card(page)).toContainText('once it is verified');
  await expect.poll(() => smtp.emailsTo(email)).toHaveLength(1);
  await button(profile, 'Send email again').click();
  await expect.poll(() => smtp.emailsTo(email)).toHaveLength(2);
  await expectAccessible(page);
  await page.goto(linkIn(smtp.emailsTo(email)[1]).href);
  await button(page, 'Verify Address').click();
  await expect(heading(page, 'Address verified')).toBeVisible();
  await page.goto('/settings');
  await expect(profile).toContainText(`Verified${email}`);
  await expect(card(page)).toContainText(`Emails go to ${email}.`);
  await expect(card(page)).not.toContainText(/sends no emails|no email address|Complete plan/);
  await toggle(page, 'Security Alerts').click();
  await expect
    .poll(() => smtp.emailsTo(email).map(({ subject }) => subject))
    .toContain('Holdfast: Security emails turned off');

  await page.goto('/contact');
  await expect(link(page, SUPPORT)).toHaveAttribute('href', `mailto:${SUPPORT}`);
  await expect(page.getByText('saved for the operator')).toHaveCount(0);
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await fill(page, { Subject: 'A moth', Message: 'In relay 70.' });
  await button(page, 'Send Message').click();
  await expect(toast(page)).toContainText('on its way to support');
  await expect
    .poll(() => smtp.emailsTo(SUPPORT))
    .toMatchObject([
      {
        replyTo: { value: [{ name: 'Grace Hopper', address: email }] },
        text: expect.stringMatching(/Signed in: yes, as grace.*In relay 70\./s),
      },
    ]);
});

test('the toggles are kept by the server, and the card says why no email would come @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const { device } = await openWith(page, stack, [], { plan: 'multi-device', path: () => '/settings' });
  const saved = () => device.profile.api(mailRoutes.getNotifications, {});
  await expect(card(page)).toContainText('This server sends no emails');
  await expect(card(page)).toContainText('Your account has no email address');
  await expect(card(page).getByText('Complete plan')).toHaveCount(2);
  await expect(button(card(page), 'Upgrade to Complete for free')).toBeVisible();
  await expect(card(page).getByRole('switch', { checked: true })).toHaveCount(3);

  await page.route('**/api/notifications', (route) => route.abort(), { times: 1 });
  await toggle(page, 'Security Alerts').click();
  await expect(toast(page)).toContainText('Failed to save notifications');
  await expect(toggle(page, 'Security Alerts')).toBeChecked();

  // Another device's choice, which this page has not seen, must survive.
  await device.profile.api(mailRoutes.setNotifications, { body: { ...(await saved()), securityAlerts: false } });
  await toggle(page, 'Data Breach Notifications').click();
  await toggle(page, 'Email Notifications').click();
  await expect
    .poll(saved)
    .toEqual({ emailNotifications: false, securityAlerts: false, dataBreachNotifications: false });
  await page.reload();
  await expect(card(page).getByRole('switch', { checked: false })).toHaveCount(3);
  await expect(toggle(page, 'Security Alerts')).toBeDisabled();
});

for (const [colorScheme, width] of APPEARANCES) {
  test(`contact and notifications have no serious fault, ${colorScheme} at ${width} px @long`, async ({
    newProfile,
    stack,
  }) => {
    const page = await newProfile({ colorScheme, viewport: { width, height: 800 } });
    await page.goto('/contact');
    await button(page, 'Send Message').click();
    await expect(page.getByText('Email is required')).toBeVisible();
    await expectAccessible(page);
    await openWith(page, stack, [], { plan: 'multi-device', path: () => '/settings' });
    await expect(toggle(page, 'Security Alerts')).toBeVisible();
    await expectAccessible(page);
  });
}
