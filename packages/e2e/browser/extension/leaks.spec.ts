import { newAccount, seed } from '../../support/client.ts';
import { filesIn, hasMarker, MARKER } from '../../support/marker.ts';
import { expect, login, SIGN_IN_FORM, test } from './fixtures.ts';
import { clickIn } from './launch.ts';

test('what is filled, typed and saved reaches neither the disk nor the server unsealed @long', async ({
  launch,
  sites,
  stack,
  recordingProxy,
}) => {
  const password = `Master ${MARKER} 1`;
  const [extension, owner] = await Promise.all([launch(), newAccount(stack.url, { password })]);
  await seed(owner, [
    login('https://shop.test', 'ada@example.test', `filled ${MARKER}`, { siteName: MARKER, notes: MARKER }),
  ]);
  await extension.signIn(recordingProxy.url, owner.user.username, password);
  // The browser's own history would keep a form that is really posted.
  const form = SIGN_IN_FORM.replace('<form', '<form autocomplete="off" onsubmit="this.remove(); return false"');

  const page = await extension.open(sites.serve('https://shop.test/', form));
  await page.getByLabel('Email').click();
  await clickIn(await extension.overlay(page, 'menu'), 'ada@');
  await expect(page.getByLabel('Email')).toBeHidden();

  await page.goto(sites.serve('https://news.test/', form));
  await page.getByLabel('Email').click();
  await extension.overlay(page, 'menu');
  await page.keyboard.type(`${MARKER}@example.test`);
  await page.keyboard.press('Tab');
  await page.keyboard.type(`typed-${MARKER}\n`);
  await clickIn(await extension.overlay(page, 'notice'), 'Save', { exact: true });
  await expect
    .poll(async () => {
      await owner.sync();
      return Object.values(await owner.contents()).map((item) => item.password);
    })
    .toContain(`typed-${MARKER}`);

  const onDisk = () => filesIn(extension.profile);
  await extension.close();
  expect(onDisk().includes(owner.user.username), 'The search reads the extension’s storage').toBe(true);
  expect(hasMarker(onDisk())).toBe(false);
  expect(hasMarker(recordingProxy.sent())).toBe(false);
});
