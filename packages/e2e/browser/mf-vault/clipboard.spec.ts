import * as app from '../actions.ts';
import { expect, test } from '../fixtures.ts';

const BANK = [{ siteName: 'Bank', password: 'the secret' }];
// Chromium lets a page write to the clipboard for five seconds after a click.
const PAST_THE_CLICK_MS = 5500;

async function copyPassword(page) {
  await app.chooseAction(page, 'Bank', 'Copy Password');
  await expect(app.toast(page)).toContainText('Password Copied');
  expect(await app.clipboard(page)).toBe('the secret');
}

test('a copied password is cleared under the default permissions', async ({ page, stack }) => {
  // Playwright's clock would hide the fault, since each of its calls into a page counts as a click.
  await page.addInitScript((sooner) => {
    const { setTimeout: real } = window;
    window.setTimeout = (run, ms, ...rest) => real(run, ms === 30_000 ? sooner : ms, ...rest);
  }, 2 * PAST_THE_CLICK_MS);
  await app.openWith(page, stack, BANK);
  await copyPassword(page);
  await page.waitForTimeout(2 * PAST_THE_CLICK_MS);
  const left = await app.clipboard(page);
  test.fail(true, 'A known fault: Chromium refuses a write that no click asked for. Delete this line with the fix.');
  expect(left).toBe('');
});

test('where the user has let the site use the clipboard, it is cleared unless it has changed', async ({
  newProfile,
  stack,
}) => {
  const page = await newProfile({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.clock.install();
  await app.openWith(page, stack, BANK);
  await copyPassword(page);
  await page.evaluate(() => navigator.clipboard.writeText('from another program'));
  await page.clock.fastForward(31_000);
  expect(await app.clipboard(page)).toBe('from another program');

  await copyPassword(page);
  await page.clock.fastForward(31_000);
  await expect.poll(() => app.clipboard(page)).toBe('');
});
