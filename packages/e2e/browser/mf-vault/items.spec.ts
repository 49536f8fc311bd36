import { asBitwarden, newPasskey, passkeyField } from '@holdfast/vault-core/testing/passkeys';
import QRCode from 'qrcode';
import * as app from '../actions.ts';
import { button, dialog, field, pane, row, toast } from '../actions.ts';
import { expect, FAILED_REQUEST, test } from '../fixtures.ts';

const SECRET = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';

async function startAdding(page, type) {
  await button(page, 'Add Password').first().click();
  await dialog(page).getByRole('radiogroup').getByText(type).click();
}

test('notes, cards and identities are stored beside logins, with their secrets hidden', async ({ page, stack }) => {
  await app.openWith(page, stack, []);
  for (const [type, noun, values] of [
    ['Note', 'Secure Note', { Name: 'Safe', Notes: '<b>12 left</b>\n34 right' }],
    [
      'Card',
      'Card',
      { Name: 'Visa', Cardholder: '<i>Ada</i>', 'Card Number': '4111 1111 1111 1111', 'Security Code': '007' },
    ],
    ['Identity', 'Identity', { Name: 'Me', City: 'Zürich', 'Passport Number': 'X1234567' }],
  ]) {
    await startAdding(page, type);
    await button(page, 'Save').click();
    await expect(dialog(page).getByRole('alert')).toHaveText('Name is required');
    await app.saveForm(page, values);
    await expect(toast(page)).toContainText(`${noun} has been added successfully`);
  }
  await button(page, 'Open Safe').click();
  await expect(pane(page)).toContainText('<b>12 left</b>');
  await page.keyboard.press('Escape');
  await field(page, 'Show').selectOption('Cards');
  await expect(page.locator('.vault-name')).toHaveText(['Visa']);
  await button(page, 'Open Visa').click();
  await expect(pane(page)).toContainText('<i>Ada</i>');
  await expect(pane(page)).not.toContainText('4111');
  await button(page, 'Copy Security Code').click();
  await expect.poll(() => app.clipboard(page)).toBe('007');
});

test('a login takes several addresses, rules, tags, custom fields and a star, and shows its passkeys @long', async ({
  page,
  stack,
}) => {
  const { device } = await app.openWith(page, stack, []);
  await startAdding(page, 'Login');
  await button(page, 'Add another address').click();
  await field(page, 'Autofill rule 2').selectOption('This host only');
  await dialog(page).getByText('More options').click();
  await button(page, 'Text field').click();
  await button(page, 'Hidden field').click();
  await field(page, 'Favorite').check();
  await field(page, 'Tags').pressSequentially('<u>home</u>,');
  const fields = { 'Field 1 name': 'Branch', 'Field 1 value': 'North', 'Field 2 name': 'PIN', 'Field 2 value': '0042' };
  await app.saveForm(page, {
    'Site Name': 'Bank',
    'Site URL': 'one.example',
    'Site URL 2': 'two.example',
    Username: 'ada',
    Password: 'p',
    ...fields,
  });

  await field(page, 'Show').selectOption('Favorites');
  await expect(row(page, 'Bank')).toContainText('#<u>home</u>');
  await button(page, 'Open Bank').click();
  await expect(pane(page).getByRole('definition').getByRole('link')).toHaveText([
    'https://one.example',
    'https://two.example',
  ]);
  await expect(pane(page)).toContainText('two.exampleAutofill: This host only');
  await expect(pane(page)).toContainText('BranchNorthPIN••••');
  await button(page, 'Reveal PIN').click();
  await expect(pane(page)).toContainText('0042');
  await page.keyboard.press('Escape');
  await app.chooseAction(page, 'Bank', 'Remove from Favorites');
  await expect(row(page, 'Bank')).toHaveCount(0);
  await app.expectSynced(page);
  await device.sync();
  expect(Object.values(await device.contents())).toMatchObject([
    { tags: ['<u>home</u>'], fields: [{ value: 'North' }, { value: '0042', hidden: true }] },
  ]);

  // One passkey is typed, and the other is in a field, as release 0.1 imported it.
  const [typed, imported] = [
    newPasskey({ createdAt: '2026-03-04T12:00:00.000Z' }),
    newPasskey({ userName: '<b>bo</b>' }),
  ];
  const urls = [{ id: 'u0', url: 'https://example.com', match: 'exact' }];
  const id = await device.items.add({
    type: 'login',
    siteName: 'Shop',
    urls,
    passkeys: [typed],
    fields: [passkeyField(asBitwarden(imported))],
  });
  await device.sync();
  await field(page, 'Show').selectOption({ index: 0 });
  await expect(row(page, 'Shop')).toContainText('Passkey');
  await button(page, 'Open Shop').click();
  await expect(pane(page)).toContainText(/ana on example.comCreated Mar 0\d, 2026.*<b>bo<\/b> on example.com/);
  await button(pane(page), 'Edit').click();
  await expect(field(page, 'Autofill rule 1')).toHaveValue('exact');
  await expect(dialog(page)).not.toContainText('Weak');
  const confirmation = page.getByRole('dialog', { name: 'Remove Passkey' });
  for (const answer of ['Cancel', 'Remove']) {
    await button(page, 'Remove passkey for <b>bo</b> on example.com').click();
    await button(confirmation, answer).click();
  }
  await field(page, 'Autofill rule 1').selectOption('Default');
  await app.saveForm(page, {});
  await app.expectSynced(page);
  await device.sync();
  const { item } = await device.items.open(id);
  expect([item.passkeys, item.fields, item.urls]).toEqual([[typed], undefined, [{ id: 'u0', url: urls[0].url }]]);
});

