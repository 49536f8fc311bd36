import { householdItems } from '../../support/household.ts';
import { expectAccessible } from '../accessibility.ts';
import * as app from '../actions.ts';
import { button, link } from '../actions.ts';
import { inActions } from '../counting.ts';
import { expect, test } from '../fixtures.ts';

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };
const AT_DASHBOARD = { path: () => '/' };

const panel = (page, name) => page.getByRole('region', { name, exact: true });
const attention = (page) => page.getByRole('link', { name: /attention|leaked password|to fix|to check/ });

/** Wholly in the window, with no bar over it. */
async function expectOnFirstScreen(locator) {
  await expect(locator).toBeVisible();
  const isClear = await locator.evaluate((element) => {
    const { left, width, bottom } = element.getBoundingClientRect();
    return scrollY === 0 && element.contains(document.elementFromPoint(left + width / 2, bottom - 1));
  });
  expect(isClear).toBe(true);
}

for (const [viewport, tag] of [
  [PHONE, ''],
  [DESKTOP, ' @long'],
]) {
  test(`passwords come first at ${viewport.width} px, and one action copies or opens one${tag}`, async ({
    newProfile,
    stack,
  }) => {
    const page = await newProfile({ viewport });
    const items = householdItems(12).map((item, index) => ({ ...item, favorite: index < 8 }));
    const { ids } = await app.openWith(page, stack, items, AT_DASHBOARD);
    const [favorites, recent] = [panel(page, 'Favorites'), panel(page, 'Recent Passwords')];
    const copyAmazon = button(favorites, 'Copy password for Amazon');
    for (const part of [
      app.field(page, 'Search passwords'),
      link(page, 'Open recovery kit'),
      attention(page),
      copyAmazon,
      recent.getByRole('row').nth(1),
      recent.getByRole('row').nth(2),
    ]) {
      await expectOnFirstScreen(part);
    }
    await expect(attention(page)).toHaveAttribute('href', '/health');
    await expectAccessible(page);

    await inActions(page, 1, () => copyAmazon.click());
    await expect(app.toast(page)).toContainText('Password Copied');
    expect(await app.clipboard(page)).toBe(items[0].password);
    await inActions(page, 1, () => favorites.getByRole('link', { name: /^Amazon/ }).click());
    await expect(page).toHaveURL(`/vault?view=${ids[0]}`);

    await page.goBack();
    const openRecent = recent.getByRole('button', { name: /^Open / }).first();
    await inActions(page, 1, () => openRecent.click());
    await expect(page).toHaveURL(/\/vault\?view=/);
  });

  test(`nothing jumps at ${viewport.width} px while the widgets load @long`, async ({ newProfile, stack }) => {
    const page = await newProfile({ viewport });
    await page.addInitScript(() => {
      window.moved = [];
      new PerformanceObserver((list) => {
        const nodes = list.getEntries().flatMap(({ sources }) => sources.map(({ node }) => node));
        window.moved.push(
          ...nodes.filter((node) => node?.closest?.('main, .frame-bar')).map((node) => node.outerHTML.slice(0, 200)),
        );
      }).observe({ type: 'layout-shift' });
    });
    // The clock of animations is stopped, so that a slow machine does not use up the time that widgets wait for.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
    // The widgets at the top come last.
    const entry = new Promise((resolve) => void page.route('**/remotes/mf-vault/entry.*.js', resolve));
    await app.openWith(page, stack, householdItems(12), AT_DASHBOARD);
    await expect(page.getByText('View all alerts')).toBeAttached();
    await (await entry).continue();
    await expect(attention(page)).toBeVisible();
    await expect(link(page, 'Get the extension')).toBeVisible();
    expect(await page.evaluate(() => window.moved)).toEqual([]);
  });
}

test('an empty vault teaches, and a sound one is not called checked @long', async ({ newProfile, stack }) => {
  const page = await newProfile({ viewport: PHONE });
  await app.openWith(page, stack, [], AT_DASHBOARD);
  await expectOnFirstScreen(link(page, 'Import from another manager'));
  await expect(attention(page)).toHaveText('No passwords to check yet');
  await expectAccessible(page);

  await app.addLogin(page, { 'Site Name': 'Bank' });
  await app.visit(page, '/');
  await expect(attention(page)).toHaveText('Nothing to fix so far. Leaks not checked.');
  await expect(page.getByText('Items you add to Favorites appear here.')).toBeVisible();
});
