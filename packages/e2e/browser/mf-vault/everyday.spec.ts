import { daysAgo, seed } from '../../support/client.ts';
import * as app from '../actions.ts';
import { button, dialog, field, heading, row, link, toast } from '../actions.ts';
import { expect, FAILED_REQUEST, test } from '../fixtures.ts';

const STRONG = 'x9$Lq!72mZp#vR4t';
const names = (page) => page.locator('.vault-name');

test('the dashboard has its widgets, pages of four, and a Sync that syncs', async ({ page, stack }) => {
  const passwords = ['aaa1', STRONG, STRONG, 'hT7!qv2-Lm9@xRk4', 'w4#Ze8!uNb1&cYs6'];
  const items = passwords.map((password, index) => ({ siteName: `Site ${index}`, password }));
  const { device, ids } = await app.openWith(page, stack, items, { path: () => '/', plan: 'premium' });
  const stat = (name) => page.getByRole('group', { name });
  await expect(stat('Weak Passwords')).toHaveText('1Weak PasswordsFix now');
  await expect(stat('Reused Passwords')).toHaveText('2Reused PasswordsResolve');
  await expect(stat('Strong Passwords')).toHaveText('2Strong PasswordsView all');
  for (const [name, href] of [
    ['Fix now', '/health?filter=weak'],
    ['View details', '/health'],
    ['View all alerts', '/alerts'],
    ['Open Generator', '/generator'],
    ['Recover Password', '/recovery'],
  ]) {
    await expect(link(page, name)).toHaveAttribute('href', href);
  }
  await expect(heading(page, 'Need a Strong Password?')).toBeVisible();
  await expect(link(page, 'Change Password')).toHaveCount(3);

  await expect(names(page)).toHaveCount(4);
  await expect(button(page, 'Previous')).toBeDisabled();
  await button(page, 'Next').click();
  await expect(names(page)).toHaveCount(1);
  await button(page, '1').click();

  await device.edit(ids[0], { siteName: 'Renamed elsewhere' });
  await device.sync();
  await button(page, 'Sync').click();
  await expect(toast(page)).toHaveText('Vault synced');
  await expect(names(page).first()).toHaveText('Renamed elsewhere');
  await expect(page.getByText(/^Last synced /)).toBeVisible();
  await button(page, 'Edit Renamed elsewhere').click();
  await expect(page).toHaveURL(`/vault/edit/${ids[0]}`);
});

test('the generator follows its options, keeps one class on, and never calls the server @long', async ({
  page,
  stack,
}) => {
  const calls = [];
  page.on(
    'request',
    (request) => /generate-password|password-strength/.test(request.url()) && calls.push(request.url()),
  );
  await app.openWith(page, stack, [], { path: () => '/generator' });
  const output = field(page, 'Generated password');
  await expect(output).toHaveText(/^\S{16}$/);
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '100');
  const first = await output.textContent();
  await button(page, 'Generate').click();
  await expect(output).not.toHaveText(first);

  await page.getByRole('slider', { name: 'Length' }).press('End');
  await expect(output).toHaveText(/^\S{32}$/);
  await page.getByRole('slider', { name: 'Length' }).press('Home');
  await expect(output).toHaveText(/^\S{8}$/);
  await expect(page.locator('.generator-score')).toHaveText('Weak');
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '90');
  for (const name of ['Uppercase Letters', 'Lowercase Letters', 'Symbols'])
    await page.getByRole('switch', { name }).click();
  await expect(page.getByRole('switch', { name: 'Numbers' })).toBeDisabled();
  await expect(output).toHaveText(/^\d{8}$/);
  await expect(page.locator('.generator-score')).toHaveText('Weak');

  await page.getByText('Passphrase', { exact: true }).click();
  await expect(output).toHaveText(/^([A-Z][a-z]+-){5}[A-Z][a-z]+$/);
  await expect(page.locator('.generator-score')).toHaveText('Strong');
  await button(page, 'Copy').click();
  await expect.poll(() => app.clipboard(page)).toBe(await output.textContent());
  await expect(page.getByRole('region', { name: 'Best Practices' }).getByRole('listitem')).toHaveCount(5);
  expect(calls).toEqual([]);
});

test('recovery finds a password, offers a choice, and raises an alert for a hit and a miss', async ({
  page,
  stack,
}) => {
  const at = (siteName, password) => ({
    siteName,
    password,
    username: 'Ada',
    urls: [{ id: '1', url: 'https://bank.example' }],
  });
  const { device } = await app.openWith(page, stack, [at('Bank', STRONG), at('Savings', 'hT7!qv2-Lm9@xRk4')], {
    path: () => '/',
  });
  await link(page, 'Recover Password').click();
  await expect(link(page, 'Back to Dashboard')).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await button(page, 'Recover Password').click();
  await expect(page.getByRole('alert')).toHaveText(['Site name is required', 'Username is required']);

  await app.fill(page, { 'Site Name': 'nowhere', 'Username / Email': 'ADA' });
  await button(page, 'Recover Password').click();
  await expect(toast(page)).toContainText('No password in your vault matches');
  await field(page, 'Site Name').fill('BANK.example');
  await button(page, 'Recover Password').click();
  await page.getByRole('button', { name: /^Bank/ }).click();
  await expect(toast(page)).toHaveText('Password recovered');
  await expect(page.locator('dl')).toContainText(`SiteBankUsernameAdaPassword${STRONG}`);
  await button(page, 'Recover Another Password').click();
  await expect(field(page, 'Site Name')).toHaveValue('');
  await expect
    .poll(async () => (await device.alerts()).map(({ type }) => type))
    .toEqual(['password_recovered', 'recovery_missed']);
});