test('a QR image gives codes that count down and roll over, and a broken key is kept and flagged @long', async ({
  page,
  stack,
}) => {
  const { device, ids } = await app.openWith(page, stack, [{ siteName: 'Bank' }]);
  const choose = (buffer) =>
    dialog(page).locator('input[type=file]').setInputFiles({ name: 'code.png', mimeType: 'image/png', buffer });
  await app.chooseAction(page, 'Bank', 'Edit');
  await dialog(page).getByText('More options').click();
  await choose(Buffer.from('not an image'));
  await expect(dialog(page).getByRole('alert')).toContainText('not an image');
  await choose(await QRCode.toBuffer('https://example.test/'));
  await expect(dialog(page).getByRole('alert')).toHaveText('That QR code is not an authenticator key.');
  const address = `otpauth://totp/Bank:ada?secret=${SECRET}&period=3`;
  await choose(await QRCode.toBuffer(address, { color: { light: '#0000' } }));
  await expect(field(page, 'Authenticator Key')).toHaveValue(address);
  await app.saveForm(page, {});

  await button(page, 'Open Bank').click();
  const code = pane(page).locator('.vault-code .hf-secret');
  await expect(pane(page).locator('.vault-code')).toHaveText(/^\d{3} \d{3}[0-3] s$/);
  await expect(code).not.toHaveText(await code.textContent());
  await device.sync();
  await expect(async () => {
    await button(page, 'Copy One-Time Code').click();
    expect(await app.clipboard(page)).toBe((await device.items.oneTimeCode(ids[0])).code);
  }).toPass();

  await button(pane(page), 'Edit').click();
  await field(page, 'Authenticator Key').fill('not a key 0189');
  await expect(dialog(page)).toContainText('This key will be saved, but gives no codes.');
  await app.saveForm(page, {});
  await expect(row(page, 'Bank')).toContainText('Broken key');
  await app.chooseAction(page, 'Bank', 'Edit');
  await expect(field(page, 'Authenticator Key')).toHaveValue('not a key 0189');
});

test('two browsers keep both edits of one item, and on one field the other value is in history @both-ways', async ({
  page,
  newProfile,
  recordingProxy,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  const { device } = await app.openWith(
    page,
    stack,
    [{ siteName: 'Bank', username: 'ada', password: 'first', notes: 'old' }],
    { hasPassword: true },
  );
  const other = await newProfile({ baseURL: recordingProxy.url });
  await app.signIn(other, device.user.username);
  await app.expectLoaded(other);
  async function editApart(here, there) {
    await expect(row(other, 'Bank')).toBeVisible();
    recordingProxy.disconnect();
    for (const [each, values] of [
      [page, here],
      [other, there],
    ]) {
      await app.chooseAction(each, 'Bank', 'Edit');
      await app.saveForm(each, values);
    }
    await app.expectSynced(page);
    await expect(button(other, 'Sync status: 1 unsent')).toBeVisible();
    recordingProxy.reconnect();
    await app.expectSynced(other);
    for (const each of [page, other]) await button(each, 'Open Bank').click();
  }

  await editApart({ Username: 'grace' }, { Notes: 'new' });
  for (const each of [page, other]) {
    await expect(pane(each)).toContainText(/Usernamegrace.*Notesnew/);
    await expect(pane(each)).not.toContainText('two devices');
    await each.keyboard.press('Escape');
  }

  await editApart({ Notes: 'from here' }, { Notes: 'from there' });
  for (const each of [page, other])
    await expect(pane(each)).toContainText(
      /Changed on two devices at once.*Kept Notesfrom there.*Other Notesfrom here/,
    );
  await button(page, 'History').click();
  await dialog(page)
    .locator('section', { hasText: 'from here' })
    .getByRole('button', { name: 'Restore Notes' })
    .click();
  await expect(toast(page)).toContainText('Notes Restored');
  for (const each of [page, other]) await expect(pane(each)).toContainText(/^(?!.*two devices).*Notesfrom here/);
});
