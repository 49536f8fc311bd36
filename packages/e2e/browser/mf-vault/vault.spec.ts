import * as app from '../actions.ts';
import { button, dialog, field, pane, row, toast } from '../actions.ts';
import { expect, test } from '../fixtures.ts';

const STRONG = 'x9$Lq!72mZp#vR4t';

test('adding checks its fields in order, rates as you type, and starts afresh each time', async ({ page, stack }) => {
  await app.openWith(page, stack, []);
  await expect(page.getByText('No passwords found. Add your first password to get started.')).toBeVisible();
  await button(page, 'Add Password').last().click();
  const form = dialog(page);
  await expect(form.getByRole('status')).toHaveText('Strength: Weak');
  await app.fill(form, { 'Site Name': ' ', 'Site URL': 'javascript:alert(1)', Username: ' ', Password: ' ' });
  for (const [message, label, value] of [
    ['Site name is required', 'Site Name', 'Bank'],
    ['Username is required', 'Username', 'ada'],
    ['Password is required', 'Password', 'password1'],
    ['Please enter a valid URL', 'Site URL', 'bank.example'],
  ]) {
    await button(form, 'Save').click();
    await expect(form.getByRole('alert')).toHaveText(message);
    await expect(field(form, label)).toBeFocused();
    await field(form, label).fill(value);
  }
  await expect(form.getByRole('listitem').first()).toContainText('commonly used');
  await button(form, 'Generate').click();
  await expect(form.getByRole('status')).toHaveText('Strength: Strong');
  await expect(field(form, 'Password')).toHaveCSS('-webkit-text-security', 'disc');
  await button(form, 'Show password').click();
  await expect(field(form, 'Password')).toHaveCSS('-webkit-text-security', 'none');
  await expect(field(form, 'Password')).toHaveValue(/^.{16}$/);
  await app.saveForm(page, {});
  await button(page, 'Close item').click();
  await expect(row(page, 'Bank').getByRole('cell')).toHaveText([
    'Bankbank.example',
    'ada',
    'Strong',
    /^[A-Z][a-z]{2} \d\d, \d{4} \d\d:\d\d$/,
    '',
  ]);
  await expect(page.getByRole('columnheader')).toHaveText(['Site', 'Username', 'Status', 'Last Updated', 'Actions']);
  await button(page, 'Add Password').click();
  await expect(field(form, 'Site Name')).toHaveValue('');
});

test('a click lands though a rating moves its button, and dragging off still cancels', async ({ page, stack }) => {
  // Tall enough for the whole form, so that nothing scrolls.
  await page.setViewportSize({ width: 1280, height: 1400 });
  await app.openWith(page, stack, []);
  await button(page, 'Add Password').last().click();
  const form = dialog(page);
  await form.getByText('More options').click();
  const add = button(form, 'Text field');
  await add.hover();
  await page.mouse.down();
  await page.mouse.move(0, 0);
  await page.mouse.up();
  await app.fill(form, { Username: 'ada' });
  await expect(field(form, 'Field 1 name')).toHaveCount(0);

  await add.hover();
  await page.mouse.down();
  const pressed = await add.boundingBox();
  await app.fill(form, { Password: 'password1' });
  await expect(form.getByRole('listitem').first()).toBeVisible();
  expect((await add.boundingBox()).y).toBeGreaterThan(pressed.y + pressed.height / 2);
  await page.mouse.up();
  await expect(field(form, 'Field 1 name')).toBeVisible();
});

test('each row has its badges @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [
    { siteName: 'A', password: STRONG, temporary: { password: 'other', expiresAt: '2099-01-01T00:00:00.000Z' } },
    { siteName: 'B', password: 'kq7vz2mx9' },
    { siteName: 'C', password: 'password1' },
    { siteName: 'D' },
  ]);
  await expect(page.locator('.vault-status')).toHaveText(['StrongTemporary', 'Medium', 'WeakAt Risk', '']);
});

test('search finds names, usernames and notes, from any page, and stays out of the address', async ({
  page,
  stack,
}) => {
  const items = [
    { siteName: 'Crédit', username: 'ada' },
    { siteName: 'Mail', username: 'Grace', notes: 'Spare key' },
  ];
  await app.openWith(page, stack, items, { path: () => '/' });
  await field(page, 'Search passwords').pressSequentially('credit');
  await expect(page).toHaveURL('/vault');
  await expect(field(page, 'Search passwords')).toHaveValue('credit');
  await expect(page.locator('.vault-name')).toHaveText(['Crédit']);
  for (const term of ['GRACE', 'spare K']) {
    await field(page, 'Search passwords').fill('<b>none');
    await expect(page.getByText('No passwords found matching "<b>none"')).toBeVisible();
    await field(page, 'Search passwords').fill(term);
    await expect(page.locator('.vault-name')).toHaveText(['Mail']);
  }
});

test('an item shows its text as text, reveals its password for a while, and links only to the web', async ({
  page,
  stack,
}) => {
  await page.clock.install();
  const siteName = '<img src=x onerror=alert(1)>';
  const urls = [
    { id: '1', url: 'javascript:alert(1)' },
    { id: '2', url: 'https://bank.example/' },
  ];
  await app.openWith(page, stack, [{ siteName, username: 'ada', password: STRONG, notes: '<script>x</script>', urls }]);
  await button(page, `Open ${siteName}`).click();
  await expect(pane(page)).toContainText('<script>x</script>');
  await expect(pane(page).getByRole('link')).toHaveText(['https://bank.example/']);
  await expect(pane(page)).not.toContainText(STRONG);
  await button(page, 'Reveal Password').click();
  await expect(pane(page)).toContainText(STRONG);
  await app.expectLoaded(page);
  await page.clock.fastForward(10_000);
  await expect(pane(page)).not.toContainText(STRONG);
  await button(page, 'Copy Username').click();
  await expect.poll(() => app.clipboard(page)).toBe('ada');

  await page.evaluate(() => (navigator.clipboard.write = () => Promise.reject(new Error('denied'))));
  await button(page, 'Copy Password').click();
  await expect(toast(page)).toHaveText('ErrorFailed to copy password');
});

