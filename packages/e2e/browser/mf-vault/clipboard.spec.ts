import * as app from '../actions.ts';
import { expect, test } from '../fixtures.ts';

const BANK = [{ siteName: 'Bank', password: 'the secret' }];
const OFFER = 'Clear clipboard';

async function copyPassword(page) {
  await app.chooseAction(page, 'Bank', 'Copy Password');
  await expect(app.toast(page)).toContainText('Password Copied');
  await expect.poll(() => app.clipboard(page)).toBe('the secret');
}

/**
 * Ends each copy's 30 seconds on demand, and reports any use of the clipboard for which Chromium would prompt.
 * Playwright's clock would hide that fault, since each of its calls into a page counts as a click.
 */
async function takeOverTimer(page) {
  await page.addInitScript(() => {
    const { setTimeout: real } = window;
    const timers = [];
    window.setTimeout = (run, ms, ...rest) => (ms === 30_000 ? timers.push(run) : real(run, ms, ...rest));
    window.endTime = () => timers.splice(0).forEach((run) => run());
    const { clipboard, userActivation } = navigator;
    const write = clipboard?.writeText.bind(clipboard);
    Object.assign(clipboard ?? {}, {
      readText: () => console.error('The page read the clipboard.'),
      writeText: (text) => (userActivation.isActive ? write(text) : console.error('The page wrote unprompted.')),
    });
  });
  const browser = await page.context().newCDPSession(page);
  return async (expression) => (await browser.send('Runtime.evaluate', { expression })).result.value;
}

test('under the default permissions, Lock clears the clipboard', async ({ page, stack }) => {
  await app.openWith(page, stack, BANK);
  await copyPassword(page);
  await app.lock(page);
  await expect.poll(() => app.clipboard(page)).toBe('');
});

test('the first gesture after the time is up clears it, and nothing prompts before @long', async ({ page, stack }) => {
  const withoutGesture = await takeOverTimer(page);
  await app.openWith(page, stack, BANK);
  await copyPassword(page);
  await app.field(page, 'Search passwords').click();
  await page.keyboard.press('ControlOrMeta+c');
  await expect.poll(() => withoutGesture('navigator.userActivation.isActive')).toBe(false);
  await withoutGesture('endTime()');
  expect(await app.clipboard(page)).toBe('the secret');
  await page.keyboard.press('b');
  await expect.poll(() => app.clipboard(page)).toBe('');

  // A gesture that copies again starts the time afresh.
  await copyPassword(page);
  await expect.poll(() => withoutGesture('navigator.userActivation.isActive')).toBe(false);
  await withoutGesture('endTime()');
  await app.button(page, 'Copy password for Bank').click();
  await app.field(page, 'Search passwords').click();
  await expect.poll(() => app.clipboard(page)).toBe('the secret');
});

test('after the page has lost the focus, only a button clears it @long', async ({ page, stack }) => {
  const withoutGesture = await takeOverTimer(page);
  // Playwright keeps every page focused.
  const leave = () => withoutGesture('dispatchEvent(new Event("blur"))');
  await app.openWith(page, stack, BANK);
  for (const end of [() => withoutGesture('endTime()'), () => app.lock(page)]) {
    await copyPassword(page);
    await leave();
    await expect(app.button(page, OFFER)).toHaveCount(0);
    await end();
    await page.getByRole('heading', { level: 1 }).click();
    await page.keyboard.press('Escape');
    expect(await app.clipboard(page)).toBe('the secret');
    await app.button(page, OFFER).click();
    await expect.poll(() => app.clipboard(page)).toBe('');
    await expect(app.button(page, OFFER)).toHaveCount(0);
  }
  await app.visit(page, '/documentation?tab=password-vault');
  await expect(page.getByText('only when you click or press a key here')).toBeVisible();
});

test('where the user has let the site use the clipboard, it is cleared unless it has changed @long', async ({
  newProfile,
  stack,
}) => {
  const page = await newProfile({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.clock.install();
  await app.openWith(page, stack, BANK);
  await copyPassword(page);
  await app.expectLoaded(page);
  await page.evaluate(() => navigator.clipboard.writeText('from another program'));
  await page.clock.fastForward(31_000);
  expect(await app.clipboard(page)).toBe('from another program');

  await copyPassword(page);
  await page.clock.fastForward(31_000);
  await expect.poll(() => app.clipboard(page)).toBe('');
});
