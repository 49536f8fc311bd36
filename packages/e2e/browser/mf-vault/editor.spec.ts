import * as app from '../actions.ts';
import { button, field } from '../actions.ts';
import { expectAccessible } from '../accessibility.ts';
import { inActions } from '../counting.ts';
import { expect, test } from '../fixtures.ts';

const PHONE = { width: 360, height: 740 };
const editor = (page) => page.getByRole('dialog', { name: /^(Add|Edit) / });
const question = (page) => page.getByRole('dialog', { name: 'Discard changes?' });
const add = (page) => button(page, 'Add Password').first().click();

/** As if it had been copied from the browser's address bar. */
async function putOnClipboard(page, text) {
  const other = await page.context().browser().newPage();
  await other.setContent(`<textarea>${text}</textarea>`);
  for (const key of ['a', 'c']) await other.locator('textarea').press(`ControlOrMeta+${key}`);
  await other.close();
}

test('a login is added from a pasted address with a generated password, which is copied, in 7 actions', async ({
  page,
  stack,
}) => {
  const { device } = await app.openWith(page, stack, []);
  await putOnClipboard(page, 'https://github.com/login');
  const actions = async () => {
    await add(page);
    await expect(field(page, 'Site Name')).toBeFocused();
    await page.keyboard.press('ControlOrMeta+v');
    await expect(field(page, 'Site Name')).toHaveValue('GitHub');
    await field(page, 'Username').fill('ada');
    await button(editor(page), 'Generate').click();
    await button(editor(page), 'Copy password').click();
    await button(page, 'Save').click();
  };
  // A paste counts twice: as a key, and as text entered.
  await inActions(page, 7, actions);
  await expect(page.getByRole('region', { name: 'GitHub' })).toBeVisible();

  const password = await app.clipboard(page);
  expect(password).toHaveLength(16);
  await expect
    .poll(async () => device.sync().then(async () => Object.values(await device.contents())))
    .toMatchObject([{ siteName: 'GitHub', username: 'ada', password, urls: [{ url: 'https://github.com/login' }] }]);
});

test('a pasted address names the login, but never over a typed name @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [], { path: () => '/vault?add' });
  const [name, address] = [field(page, 'Site Name'), field(page, 'Site URL')];
  async function paste(into, text) {
    await putOnClipboard(page, text);
    for (const key of ['a', 'v']) await into.press(`ControlOrMeta+${key}`);
    await expect(into).toHaveValue(text);
  }
  await paste(address, 'https://www.amazon.co.uk/ap/signin');
  await expect(name).toHaveValue('Amazon');
  await paste(address, 'paypal.com');
  await expect(name).toHaveValue('PayPal');
  await name.fill('Shop money');
  await paste(address, 'https://ebay.com');
  await app.saveForm(page, { Username: 'ada', Password: 'x9$Lq!72mZp#vR4t' });
  await expect(page.getByRole('region', { name: 'Shop money' })).toContainText('ebay.com');
});

test('the generator’s options remake a generated password, and spare any other @long', async ({ page, stack }) => {
  const items = [{ siteName: 'Bank', password: 'as saved' }];
  await app.openWith(page, stack, items, { path: ([id]) => `/vault/edit/${id}` });
  const password = editor(page).getByRole('textbox', { name: 'Password', exact: true });
  await button(page, 'Generator options').click();
  await page.getByRole('switch', { name: 'Symbols' }).click();
  await expect(password).toHaveValue('as saved');
  await button(editor(page), 'Generate').click();
  await expect(password).toHaveValue(/^[A-Za-z\d]{16}$/);
  await page.getByRole('slider', { name: 'Length' }).press('End');
  await expect(password).toHaveValue(/^[A-Za-z\d]{32}$/);
  await editor(page).getByText('Passphrase').click();
  await expect(password).toHaveValue(/^([A-Z][a-z-]+){6}$/);
  await expect(field(page, 'Generated password')).toHaveText(await password.inputValue());
});

