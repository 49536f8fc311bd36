import { expect } from '@playwright/test';
import * as app from './actions.ts';

export const USE_FINGERPRINT = 'Use fingerprint or face';
export const SETTING = 'Fingerprint or face unlock';

/** Gives the page a built-in sensor, which answers at once. */
export async function addSensor(page, options = {}) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('WebAuthn.enable');
  const { authenticatorId } = await browser.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      ctap2Version: 'ctap2_1',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
      hasPrf: true,
      ...options,
    },
  });
  const send = (method, more) => browser.send(`WebAuthn.${method}`, { authenticatorId, ...more });
  return { send, passkeys: async () => (await send('getCredentials')).credentials };
}

export const storedEnrolment = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('holdfast.biometrics')));

export const editEnrolment = (page, change) =>
  page.evaluate((fields) => {
    const stored = JSON.parse(localStorage.getItem('holdfast.biometrics'));
    localStorage.setItem('holdfast.biometrics', JSON.stringify({ ...stored, ...fields }));
  }, change);

export const biometricsRow = (page) => page.getByRole('listitem').filter({ hasText: SETTING });

/** Starts from Settings › Security. */
export async function turnOn(page, password) {
  await page.getByRole('switch', { name: SETTING }).click();
  await app.prove(page, 'Turn on', password);
  await expect(biometricsRow(page).getByText('On', { exact: true })).toBeVisible();
}

export async function unlockByTouch(page) {
  await app.button(page, USE_FINGERPRINT).click();
  await expect(app.button(page, 'Account menu')).toBeVisible();
}
