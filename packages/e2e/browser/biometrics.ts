import { expect } from '@playwright/test';
import * as app from './actions.ts';

export const USE_FINGERPRINT = 'Use fingerprint or face';
export const SETTING = 'Fingerprint or face unlock';
export const BANK = [{ siteName: 'Bank', username: 'ada', password: 'x9$Lq!72mZp#vR4t' }];
export const NEXT = 'another long master password';
export const OFFER = 'Unlock with your fingerprint or face?';
export const SECURITY = { path: () => '/settings/security' };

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

export const serverState = (page) => page.evaluate(async () => (await (await fetch('/api/session')).json()).state);

/** Signed in through the form, so it has an offline key. */
export async function enrolled(page, stack) {
  const sensor = await addSensor(page);
  const { device } = await app.signInWith(page, stack, BANK, SECURITY);
  await app.button(page, 'Turn on').click();
  await expect(biometricsRow(page).getByText('On', { exact: true })).toBeVisible();
  return { sensor, device };
}

export async function expectRefusal(page, sentence) {
  await app.button(page, USE_FINGERPRINT).click();
  await expect(app.button(page, 'Unlocking...')).toHaveCount(0);
  await expect(page.getByText(sentence)).toBeVisible();
  await expect(app.heading(page, 'Your vault is locked')).toBeVisible();
}

/** Runs in the page: notes each PRF output, and lets a test change what the browser reports. */
export function watchPasskeys() {
  if (!location.host) return;
  const { getClientExtensionResults } = PublicKeyCredential.prototype;
  window.outputs = [];
  PublicKeyCredential.prototype.getClientExtensionResults = function () {
    const results = getClientExtensionResults.call(this);
    const isNew = this.response instanceof AuthenticatorAttestationResponse;
    if (isNew && window.givesOutputLate) return { prf: { enabled: true } };
    if (!isNew && window.isErratic) return { prf: { results: { first: new Uint8Array(32).buffer } } };
    if (results.prf?.results) window.outputs.push([...new Uint8Array(results.prf.results.first)]);
    return results;
  };
}