test('each way of leaving asks only if something would be lost @long', async ({ newProfile, stack }) => {
  const page = await newProfile({ viewport: PHONE });
  await app.openWith(page, stack, [{ siteName: 'Bank' }]);
  const ways = [
    () => page.keyboard.press('Escape'),
    () => button(editor(page), 'Close').click(),
    () => button(editor(page), 'Cancel').click(),
    () => page.evaluate(() => history.back()),
  ];
  async function expectClosed() {
    await expect(app.dialog(page)).toHaveCount(0);
    await expect(page).toHaveURL('/vault');
  }

  for (const leave of ways) {
    await add(page);
    await expect(field(page, 'Password')).toHaveValue('');
    await leave();
    await expectClosed();

    await add(page);
    await button(editor(page), 'Generate').click();
    const password = await field(page, 'Password').inputValue();
    for (const key of ['Enter', 'Escape']) {
      await leave();
      await expect(button(question(page), 'Keep editing')).toBeFocused();
      await page.keyboard.press(key);
      await expect(question(page)).toHaveCount(0);
      await expect(page).toHaveURL(/\?add/);
      await expect(field(page, 'Password')).toHaveValue(password);
    }
    await leave();
    await button(question(page), 'Discard').click();
    await expectClosed();
  }
  expect((await app.readStorage(page)).session).toEqual({});
});

test('leaving for another page asks too, and then goes there @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [], { path: () => '/settings' });
  await app.link(page, 'Password Vault').click();
  await add(page);
  await field(page, 'Notes').fill('half a thought');
  await page.evaluate(() => history.go(-2));
  await button(question(page), 'Discard').click();
  await expect(page).toHaveURL('/settings');
  await page.goForward();
  await page.goForward();
  await expect(field(page, 'Notes')).toHaveValue('');
});

test('another dialog asks before Escape loses typing, but not for a password that it asked for @long', async ({
  page,
  stack,
}) => {
  await app.openWith(page, stack, [], { path: () => '/settings/devices' });
  await page.getByRole('button', { name: /^Rename/ }).click();
  await field(page, 'Name').fill('Kitchen tablet');
  await page.keyboard.press('Escape');
  await button(question(page), 'Keep editing').click();
  await expect(field(page, 'Name')).toHaveValue('Kitchen tablet');
  await page.keyboard.press('Escape');
  await button(question(page), 'Discard').click();
  await expect(app.dialog(page)).toHaveCount(0);

  await app.visit(page, '/settings/security');
  await button(page, 'Add authenticator app').click();
  await field(page, 'Master password').fill('half of it');
  await page.keyboard.press('Escape');
  await expect(app.dialog(page)).toHaveCount(0);
});

for (const [colorScheme, viewport] of [
  ['dark', PHONE],
  ['light', { width: 1280, height: 800 }],
]) {
  test(`Save stays in view of a long form at ${viewport.width} px @long`, async ({ newProfile, stack }) => {
    const page = await newProfile({ colorScheme, viewport });
    const fields = Array.from({ length: 20 }, (_, n) => ({ id: `${n}`, name: `Question ${n}`, value: 'Answer' }));
    await app.openWith(page, stack, [{ siteName: 'Bank', fields }], { path: ([id]) => `/vault/edit/${id}` });
    await button(page, 'Generator options').click();
    await button(editor(page), 'Generate').click();
    await expectAccessible(page);
    await expect(button(page, 'Save')).toBeInViewport({ ratio: 1 });
    await field(page, 'Field 20 value').focus();
    await expect(field(page, 'Field 20 value')).toBeInViewport();
    await expect(button(page, 'Save')).toBeInViewport({ ratio: 1 });
    if (viewport === PHONE) expect(await editor(page).boundingBox()).toEqual({ x: 0, y: 0, ...PHONE });

    await button(editor(page), 'Copy password').click();
    await expect(app.toast(page)).toBeVisible();
    await button(page, 'Save').click({ trial: true, timeout: 2000 });
    await button(editor(page), 'Cancel').click();
    await expect(question(page)).toBeVisible();
    await expectAccessible(page);
  });
}
