import { pictureOf, transferCode } from '../../../formats/testing/authenticator-files.ts';
import { document, entry, version4 } from '../../../formats/testing/keepass-files.ts';
import * as app from '../actions.ts';
import { button, dialog, field, link, row, toast } from '../actions.ts';
import { expect, test } from '../fixtures.ts';
import { expectAccessible } from '../accessibility.ts';

const LASTPASS = [
  'url,username,password,totp,extra,name,grouping,fav',
  'https://shop.example/,ada,MARKER-fern&amp;moss,,,<b>Shop</b>,Home,1',
  'https://shop.example/,ada,MARKER-fern&amp;moss,,,<b>Shop</b>,Home,1',
  'https://mail.example/,ada,MARKER-second,,,Mail,,0',
  'http://sn,,,,MARKER-note,Safe,,0',
  `https://huge.example/,ada,pw,,${'x'.repeat(300_000)},Huge,,0`,
].join('\n');

const choose = (page, contents) =>
  field(page, 'File to import').setInputFiles({
    name: 'export',
    mimeType: 'text/plain',
    buffer: Buffer.from(contents),
  });
const tab = (page, name) => page.getByRole('tab', { name });
const passwordsOf = async (device) =>
  device
    .sync()
    .then(async () => Object.values(await device.contents()).map(({ password, notes }) => password ?? notes));

test('an empty vault invites an import, which is previewed, never uploaded, and undone after a reload', async ({
  page,
  stack,
}) => {
  const { device } = await app.openWith(page, stack, [], { path: () => '/' });
  const sent = [];
  page.context().on('request', (request) => sent.push(request.postData() ?? ''));
  await link(page, 'Import from another manager').click();
  await page.getByText('How to get that file').click();
  await expectAccessible(page);
  await choose(page, '{"items": [{"type": 1, "name": "Cut');
  await expect(page.getByRole('alert')).toContainText('cut off');

  await choose(page, LASTPASS);
  await expect(page.getByRole('tab')).toHaveText(['New (3)', 'Duplicates (1)', 'Skipped (1)']);
  await expect(page.getByRole('list', { name: 'Check these afterwards' })).toContainText('<b>Shop</b>');
  await expect(page.getByRole('heading', { name: '<b>Shop</b>' })).toBeVisible();
  await expectAccessible(page);
  await tab(page, 'Skipped').click();
  await expect(page.getByText('An item holds at most')).toBeVisible();
  expect(await page.content()).not.toContain('MARKER');
  expect(await passwordsOf(device)).toEqual([]);
  await button(page, 'Import 3 items').click();
  await expect(page.getByText('Imported 3 items')).toBeVisible();
  expect(await passwordsOf(device)).toEqual([expect.stringMatching(/^MARKER-fern&/), 'MARKER-second', 'MARKER-note']);
  expect([sent.some((body) => body.includes('envelope')), sent.some((body) => body.includes('MARKER'))]).toEqual([
    true,
    false,
  ]);

  await button(page, 'Import Another File').click();
  await choose(page, LASTPASS);
  await expect(button(page, 'Import 0 items')).toBeDisabled();

  await device.edit((await device.items.ids({ search: 'Mail' }))[0], { notes: 'Edited since' });
  await device.sync();
  await page.reload();
  await button(page, 'Undo Import').click();
  await button(dialog(page), 'Undo Import').click();
  await expect(toast(page)).toContainText('Removed 2 items, and kept 1 item that you have edited.');
  await expect.poll(() => passwordsOf(device)).toEqual(['MARKER-second']);
});