test('a temporary password is shown once, kept in history, and never replaces the real one @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const expired = { siteName: 'Old', temporary: { password: 'p', expiresAt: daysAgo(1) } };
  await app.openWith(page, stack, [{ siteName: 'Bank', password: STRONG }, expired]);
  await expect(row(page, 'Old')).toContainText('Expired');
  await app.chooseAction(page, 'Bank', 'Generate Temporary Password');
  await expect(dialog(page)).toContainText('will expire in 24 hours');
  await page.route('**/api/temporary-password', (route) => route.abort(), { times: 1 });
  await button(dialog(page), 'Generate').click();
  await expect(toast(page)).toHaveText('ErrorFailed to generate temporary password');
  await button(dialog(page), 'Generate').click();
  await expect(dialog(page)).toContainText(/Expires .*history keeps it/);
  const temporary = await dialog(page).locator('.hf-secret').textContent();
  await button(page, 'Done').click();

  await expect(row(page, 'Bank')).toContainText('Temporary');
  await button(page, 'Copy password for Bank').click();
  await expect.poll(() => app.clipboard(page)).toBe(STRONG);
  await button(page, 'Open Bank').click();
  await button(page, 'History').click();
  await button(page, 'Reveal Temporary Password').click();
  await expect(dialog(page)).toContainText(temporary);
  await button(page, 'Back').click();
  await button(page, 'Remove').click();
  await expect(row(page, 'Bank')).not.toContainText('Temporary');
});

test('the vault sorts by name, strength and date, and has icons for well-known sites @long', async ({
  page,
  stack,
}) => {
  const at = (url) => [{ id: '1', url }];
  const { device, ids } = await app.openWith(page, stack, [
    { siteName: 'Code', password: STRONG, urls: at('https://gist.github.com/') },
    { siteName: 'GitHub', password: 'kq7vz2mx9', urls: at('https://github.com.evil.example/') },
    { siteName: 'Netflix', password: 'aaa1' },
  ]);
  await expect(names(page)).toHaveText(['Code', 'GitHub', 'Netflix']);
  expect(await page.locator('.vault-icon').evaluateAll((icons) => icons.map(({ dataset }) => dataset.logo))).toEqual([
    'github',
    undefined,
    'netflix',
  ]);
  await field(page, 'Order').selectOption('Sort by strength');
  await expect(names(page)).toHaveText(['Netflix', 'GitHub', 'Code']);
  await device.edit(ids[1], { notes: 'later' });
  await device.sync();
  await field(page, 'Order').selectOption('Sort by last updated');
  await expect(names(page).first()).toHaveText('GitHub');
});

test('many items are tagged and deleted at once, and an Undo outlasts other toasts @long', async ({ page, stack }) => {
  const { device } = await app.openWith(
    page,
    stack,
    ['A1', 'A2', 'B'].map((siteName) => ({ siteName, password: siteName })),
  );
  await field(page, 'Select B').check();
  await field(page, 'Select A1').check();
  await field(page, 'Search passwords').fill('a');
  await expect(page.getByRole('group', { name: 'Selection' })).toContainText('1 selected');
  await button(page, 'Select all').click();
  await button(page, 'Tag…').click();
  await field(page, 'Add tags').pressSequentially('work,');
  await page.getByText('Tag 2 items').click();
  await button(page, 'Apply').click();
  await expect(dialog(page)).toHaveCount(0);
  await field(page, 'Search passwords').fill('');
  await field(page, 'Show').selectOption('Tag: work');
  await expect(names(page)).toHaveText(['A1', 'A2']);

  await button(page, 'Delete…').click();
  await button(dialog(page), 'Delete').click();
  await field(page, 'Show').selectOption('All items');
  await button(page, 'Copy password for B').click();
  await expect(toast(page)).toHaveText([/Deleted 2 items/, /Password Copied/]);
  await button(page, 'Undo').click();
  await expect(names(page)).toHaveText(['A1', 'A2', 'B']);

  await seed(device, [
    { siteName: 'Recent', deletedAt: daysAgo(29) },
    { siteName: 'Ancient', deletedAt: daysAgo(31) },
  ]);
  await button(page, 'Trash').click();
  await expect(names(page)).toHaveText(['Recent']);
  await button(page, 'Empty Trash').click();
  await button(page, 'Delete Forever').click();
  await expect(page.getByText('The trash is empty.')).toBeVisible();
});

test('without a plan, the paid pages say which they need @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [], { plan: 'none', path: () => '/health' });
  await expect(page.getByText('This needs the Premium plan.')).toBeVisible();
});
