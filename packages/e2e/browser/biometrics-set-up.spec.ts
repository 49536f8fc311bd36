import { expectAccessible } from './accessibility.ts';
import * as app from './actions.ts';
import { button, dialog } from './actions.ts';
import {
  addSensor,
  biometricsRow,
  NEXT,
  OFFER,
  SECURITY,
  SETTING,
  storedEnrolment,
  unlockByTouch,
  USE_FINGERPRINT,
  watchPasskeys,
} from './biometrics.ts';
import { expect, SERVER_AWAY, test } from './fixtures.ts';

test.beforeEach(({ complaints }) => complaints.allow(...SERVER_AWAY));

test('an offer that is declined does not come back, and Settings needs the password @long', async ({ page, stack }) => {
  await addSensor(page);
  await app.signInWith(page, stack, [], SECURITY);
  await expect(page.getByText(OFFER)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Not now').click();
  await app.lock(page);
  await expect(button(page, USE_FINGERPRINT)).toHaveCount(0);
  await app.unlock(page);
  await page.getByRole('switch', { name: SETTING }).click();
  await app.prove(page, 'Turn on', NEXT);
  await expect(dialog(page)).toContainText('That is not your master password.');
  await expectAccessible(page);
  await expect(page.getByRole('status').filter({ hasText: OFFER })).toHaveCount(0);
  expect(await storedEnrolment(page)).toBeNull();
});

test('a failed set-up leaves nothing, and output that comes only later is enough @long', async ({ page, stack }) => {
  test.slow();
  await page.addInitScript(watchPasskeys);
  const withoutPrf = await addSensor(page, { hasPrf: false });
  await app.openWith(page, stack, [], { hasPassword: true, ...SECURITY });
  await page.getByRole('switch', { name: SETTING }).click();
  async function expectFailure(sensor, sentence) {
    await app.prove(page, 'Turn on');
    await expect(dialog(page)).toContainText(sentence);
    expect(await storedEnrolment(page)).toBeNull();
    await expect.poll(sensor.passkeys).toEqual([]);
  }
  await expectFailure(withoutPrf, 'This device’s passkeys cannot unlock a vault.');
  await withoutPrf.send('removeVirtualAuthenticator');

  const sensor = await addSensor(page);
  await page.evaluate(() => (window.isErratic = true));
  await expectFailure(sensor, 'does not open your vault');
  await page.evaluate(() => Object.assign(window, { isErratic: false, givesOutputLate: true }));
  await page.context().route('**/api/biometric-unlock', (route) => route.abort(), { times: 1 });
  await expectFailure(sensor, 'The server cannot be reached.');
  await app.prove(page, 'Turn on');
  await expect(dialog(page)).toHaveCount(0);
  await app.lock(page);
  await unlockByTouch(page);
});

const UNSUPPORTED = {
  'without a sensor': { says: 'This device has no fingerprint or face check' },
  'without WebAuthn': { says: 'This browser cannot do it.', script: () => delete window.PublicKeyCredential },
  'in a browser without PRF': {
    says: 'This browser cannot do it.',
    script: () => (PublicKeyCredential.getClientCapabilities = async () => ({ 'extension:prf': false })),
  },
  'at an IP address': { says: 'not by an IP address', host: '127.0.0.1' },
};

for (const [name, { says, script, host }] of Object.entries(UNSUPPORTED)) {
  test(`it is not offered ${name} @long`, async ({ newProfile, stack }) => {
    const page = await newProfile(host && { baseURL: `http://${host}:${stack.port}` });
    if (script) await page.addInitScript(`if (window.PublicKeyCredential) (${script})()`);
    if (script ?? host) await addSensor(page);
    await app.signInWith(page, stack, [], SECURITY);
    await expect(biometricsRow(page)).toContainText(says);
    await expect(biometricsRow(page).getByRole('switch')).toHaveCount(0);
    await expect(page.getByText(OFFER)).toHaveCount(0);
  });
}