test('deleting asks first, and the trash gives back or deletes for good', async ({ page, stack }) => {
  const { device } = await app.openWith(page, stack, [{ siteName: 'Kept' }, { siteName: 'Gone' }]);
  await app.chooseAction(page, 'Kept', 'Delete');
  await button(dialog(page), 'Cancel').click();
  for (const name of ['Kept', 'Gone']) {
    await app.chooseAction(page, name, 'Delete');
    await button(dialog(page), 'Delete').click();
    await expect(toast(page).last()).toContainText('Password has been deleted successfully');
    await expect(row(page, name)).toHaveCount(0);
  }
  await button(page, 'Trash').click();
  await button(page, 'Restore Kept').click();
  await button(page, 'Delete Gone forever').click();
  await button(dialog(page), 'Delete Forever').click();
  await expect(page.getByText('The trash is empty.')).toBeVisible();
  await app.expectSynced(page);
  await device.sync();
  expect([Object.values(await device.contents()), await device.contents({ trashed: true })]).toMatchObject([
    [{ siteName: 'Kept' }],
    {},
  ]);
});

test('links open the editor or highlight a row, even far down a long vault on a new device @long', async ({
  page,
  stack,
}) => {
  const items = Array.from({ length: 450 }, (_, index) => ({ siteName: `Site ${index}` }));
  const { ids } = await app.openWith(page, stack, items, { path: (made) => `/vault?highlight=${made[400]}` });
  await expect(row(page, 'Site 400')).toHaveAttribute('aria-current', 'true');
  await expect(row(page, 'Site 400')).toBeInViewport();
  expect(await page.getByRole('row').count()).toBeLessThan(50);

  for (const [path, index] of [
    [`/vault/edit/${ids[1]}`, 1],
    [`/vault?edit=${ids[2]}`, 2],
  ]) {
    await page.goto(path);
    await expect(field(dialog(page), 'Site Name')).toHaveValue(`Site ${index}`);
    await app.saveForm(page, { Username: 'edited' });
    await expect(page).toHaveURL(`/vault?view=${ids[index]}`);
    await expect(row(page, `Site ${index}`)).toContainText('edited');
  }
  await page.goto('/vault/edit/not-an-item');
  await expect(dialog(page)).toContainText('This item is not in your vault');
});

test('a failed save keeps the form’s text', async ({ page, stack }) => {
  await app.openWith(page, stack, []);
  const values = { 'Site Name': 'Big', Username: 'ada', Password: STRONG, Notes: 'x '.repeat(150_000) };
  await button(page, 'Add Password').first().click();
  await app.fill(dialog(page), values);
  await button(page, 'Save').click();
  await expect(toast(page)).toHaveText('ErrorFailed to add password. Please try again.');
  await expect(dialog(page).getByRole('alert')).toContainText('An item holds at most 250 KiB');
  for (const [label, value] of Object.entries(values))
    expect(await field(dialog(page), label).inputValue()).toBe(value);
  await app.saveForm(page, { Notes: 'Shorter' });
});

test('an edit made elsewhere while the form is open is merged, and a clash shows both values', async ({
  page,
  stack,
}) => {
  const { device, ids } = await app.openWith(page, stack, [{ siteName: 'Bank', username: 'ada', password: 'first' }]);
  await app.chooseAction(page, 'Bank', 'Edit');
  await field(dialog(page), 'Password').fill('typed here');
  await device.edit(ids[0], { username: 'grace', password: 'typed there' });
  await device.sync();
  await expect(row(page, 'Bank')).toContainText('grace');
  await app.saveForm(page, {});
  await expect(row(page, 'Bank')).toContainText('Conflict');
  await button(page, 'Reveal Kept Password').click();
  await button(page, 'Reveal Other Password').click();
  await expect(pane(page)).toContainText(/grace.*typed here.*typed there/);
  await button(page, 'Keep this one').click();
  await expect(pane(page)).not.toContainText('Conflict');
});

test('with no plan, reading and copying work and adding is explained', async ({ page, stack }) => {
  await app.openWith(page, stack, [{ siteName: 'Bank', password: STRONG }], { plan: 'none' });
  await button(page, 'Copy password for Bank').click();
  await expect(page.getByRole('tooltip')).toHaveText('Copy');
  await expect.poll(() => app.clipboard(page)).toBe(STRONG);
  await button(page, 'Add Password').click();
  await expect(dialog(page)).toContainText('Adding and editing need a plan');
});

test('one toast shows at a time, F8 reaches it, and it goes by a swipe or after five seconds @long', async ({
  page,
  stack,
}) => {
  await page.clock.install();
  await app.openWith(page, stack, [{ siteName: 'Bank', password: STRONG }]);
  const copy = async () => {
    await button(page, 'Copy password for Bank').click();
    await expect(toast(page)).toHaveText([/^Password Copied/]);
  };
  await copy();
  await page.clock.fastForward(5000);
  await expect(toast(page)).toHaveCount(0);

  await copy();
  await page.keyboard.press('F8');
  await expect(page.locator('.toasts')).toBeFocused();
  expect((await page.locator('.toasts').boundingBox()).width).toBe(420);
  await toast(page).hover({ position: { x: 100, y: 8 } });
  const { x, y } = await toast(page).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 170, y + 8, { steps: 5 });
  await page.mouse.up();
  await expect(toast(page)).toHaveCount(0);
});
