import {
  addLogin,
  button,
  chooseAction,
  clipboard,
  expectSynced,
  lock,
  register,
  row,
  signIn,
  toast,
  unlock,
} from './actions.ts';
import { expect, test } from './fixtures.ts';

test('a login stored in one browser comes back in another @both-ways', async ({ newProfile }) => {
  const page = await newProfile({ reducedMotion: 'no-preference' });
  const password = '  pä$$ "wörd" <b>🔑\\ ';
  const username = await register(page);
  await page.getByRole('link', { name: 'Password Vault' }).click();
  await addLogin(page, { 'Site Name': 'Bank', 'Site URL': 'bank.example', Password: password });
  await expect(toast(page)).toContainText('Password has been added successfully');
  await expectSynced(page);

  await page.reload();
  await expect(row(page, 'Bank')).toBeVisible();
  await lock(page);
  await page.reload();
  await unlock(page);
  await expect(row(page, 'Bank')).toBeVisible();

  const other = await newProfile();
  await signIn(other, username);
  await chooseAction(other, 'Bank', 'Copy Password');
  await expect(toast(other)).toHaveText('Password CopiedBankPassword has been copied to clipboard');
  expect(await clipboard(other)).toBe(password);

  await addLogin(other, { 'Site Name': 'Mail' });
  await expect(button(page, 'Open Mail')).toBeVisible();
});
