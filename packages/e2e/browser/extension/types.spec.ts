import { seed } from '../../support/client.ts';
import { expectAccessible } from '../accessibility.ts';
import { button, field } from '../actions.ts';
import { expect, SIGN_IN_FORM, test } from './fixtures.ts';

test('shows and edits a network, a PIN and a card’s expiry, and fills neither secret @long', async ({
  start,
  sites,
  owner,
}) => {
  const [networkId, , cardId] = await seed(owner, [
    { type: 'wifi', siteName: 'Home', wifi: { ssid: 'Harbour 5G', password: 'tide-pool', security: 'WPA2' } },
    { type: 'pin', siteName: 'Door', pin: { code: '0042#' } },
    { type: 'card', siteName: 'Visa', card: { expiryMonth: '1', expiryYear: '20' } },
  ]);
  const extension = await start();
  const popup = await extension.openPopup(await extension.open(sites.serve('https://shop.test/login', SIGN_IN_FORM)));

  await button(popup, 'Open Door PIN').hover();
  await expect(button(popup, 'Copy PIN')).toBeVisible();
  await button(popup, 'Open Home Harbour 5G').click();
  await button(popup, 'Show QR code').click();
  await expect(popup.getByRole('img', { name: 'QR code for this network' })).toBeInViewport();
  await expect(button(popup, 'Fill')).toHaveCount(0);
  await expectAccessible(popup);
  await button(popup, 'Edit').click();
  await field(popup, 'Security').selectOption('WPA3');
  await field(popup, 'Hidden Network').check();
  await expectAccessible(popup);
  await button(popup, 'Save').click();
  await expect(popup.getByText('WPA3', { exact: true }).filter({ visible: true })).toBeVisible();
  await expect(button(popup, 'Edit')).toBeVisible();
  await popup.keyboard.press('Escape');

  await button(popup, 'Details of Visa').click();
  await expect(popup.getByText('Expired')).toBeVisible();
  await button(popup, 'Edit').click();
  const year = popup.getByRole('textbox', { name: 'Expiry Year' });
  await year.fill('209');
  await button(popup, 'Save').click();
  await expect(popup.getByRole('alert')).toHaveText('Enter a year such as 29 or 2029');
  await year.fill('99');
  await button(popup, 'Save').click();
  await expect
    .poll(async () => {
      await owner.sync();
      const contents = await owner.contents();
      return [contents[networkId].wifi, contents[cardId].card];
    })
    .toEqual([
      { ssid: 'Harbour 5G', password: 'tide-pool', security: 'WPA3', hidden: true },
      { expiryMonth: '01', expiryYear: '2099' },
    ]);
});
