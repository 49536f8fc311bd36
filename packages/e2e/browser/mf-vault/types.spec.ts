import jsQR from 'jsqr';
import { expectAccessible } from '../accessibility.ts';
import { button, dialog, expectLoaded, expectSynced, field, fill, openWith, visit } from '../actions.ts';
import { inActions } from '../counting.ts';
import { expect, test } from '../fixtures.ts';

const PHONE = { width: 360, height: 740 };
const [SSID, PASSWORD] = ['Café "東京";5G', String.raw`a\b;c,d:e`];

const item = (page, name) => page.getByRole('region', { name, exact: true });
const input = (page, name) => dialog(page).getByRole('textbox', { name, exact: true });
const chooseType = (page, name) => dialog(page).getByRole('radiogroup').getByText(name, { exact: true }).click();
const startAdding = (page) => button(page, 'Add Password').first().click();
const save = (page) => button(dialog(page), 'Save').click();

/** Reads what is on the screen, as a camera would. It takes only dark on light. */
async function scan(page, code) {
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return {
        pixels: [...context.getImageData(0, 0, image.width, image.height).data],
        width: image.width,
        height: image.height,
      };
    },
    [...(await code.screenshot())],
  );
  return jsQR(new Uint8ClampedArray(pixels), width, height, { inversionAttempts: 'dontInvert' })?.data;
}

test('adds a Wi-Fi network and shows its code in six actions', async ({ page, stack }) => {
  await page.setViewportSize(PHONE);
  await openWith(page, stack, []);
  const code = page.getByRole('img', { name: 'QR code for this network' });
  await inActions(page, 6, async () => {
    await startAdding(page);
    await chooseType(page, 'Wi-Fi');
    await fill(dialog(page), { 'Network Name': SSID, 'Wi-Fi Password': PASSWORD });
    await expectAccessible(page);
    await save(page);
    await expect(button(item(page, SSID), 'Show QR code')).toBeVisible();
    await expect(code).toHaveCount(0);
    await button(page, 'Show QR code').click();
  });
  const text = String.raw`WIFI:T:WPA;S:Café \"東京\"\;5G;P:a\\b\;c\,d\:e;;`;
  expect(await scan(page, code)).toBe(text);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
  expect(await scan(page, code)).toBe(text);
  await button(page, 'Hide QR code').click();
  await expect(code).toHaveCount(0);
});

test('adds a PIN in five actions, offline too, and Health leaves it alone @long', async ({ page, stack }) => {
  const { device } = await openWith(page, stack, [{ siteName: 'Shop', username: 'ada', password: 'sunshine1' }]);
  const addPin = async (name, code) => {
    await startAdding(page);
    await chooseType(page, 'PIN');
    await input(page, 'Name').fill(name);
    await input(page, 'PIN').fill(code);
    await save(page);
    await expect(item(page, name)).toBeVisible();
  };
  await inActions(page, 5, () => addPin('Front door', '*0042#'));
  await button(item(page, 'Front door'), 'Reveal PIN').click();
  await expect(item(page, 'Front door')).toContainText('*0042#');
  await expectAccessible(page);

  await expectLoaded(page);
  await page.context().setOffline(true);
  await addPin('Safe', '1234');
  await page.context().setOffline(false);
  await expectSynced(page);
  await expect
    .poll(async () => {
      await device.sync();
      return Object.values(await device.contents()).flatMap(({ pin, strength, exposed }) =>
        pin ? { ...pin, strength, exposed } : [],
      );
    })
    .toEqual(expect.arrayContaining([{ code: '*0042#' }, { code: '1234' }]));
  await visit(page, '/health');
  await expect(page.getByRole('main')).toContainText('Shop');
  await expect(page.getByRole('main')).not.toContainText('Safe');
});

test('keeps what was typed under each type, and saves only the chosen one @long', async ({ page, stack }) => {
  await page.setViewportSize(PHONE);
  const { device } = await openWith(page, stack, []);
  await startAdding(page);
  for (const label of await dialog(page).getByRole('radiogroup').locator('.ant-segmented-item-label').all()) {
    await expect(label).toBeInViewport({ ratio: 1 });
    expect(await label.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  }
  await fill(dialog(page), { Password: 'typed first' });
  await chooseType(page, 'Wi-Fi');
  await expect(dialog(page)).toContainText('What you typed under Login is saved only if you switch back.');
  await fill(dialog(page), { 'Network Name': 'Library' });
  await save(page);
  await expect(dialog(page).getByRole('alert')).toHaveText('Enter the password, or set Security to None');
  await expect(field(page, 'Wi-Fi Password')).toBeFocused();
  await field(dialog(page), 'Security').selectOption('None');
  await chooseType(page, 'Login');
  await expect(field(dialog(page), 'Password')).toHaveValue('typed first');
  await chooseType(page, 'Wi-Fi');
  await save(page);
  await button(page, 'Show QR code').click();
  expect(await scan(page, page.getByRole('img', { name: /QR code/ }))).toBe('WIFI:T:nopass;S:Library;;');
  await expect
    .poll(async () => (await device.sync(), Object.values(await device.contents())))
    .toEqual([
      { type: 'wifi', siteName: 'Library', wifi: { ssid: 'Library', security: 'None' }, createdAt: expect.any(String) },
    ]);
});

test('checks a card’s expiry, and says when it has passed @long', async ({ page, stack }) => {
  await openWith(page, stack, []);
  await startAdding(page);
  await chooseType(page, 'Card');
  await fill(dialog(page), { Name: 'Old Visa', 'Expiry Month': '13', 'Expiry Year': '30' });
  await expect(field(page, 'Expiry Month')).toHaveAttribute('inputmode', 'numeric');
  await save(page);
  await expect(dialog(page).getByRole('alert')).toHaveText('Enter a month from 1 to 12');
  await expect(field(page, 'Expiry Month')).toBeFocused();
  await field(page, 'Expiry Month').fill('3/21');
  await expect(field(page, 'Expiry Year')).toHaveValue('2021');
  await expect(dialog(page).getByText('Expired')).toBeVisible();
  await expectAccessible(page);
  await save(page);
  await expect(item(page, 'Old Visa').getByText('Expired')).toBeVisible();
});
