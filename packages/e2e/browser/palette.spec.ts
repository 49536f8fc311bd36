import { expectAccessible } from './accessibility.ts';
import * as app from './actions.ts';
import { button, dialog, field, heading, toast } from './actions.ts';
import { inActions } from './counting.ts';
import { expect, FAILED_REQUEST, test } from './fixtures.ts';

const username = 'me@gmail.com';
const LOGINS = [
  { siteName: 'Amazon', username, password: 'of Amazon', favorite: true },
  { siteName: 'Gmail', username, password: 'of Gmail', totp: 'JBSWY3DPEHPK3PXP' },
];
const box = (page) => page.getByRole('combobox', { name: 'Find an item' });
const highlighted = (page) => dialog(page).getByRole('option', { selected: true });

/** With no wait between the keys, as from a fast typist. */
async function find(page, search, ...keys) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(search);
  for (const key of keys) await page.keyboard.press(key);
}

async function expectCopied(page, label, item) {
  await expect(toast(page)).toHaveText(`${label} Copied${item}${label} has been copied to clipboard`);
  return app.clipboard(page);
}

test('username, password and code take one search, and each toast names the item', async ({ page, stack }) => {
  await app.openWith(page, stack, LOGINS);
  await inActions(page, 7, async () => {
    await find(page, 'Gmail', 'Shift+Enter');
    expect(await expectCopied(page, 'Username', 'Gmail')).toBe(username);
    await find(page, '', 'Enter');
    expect(await expectCopied(page, 'Password', 'Gmail')).toBe('of Gmail');
    await find(page, '');
    await expect(highlighted(page)).toContainText('GmailUsed just now');
    await page.keyboard.press('Alt+Enter');
    expect(await expectCopied(page, 'Code', 'Gmail')).toMatch(/^\d{6}$/);
  });
});

test('a copy starts within the key press, even before the rows have come @long', async ({ page, stack }) => {
  const others = [
    { siteName: 'Gmail', username: 'work@gmail.com', password: 'of work' },
    { type: 'note', siteName: 'Safe', notes: 'Behind the picture' },
  ];
  await app.openWith(page, stack, [...LOGINS, ...others]);
  /** Holds back what the page asks of the vault until Enter is up again. */
  async function findWhileBusy(search, ...keys) {
    await page.evaluate(() => {
      const [{ postMessage }, { write }, held] = [Worker.prototype, Clipboard.prototype, []];
      Worker.prototype.postMessage = function (...args) {
        held.push(() => postMessage.apply(this, args));
      };
      navigator.clipboard.write = function (items) {
        window.copiedWithin = window.event?.type;
        return write.call(this, items);
      };
      window.release = () => {
        Worker.prototype.postMessage = postMessage;
        for (const send of held) send();
      };
    });
    await find(page, search, ...keys);
    await expect(highlighted(page)).toHaveCount(0);
    expect(await page.evaluate(() => window.copiedWithin)).toBe('keydown');
    await page.evaluate(() => window.release());
  }
  await findWhileBusy('gmail', 'ArrowDown', 'Enter');
  expect(await expectCopied(page, 'Password', 'Gmail (work@gmail.com)')).toBe('of work');

  await findWhileBusy('safe', 'Enter');
  await expect(page.getByRole('region', { name: 'Safe', exact: true })).toBeVisible();
  await expect(toast(page).filter({ hasText: 'Error' })).toHaveCount(0);
  expect(await app.clipboard(page)).toBe('of work');
});

test('the highlight stays on its item through a sync, and a lock forgets it @long', async ({ page, stack }) => {
  const { device, ids } = await app.openWith(page, stack, LOGINS, { hasPassword: true });
  await find(page, 'mail');
  await expect(highlighted(page)).toContainText(/^Gmail/);
  const added = await device.add('Mail', { password: 'of Mail' });
  await device.sync();
  await expect(dialog(page).getByRole('option').first()).toHaveText('Mail');
  await page.keyboard.press('Enter');
  expect(await expectCopied(page, 'Password', 'Gmail')).toBe('of Gmail');

  await find(page, 'mail');
  await expect(highlighted(page)).toHaveText('Mail');
  await page.keyboard.press('Alt+Enter');
  await expect(dialog(page).getByRole('status')).toHaveText('Mail has no one-time code.');
  await device.items.trash([added, ids[0]]);
  await device.sync();
  await expect(highlighted(page)).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(box(page)).toBeVisible();
  await page.keyboard.press('Escape');

  await app.lock(page);
  await app.unlock(page);
  await find(page, '');
  await expect(dialog(page).getByRole('option')).toHaveText([`Gmail${username}`]);
  await expect(highlighted(page)).toHaveCount(0);
});

test('every action has a button, and each type copies its own secret, offline too @long', async ({
  page,
  stack,
  complaints,
}) => {
  const url = `${stack.url}/faq`;
  await app.openWith(page, stack, [
    { siteName: 'Home bank', username: 'ada', password: 'of the bank', urls: [{ id: '1', url }] },
    { type: 'card', siteName: 'Home card', card: { number: '4111111111111111' } },
    { type: 'pin', siteName: 'Home door', pin: { code: '4821' } },
    { type: 'wifi', siteName: 'Home network', wifi: { ssid: 'Attic', password: 'of the network' } },
  ]);
  await find(page, 'home');
  await expect(highlighted(page)).toContainText('Home bank');
  await expectAccessible(page);
  await page.context().route(url, (route) => route.fulfill({ contentType: 'text/html', body: 'The site' }));
  const [site] = await Promise.all([page.context().waitForEvent('page'), button(dialog(page), 'Open site').click()]);
  await expect(site).toHaveURL(url);
  await site.close();

  complaints.allow(FAILED_REQUEST);
  await app.expectLoaded(page);
  await page.context().setOffline(true);
  for (const [name, label, secret] of [
    ['Home card', 'Card Number', '4111111111111111'],
    ['Home door', 'PIN', '4821'],
    ['Home network', 'Wi-Fi Password', 'of the network'],
  ]) {
    await dialog(page).getByRole('option', { name }).click();
    await button(dialog(page), `Copy ${label}`).click();
    expect(await expectCopied(page, label, name)).toBe(secret);
  }
});

test('imported logins are found by words in any order, without accents or Punycode @long', async ({ page, stack }) => {
  const rows = [
    'name,url,username,password',
    'Théâtre Białystok,https://stage.example/,ada,one',
    'Webmail,https://mail.example/,ada.office,two',
    'Webmail,https://mail.example/,ada.family,three',
    'Bread,https://xn--bckerei-5wa.example/,ada,four',
  ];
  await app.openWith(page, stack, [], { path: () => '/vault/import' });
  const buffer = Buffer.from(rows.join('\n'));
  await field(page, 'File to import').setInputFiles({ name: 'logins.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Import 4 items').click();
  await expect(page.getByText('Imported 4 items')).toBeVisible();
  await find(page, '');
  for (const [search, found] of [
    ['bialystok theatre', /^Théâtre Białystok/],
    ['office webmail', /ada\.office/],
    ['backerei', /bäckerei\.example/],
  ]) {
    await box(page).fill(search);
    await expect(dialog(page).getByRole('option')).toHaveText([found]);
  }
  await box(page).fill('gener');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Password Generator')).toBeVisible();
});
