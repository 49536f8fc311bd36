import { newAccount, PASSWORD } from '../support/client.ts';
import {
  answerIntruderQuestion,
  button,
  dialog,
  field,
  fill,
  heading,
  link,
  readStorage,
  register,
  signIn,
  signOut,
  toast,
} from './actions.ts';
import { inActions } from './counting.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';

test('registration checks its fields, and refuses a guessable password', async ({ page }) => {
  const sent = [];
  page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  await page.goto('/auth');
  await fill(page, { Username: 'ab', Email: 'nope', Password: 'short', 'Confirm Password': 'other' });
  await button(page, 'Create Account & Subscribe').click();
  await expect(page.getByRole('alert')).toHaveText([
    'Username must be at least 3 characters',
    'Please enter a valid email',
    'Password must be at least 8 characters',
    'Passwords do not match',
  ]);
  await expect(field(page, 'Username')).toBeFocused();

  await fill(page, { Username: 'zqorvandelix', Email: '' });
  for (const [Password, reason] of [
    ['password', 'This is a heavily used password.'],
    ['zqorvandelix-77', 'personal'],
  ]) {
    await fill(page, { Password, 'Confirm Password': Password });
    await button(page, 'Create Account & Subscribe').click();
    await expect(page.getByRole('alert')).toContainText('This password is too easy to guess.');
    await expect(page.getByRole('alert')).toContainText(reason);
    await expect(field(page, 'Password')).toBeFocused();
  }
  expect(sent).toEqual([]);

  await button(page, 'Suggest a passphrase').click();
  const passphrase = await page.locator('.hf-secret').textContent();
  await expect(field(page, 'Password')).toHaveValue(passphrase);
  await expect(page.getByText('Strength: Strong')).toBeVisible();
  await button(page, 'Create Account & Subscribe').click();
  await expect(heading(page, 'Dashboard')).toBeVisible();
});

test('a weak password from before still signs in, and is urged out @long', async ({ page, stack }) => {
  const { user } = await newAccount(stack.url, { password: 'password' });
  await signIn(page, user.username, { password: 'password' });
  await expect(page.getByText('Your master password is easy to guess')).toBeVisible();
  await link(page, 'Change it').click();
  await button(page, 'Change password').click();
  await answerIntruderQuestion(page);
  for (const [next, reason] of [
    ['ｐａｓｓｗｏｒｄ', 'This is your current password.'],
    [`${user.username}1`, 'This password is too easy to guess.'],
  ]) {
    const typed = { 'Current master password': 'password', 'New master password': next, 'Confirm Password': next };
    await fill(dialog(page), typed);
    await field(dialog(page), 'Confirm Password').press('Enter');
    await expect(dialog(page).getByRole('alert').filter({ hasText: reason })).toBeVisible();
  }
});

test('the address picks the plan, which is active at once @long', async ({ page }) => {
  await page.goto('/auth');
  await expect(page.getByRole('radio', { name: 'Complete' })).toBeChecked();
  await page.goto('/auth/premium');
  await expect(page.getByRole('region', { name: 'Plan' })).toContainText('$35One-time payment for lifetime access');
  await page.getByRole('radio', { name: 'Multi-Device' }).click();
  await expect(page).toHaveURL('/auth/multi-device');
  await page.getByRole('tab', { name: 'Login' }).click();
  await expect(page).toHaveURL('/auth');
  await page.getByRole('tab', { name: 'Create Account' }).click();
  await fill(page.getByRole('form', { name: 'Create Account' }), {
    Username: crypto.randomUUID(),
    Email: 'ada@example.test',
    'Full Name (optional)': '<i>Ada</i>',
    Password: PASSWORD,
    'Confirm Password': PASSWORD,
  });
  await button(page, 'Create Account & Subscribe').click();
  await expect(button(page, 'Creating Account...')).toBeDisabled();
  await expect(toast(page)).toContainText('Registration SuccessfulWelcome to Holdfast! Your Multi-Device subscription');
  await expect(page.getByRole('complementary')).toContainText('<i>Ada</i>ada@example.test');
});

test('the terms and the privacy policy open beside the form, which keeps its text @long', async ({ page }) => {
  await page.goto('/auth');
  await field(page, 'Username').fill('half-typed');
  for (const [name, path] of [
    ['Terms of Service', '/terms'],
    ['Privacy Policy', '/privacy'],
  ]) {
    await expect(link(page, name)).toHaveAttribute('href', path);
    await Promise.all([page.context().waitForEvent('page'), link(page, name).click()]);
    await expect(field(page, 'Username')).toHaveValue('half-typed');
  }
});

test('a taken name is refused with a sentence, and the form keeps its text @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const { user } = await newAccount(stack.url);
  await page.goto('/');
  await fill(page, { Username: user.username.toUpperCase(), Password: PASSWORD, 'Confirm Password': PASSWORD });
  await button(page, 'Create Account & Subscribe').click();
  await expect(toast(page)).toHaveText('Registration FailedThat username is taken. Please choose another.');
  await expect(field(page, 'Password')).toHaveValue(PASSWORD);
});

test('a wrong password and an unknown user get the same answer', async ({ page, stack }) => {
  const { user } = await newAccount(stack.url);
  await page.goto('/');
  await page.getByRole('tab', { name: 'Login' }).click();
  for (const Username of [user.username, 'nobody-at-all']) {
    await fill(page.getByRole('form', { name: 'Login' }), { Username, Password: 'not the password' });
    await button(page, 'Login').click();
    await expect(toast(page)).toHaveText('Login FailedLogin failed. Please check your credentials.');
    await button(page, 'Dismiss notification').click();
  }
});

test('a private page goes to sign-in and comes back, and an unknown one is a 404 @long', async ({ page }) => {
  const username = await register(page);
  await signOut(page);
  await expect(page.getByRole('tab', { name: 'Login', selected: true })).toBeVisible();
  await signIn(page, username, { path: '/no/such/page?x=1' });
  await expect(toast(page)).toHaveText('Login SuccessfulWelcome back to Holdfast!');
  await expect(page).toHaveURL('/no/such/page?x=1');
  await expect(heading(page, '404 Page Not Found')).toBeVisible();
  await page.goto('/auth');
  await expect(heading(page, 'Dashboard')).toBeVisible();
});

test('a browser that has signed in before opens on Login, unless a link asks for a new account @long', async ({
  page,
}) => {
  const selected = page.getByRole('tab', { selected: true });
  await page.goto('/');
  await expect(selected).toHaveText('Create Account');
  const username = await register(page);
  await Promise.all([page.waitForResponse('**/api/logout*'), signOut(page)]);
  await expect(selected).toHaveText('Login');
  await page.goto('/auth/premium');
  await expect(selected).toHaveText('Create Account');
  await page.goto('/');
  await expect(selected).toHaveText('Login');
  expect(JSON.stringify(await readStorage(page))).not.toContain(username);
  await expect(field(page, 'Username')).toBeFocused();
  await inActions(page, 3, async () => {
    await fill(page, { Username: username, Password: PASSWORD });
    await page.keyboard.press('Enter');
    await expect(button(page, 'Account menu')).toBeVisible();
  });

  await signOut(page);
  await expect(selected).toHaveText('Login');
  await page.goto('/auth#invite=abc');
  await expect(selected).toHaveText('Create Account');
});

test('without HTTPS or localhost, the page says why it cannot work', async ({ page, stack, complaints }) => {
  complaints.allow(/Cross-Origin-Opener-Policy header has been ignored/);
  await page.goto(`http://insecure.test:${stack.port}/`);
  await expect(heading(page, 'Holdfast needs a secure connection')).toBeVisible();
});