test('duplicates merge in the preview or in Password Health @long', async ({ page, stack }) => {
  const shop = { siteName: 'Shop', username: 'ada', password: 'kept', urls: [{ id: '1', url: 'shop.example' }] };
  const { device, ids } = await app.openWith(page, stack, [shop], { path: () => '/vault/import' });
  const file = [
    'url,username,password,totp,extra,name,grouping,fav',
    ',ada,,JBSWY3DPEHPK3PXP,,Shop,,0',
    'https://shop.example/,ada,other,,Gift card,Store,,0',
  ].join('\n');
  await choose(page, file);
  await expect(page.getByRole('tab')).toHaveText(['Matches (2)', 'New (2)', 'Duplicates (0)', 'Skipped (0)']);
  await expect(page.getByText('It is the code for “Shop” at shop.example in your vault.')).toBeVisible();
  await page.getByLabel('Add codes to the logins').check();
  await expect(page.getByLabel('Merge Row 2')).toBeChecked();
  await page.getByLabel('Merge Row 3').check();
  await expect(tab(page, 'New (0)')).toBeVisible();
  await page.getByLabel('Merge Row 3').uncheck();
  await expect(tab(page, 'New (1)')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Import 2 items').dblclick();
  await expect(page.getByText('Imported 1 item, and updated 1 in your vault')).toBeVisible();

  await app.visit(page, '/health?filter=duplicate');
  await expect(page.getByRole('article')).toHaveCount(2);
  await button(page, 'Merge…').first().click();
  await expect(button(page, 'Merge')).toBeDisabled();
  await page.getByRole('radio', { name: /^Shop/ }).check();
  await expectAccessible(page);
  await button(page, 'Merge').dblclick();
  await expect(tab(page, 'Duplicates (0)')).toBeVisible();
  await expect.poll(() => passwordsOf(device)).toEqual(['kept']);
  expect((await device.contents())[ids[0]]).toMatchObject({ notes: 'Gift card', totp: 'JBSWY3DPEHPK3PXP' });
  await button(page, 'Undo').click();
  await expect(tab(page, 'Duplicates (2)')).toBeVisible();
});

test('an unknown CSV gets a column mapper @long', async ({ page, stack }) => {
  const { device } = await app.openWith(page, stack, [], { path: () => '/vault/import' });
  await choose(page, 'Wo;Wer;Geheim;Farbe\nshop.example;ada; 007 ;blau\n');
  await expect(page.getByLabel('The first row names the columns')).toBeChecked();
  expect(await page.content()).not.toContain(' 007');
  for (const [column, role] of Object.entries({ Wo: 'url', Wer: 'username', Geheim: 'password', Farbe: 'field' }))
    await field(page, `Use ${column} as`).selectOption(role);

  await expectAccessible(page);
  await button(page, 'Preview').click();
  await button(page, 'Change Columns').click();
  await expect(field(page, 'Use Geheim as')).toHaveValue('password');
  await button(page, 'Preview').click();
  await button(page, 'Import 1 item').click();
  await expect(page.getByText('Imported 1 item')).toBeVisible();
  await device.sync();
  expect(Object.values(await device.contents())).toMatchObject([
    { siteName: 'shop.example', username: 'ada', password: ' 007 ', fields: [{ name: 'Farbe', value: 'blau' }] },
  ]);
});

test('asks for an encoding or a key file, and reads pictures of a transfer @long', async ({ page, stack }) => {
  const { device } = await app.openWith(page, stack, [], { path: () => '/vault/import' });
  const upload = (buffer) => ({ name: 'upload', mimeType: 'application/octet-stream', buffer });
  async function finish(count) {
    await button(page, `Import ${count}`).click();
    await button(page, 'Import Another File').click();
  }

  await choose(page, Buffer.from('name,url,username,password\nMail,,ana,\xb8\xe6\xe8\xea-58\n', 'latin1'));
  await expect(button(page, 'Use This Encoding')).toBeDisabled();
  await field(page, 'Encoding').selectOption('windows-1251');
  await expect(page.getByRole('list', { name: 'Words from the file' })).toHaveText('ёжик');
  await expectAccessible(page);
  await button(page, 'Use This Encoding').click();
  await button(page, 'Change Columns').click();
  await button(page, 'Preview').click();
  await finish('1 item');

  const fileKey = Buffer.alloc(32, 7);
  const xml = document(entry({ Title: 'Safe', Password: 'under two keys' }));
  await choose(page, await version4(() => xml, undefined, { passphrase: 'open', fileKey }));
  await field(page, 'Key file').setInputFiles(upload(fileKey));
  await button(page, 'Open File').click();
  await expect(page.getByRole('alert')).toContainText('That key file alone does not open');
  await expectAccessible(page);
  await field(page, 'Passphrase of the file').fill('open');
  await button(page, 'Open File').click();
  await finish('1 item');

  const pictures = [0, 2].map((index) => pictureOf(transferCode([{ name: `Bank:user${index}` }], { size: 3, index })));
  await field(page, 'File to import').setInputFiles(pictures.map(upload));
  await expect(page.getByText('code 2 is not here')).toBeVisible();
  await finish('2 items');
  await device.sync();
  const items = Object.values(await device.contents());
  expect(items.map(({ password, username }) => password ?? username).sort()).toEqual([
    'under two keys',
    'user0',
    'user2',
    'ёжик-58',
  ]);
});

test('each format exports in the browser, and comes back as the same item @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [{ siteName: 'Bank', username: '@ada', password: '=1+1' }], {
    hasPassword: true,
    path: () => '/',
  });
  const files = {};
  for (const format of ['holdfast', 'kdbx', 'bitwarden', 'cxf', 'csv', 'csv-exact']) {
    const isEncrypted = ['holdfast', 'kdbx'].includes(format);
    await button(page, 'Export').click();
    await expect(field(dialog(page), 'Format')).toHaveValue('holdfast');
    await field(dialog(page), 'Format').selectOption(format);
    await expect(dialog(page).getByText('It is not encrypted')).toHaveCount(Number(!isEncrypted));
    if (format === 'holdfast') await expectAccessible(page);
    files[format] = await app.exportAs(page, format, isEncrypted ? 'a passphrase' : undefined);
    expect(files[format].includes('=1+1'), format).toBe(!isEncrypted);
  }
  expect(['csv', 'csv-exact'].map((format) => files[format].includes("'=1+1"))).toEqual([true, false]);

  await page.goto('/vault/import');
  for (const [format, bytes] of Object.entries(files)) {
    await choose(page, bytes);
    for (const passphrase of ['holdfast', 'kdbx'].includes(format) ? ['wrong', 'a passphrase'] : []) {
      await field(page, 'Passphrase of the file').fill(passphrase);
      await button(page, 'Open File').click();
      if (passphrase === 'wrong') await expect(page.getByRole('alert')).toContainText('passphrase');
    }
    await expect(page.getByRole('tab'), format).toHaveText(['New (0)', 'Duplicates (1)', 'Skipped (0)']);
    await button(page, 'Cancel').click();
  }
});

test('a cloud export needs the password but no plan, says where it is, and restores @both-ways @long', async ({
  page,
  stack,
}) => {
  const { device, ids } = await app.openWith(page, stack, [{ siteName: 'Bank', password: 'only copy' }], {
    hasPassword: true,
    plan: 'none',
  });
  await button(page, 'Export').click();
  await dialog(page).getByText('Export to Cloud').click();
  await expect(dialog(page)).toContainText('kept in the server’s data folder');
  await app.prove(page, 'Export', 'not the password');
  await expect(dialog(page).getByRole('alert')).toContainText('That is not your master password');
  await app.prove(page, 'Export');
  await expect(dialog(page)).toContainText('Export Successful');
  await expect(link(dialog(page), 'Download')).toHaveAttribute('href', /\/download$/);

  await device.sync();
  await device.purge(ids[0]);
  await device.sync();
  await link(dialog(page), 'Restore').click();
  await button(page, 'Restore 1 Item').click();
  await expect(toast(page)).toContainText('Vault Restored');
  await link(page, 'Password Vault').click();
  await expect(row(page, 'Bank')).toBeVisible();
});
