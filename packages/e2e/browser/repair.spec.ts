import { newAccount } from '../support/client.ts';
import * as app from './actions.ts';
import { button, row, toast } from './actions.ts';
import { expect, test } from './fixtures.ts';

/** Changes the server's answers to pulls until the device next writes. */
async function tamperUntilWrite(page, change) {
  let hasWritten = false;
  await page.context().route('**/api/vault*', async (route) => {
    hasWritten ||= route.request().method() !== 'GET';
    if (hasWritten) return route.continue();
    const response = await route.fetch();
    await route.fulfill({ response, json: change(await response.json()) });
  });
}

async function checkWholeVault(page) {
  await page.getByRole('button', { name: /^Sync status/ }).click();
  await button(page, 'Check whole vault').click();
}

test('a dropped record is reported, saves wait, and a confirmed repair puts it back', async ({ page, stack }) => {
  const { device, ids } = await app.openWith(page, stack, [{ siteName: 'Bank' }, { siteName: 'Mail' }]);
  await checkWholeVault(page);
  await expect(toast(page)).toContainText('Vault checked');
  await tamperUntilWrite(page, (answer) => ({ ...answer, records: answer.records.filter(({ id }) => id !== ids[0]) }));
  await button(page, 'Check whole vault').click();
  await expect(page.getByRole('alert')).toContainText('1 item that this device has went missing from the server.');
  await page.keyboard.press('Escape');
  await expect(row(page, 'Bank')).toBeVisible();
  await app.addLogin(page, { 'Site Name': 'Waiting' });
  await expect(button(page, 'Sync status: 1 unsent')).toBeVisible();

  await button(page, 'Repair…').click();
  await button(page, 'Repair').click();
  await expect(toast(page)).toContainText('Vault repaired');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect((await device.sync('check')).problems).toEqual([]);
  expect(Object.keys(await device.contents())).toHaveLength(3);
});

test('a damaged record shows as damaged on a new device, and the rest is usable', async ({ page, stack }) => {
  const device = await newAccount(stack.url);
  const damaged = await device.add('Bank');
  await device.add('Mail', { password: 'still here' });
  await device.sync();
  const spoil = (record) => (record.id === damaged ? { ...record, envelope: record.envelope.slice(0, -8) } : record);
  await tamperUntilWrite(page, (answer) => ({ ...answer, records: answer.records.map(spoil) }));
  await app.signIn(page, device.user.username);
  await expect(page.getByRole('alert')).toContainText('1 item on the server cannot be opened.');
  await expect(row(page, 'Unreadable record')).toContainText('Damaged');
  await button(page, 'Copy password for Mail').click();
  await expect.poll(() => app.clipboard(page)).toBe('still here');
});
