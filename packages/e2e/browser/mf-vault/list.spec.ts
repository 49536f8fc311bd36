import { daysAgo, seed } from '../../support/client.ts';
import { householdItems } from '../../support/household.ts';
import { expectAccessible } from '../accessibility.ts';
import * as app from '../actions.ts';
import { button, dialog, field, link, row, toast } from '../actions.ts';
import { inActions } from '../counting.ts';
import { expect, SERVER_AWAY, test } from '../fixtures.ts';

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const STRONG = 'x9$Lq!72mZp#vR4t';
const at = (url) => [{ id: '1', url }];
const BANK = { siteName: 'Bank', username: 'ada', password: STRONG, totp: 'JBSWY3DPEHPK3PXP' };

const names = (page) => page.locator('.vault-name');
const pane = (page, name) => page.getByRole('region', { name, exact: true });
const searchBox = (page) => field(page, 'Search passwords');
const menu = (page) => page.getByRole('list', { name: 'In your vault' });

/** The rows whose top and bottom edges are both on screen, with nothing over them. */
const wholeRows = (page) =>
  page.locator('[data-item]').evaluateAll(
    (rows) =>
      rows.filter((each) => {
        const { left, top, bottom } = each.getBoundingClientRect();
        return [top + 1, bottom - 1].every((y) => each.contains(document.elementFromPoint(left + 100, y)));
      }).length,
  );

async function expectCopies(page, actions, job, text) {
  await inActions(page, actions, job);
  await expect.poll(() => app.clipboard(page)).toMatch(text);
}

/** The site is this test's own server. */
async function expectOpens(page, actions, job, url) {
  const opening = page.context().waitForEvent('page');
  await inActions(page, actions, job);
  const site = await opening;
  await expect(site).toHaveURL(url);
  expect(await site.evaluate(() => [window.opener, document.referrer])).toEqual([null, '']);
  await site.close();
}

test('on a phone an item is a page, and either Back returns to the same place', async ({ newProfile, stack }) => {
  const page = await newProfile(PHONE);
  await app.openWith(
    page,
    stack,
    Array.from({ length: 40 }, (_, n) => ({ ...BANK, siteName: `Site ${n}` })),
  );
  await expect.poll(() => wholeRows(page)).toBeGreaterThanOrEqual(8);
  await searchBox(page).fill('site');
  await expect(field(page, 'Order')).toHaveValue('match');
  await page.evaluate(() => scrollTo(0, 900));

  for (const goBack of [() => page.goBack(), () => button(page, 'Back to list').click()]) {
    await inActions(page, 1, () => button(page, 'Open Site 20').click());
    await expect(pane(page, 'Site 20')).toBeFocused();
    await expect(page.getByRole('table')).toHaveCount(0);
    await goBack();
    await expect(button(page, 'Open Site 20')).toBeFocused();
    await expect(page).toHaveURL('/vault');
    await expect(searchBox(page)).toHaveValue('site');
    expect(await page.evaluate(() => scrollY)).toBe(900);
  }

  await button(page, 'Open Site 20').click();
  await expect(pane(page, 'Site 20')).toBeVisible();
  await searchBox(page).fill('site 33');
  await expect(button(page, 'Open Site 33')).toBeInViewport();
  await expect(searchBox(page)).toBeFocused();
});

test('on a desktop twelve rows stay beside the item, and one Back closes the tenth @long', async ({
  newProfile,
  stack,
}) => {
  const page = await newProfile(DESKTOP);
  await app.openWith(page, stack, householdItems(60));
  await expect.poll(() => wholeRows(page)).toBeGreaterThanOrEqual(12);
  await expect(page.getByPlaceholder('Search passwords...')).toHaveCount(1);
  await expectAccessible(page);

  for (let index = 0; index < 10; index++) {
    const name = await names(page).nth(index).textContent();
    await button(page, `Open ${name}`).click();
    await expect(pane(page, name)).toBeVisible();
    await expect(row(page, name)).toHaveAttribute('aria-current', 'true');
  }
  expect(await wholeRows(page)).toBeGreaterThanOrEqual(12);
  await expectAccessible(page);
  await page.goBack();
  await expect(page).toHaveURL('/vault');
  await expect(page.locator('.vault-pane')).toHaveCount(0);
});

test('a link opens an item and closes to the list, and a revealed secret stays with its item @long', async ({
  page,
  stack,
}) => {
  const items = [BANK, { siteName: 'Mail', password: 'other' }];
  await app.openWith(page, stack, items, { path: (ids) => `/vault?view=${ids[0]}` });
  await button(page, 'Reveal Password').click();
  await expect(pane(page, 'Bank')).toContainText(STRONG);
  await page.evaluate((secret) => {
    new MutationObserver(() => {
      const text = document.querySelector('.vault-pane')?.textContent ?? '';
      window.wasMixed ||= text.includes('Mail') && text.includes(secret);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  }, STRONG);
  await button(page, 'Open Mail').click();
  await expect(pane(page, 'Mail').getByRole('img', { name: 'Hidden' })).toBeVisible();
  expect(await page.evaluate(() => window.wasMixed)).toBe(false);
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL('/vault');
  await expect(button(page, 'Open Mail')).toBeFocused();

  await app.visit(page, '/vault?view=not-an-item');
  await expect(pane(page, 'Item')).toContainText('This item is not in your vault');
});

test('a saved item is shown, and the editor leaves nothing for Back to reopen @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [BANK]);
  await app.addLogin(page, { 'Site Name': 'Shop' });
  await expect(pane(page, 'Shop')).toContainText('ada');
  await button(pane(page, 'Shop'), 'Edit').click();
  await app.saveForm(page, { Username: 'grace' });
  await expect(pane(page, 'Shop')).toContainText('grace');
  await inActions(page, 1, () => button(page, 'Add to Favorites').click());
  await expect(row(page, 'Shop').getByRole('img', { name: 'Favorite' })).toBeVisible();
  await button(pane(page, 'Shop'), 'History').click();
  await expect(dialog(page)).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL('/vault');
  await expect(dialog(page)).toHaveCount(0);

  await button(page, 'Open Shop').click();
  await button(pane(page, 'Shop'), 'Delete').click();
  await button(dialog(page), 'Delete').click();
  await expect(page).toHaveURL('/vault');
  await expect(names(page)).toHaveText(['Bank']);

  await app.visit(page, '/vault?add');
  await button(dialog(page), 'Cancel').click();
  await expect(page).toHaveURL('/vault');
});

test('a row copies or opens in one action on a desktop, and two at most on a phone @long', async ({ page, stack }) => {
  const site = `${stack.url}/faq`;
  await app.openWith(page, stack, [
    { ...BANK, urls: at(site) },
    { siteName: 'Visa', type: 'card', card: { number: '4111111111111111' } },
    { siteName: 'Home', type: 'wifi', wifi: { ssid: 'Attic', password: 'over the air' } },
    { siteName: 'Door', type: 'pin', pin: { code: '8264' } },
    { siteName: 'Script', urls: at('javascript:alert(1)') },
  ]);
  const press = (name) => () => button(page, name).click();
  await expectCopies(page, 1, press('Copy username for Bank'), /^ada$/);
  await expectCopies(page, 1, press('Copy password for Bank'), STRONG);
  await expectCopies(page, 1, press('Copy one-time code for Bank'), /^\d{6}$/);
  await expectOpens(page, 1, () => link(page, 'Open site for Bank').click(), site);
  await expect(row(page, 'Script').getByRole('link')).toHaveCount(0);

  await page.setViewportSize(PHONE.viewport);
  const choose = (action) => () => app.chooseAction(page, 'Bank', action);
  await expectCopies(page, 2, choose('Copy Username'), /^ada$/);
  await expectCopies(page, 1, press('Copy password for Bank'), STRONG);
  await expectCopies(page, 2, choose('Copy One-Time Code'), /^\d{6}$/);
  await expectOpens(page, 2, choose('Open site'), site);
  await expectCopies(page, 1, press('Copy card number for Visa'), '4111111111111111');
  await expectCopies(page, 1, press('Copy Wi-Fi password for Home'), 'over the air');
  await expectCopies(page, 1, press('Copy PIN for Door'), '8264');
});

test('a filter outlasts a reload and Back, and no tag reaches the address or history @long', async ({
  page,
  stack,
}) => {
  const tags = ['alimony', 'bail', 'clinic', 'debts', 'exes', 'fines', 'gambling'];
  const { device, ids } = await app.openWith(page, stack, [
    { siteName: 'All', tags: tags.slice(0, -1), favorite: true },
    { siteName: 'Casino', tags: ['gambling'] },
    { siteName: 'Will', type: 'note' },
  ]);
  await inActions(page, 1, () => link(menu(page), 'Favorites').click());
  await expect(names(page)).toHaveText(['All']);
  await link(menu(page), 'Secure notes').click();
  await expect(names(page)).toHaveText(['Will']);
  await expect(link(menu(page), 'gambling')).toHaveCount(0);
  await button(menu(page), 'All 7 tags').click();
  await link(menu(page), 'gambling').click();
  await button(page, 'Open Casino').click();
  await expect(pane(page, 'Casino')).toBeVisible();
  await page.reload();
  await expect(names(page)).toHaveText(['Casino']);
  await expect(link(menu(page), 'gambling')).toHaveAttribute('aria-current', 'page');
  const kept = await page.evaluate(() =>
    JSON.stringify([navigation.entries().map(({ url }) => url), history.state, document.title]),
  );
  expect(kept).toContain('show=tag-');
  expect(kept).not.toMatch(/gambling|Casino/);

  await button(page, 'Close item').click();
  await device.edit(ids[1], { tags: [] });
  await device.sync();
  await expect(page.getByText('No items of this kind yet.')).toBeVisible();
  await page.goBack();
  await expect(names(page)).toHaveText(['Will']);
  await searchBox(page).fill('casino');
  await button(page, 'Search all items').click();
  await expect(names(page)).toHaveText(['Casino']);
});

test('on a phone, look-alike rows can be told apart, filtered and selected @long', async ({ newProfile, stack }) => {
  const page = await newProfile({ ...PHONE, colorScheme: 'dark' });
  const long = 'Riverside Primary School parents’ portal for lunch and homework';
  await app.openWith(page, stack, [
    { siteName: `${long} (Ada)`, username: 'parent', password: 'password1', favorite: true },
    { siteName: `${long} (Bob)`, username: 'parent', password: 'password1' },
    { siteName: 'Mail', username: 'ada.home@example.com', password: STRONG },
    { siteName: 'Mail', username: 'ada.work@example.com', password: STRONG },
  ]);
  await expect(names(page)).toHaveCount(4);
  for (const text of ['(Ada)', '(Bob)', 'ada.home@example.com', 'ada.work@example.com']) {
    const shown = page.getByText(text);
    await expect(shown).toBeInViewport({ ratio: 0.95 });
    expect(await shown.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  }
  await expectAccessible(page);

  await app.chooseAction(page, `${long} (Ada)`, 'Select');
  await row(page, `${long} (Bob)`).tap();
  const bar = page.getByRole('group', { name: 'Selection' });
  await expect(bar).toContainText('2 selected');
  await expectAccessible(page);
  await button(bar, 'Clear').click();

  await inActions(page, 1, () => field(page, 'Show').selectOption('Favorites'));
  await expect(names(page)).toHaveText([`${long} (Ada)`]);
  await button(page, `Open ${long} (Ada)`).click();
  await expect(app.heading(page, `${long} (Ada)`)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test('every colour of an initial is legible in both themes @long', async ({ page, stack }) => {
  await app.openWith(
    page,
    stack,
    [...'abcdefg'].map((siteName) => ({ siteName })),
  );
  const initials = page.locator('.vault-icon[data-initial]');
  await expect(initials).toHaveCount(7);
  const luminance = (colour) =>
    colour
      .match(/\d+/g)
      .map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4)
      .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0.05);

  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const pairs = await initials.evaluateAll((all) =>
      all.map((each) => getComputedStyle(each)).map(({ color, backgroundColor }) => [color, backgroundColor]),
    );
    expect(new Set(pairs.map(String)).size).toBe(7);
    for (const pair of pairs.map((colours) => colours.map(luminance)))
      expect(Math.max(...pair) / Math.min(...pair)).toBeGreaterThan(4.5);
  }
});

test('the trash is searched, shows an item, and restores many at once, offline too @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(...SERVER_AWAY);
  const { device } = await app.openWith(page, stack, [], { path: () => '/vault/trash' });
  const deleted = ['Old bank', 'Old mail', 'Old shop', 'Forum', 'Club'];
  await seed(
    device,
    deleted.map((siteName) => ({ siteName, username: 'ada', password: STRONG, deletedAt: daysAgo(1) })),
  );
  await expect(names(page)).toHaveCount(5);
  await app.expectLoaded(page);
  await page.context().setOffline(true);

  await button(page, 'Open Forum').click();
  await button(page, 'Reveal Password').click();
  await expect(pane(page, 'Forum')).toContainText(STRONG);
  await expect(button(page, 'Edit')).toHaveCount(0);
  await expectAccessible(page);
  await inActions(page, 1, () => button(page, 'Restore').click());
  await expect(page).toHaveURL('/vault/trash');

  await searchBox(page).fill('nothing');
  await expect(page.getByText('No passwords found matching "nothing"')).toBeVisible();
  await inActions(page, 4, async () => {
    await searchBox(page).fill('old');
    await field(page, 'Select Old bank').check();
    await button(page, 'Select all').click();
    await button(page, 'Restore selected').click();
  });
  await expect(toast(page)).toContainText('Restored 3 items from the trash');
  await searchBox(page).fill('');
  await expect(names(page)).toHaveText(['Club']);

  await page.context().setOffline(false);
  await expect
    .poll(async () => {
      await device.sync();
      return Object.keys(await device.contents()).length;
    })
    .toBe(4);
});

test('without a plan, Add Password offers the free upgrade and goes on to the editor @long', async ({
  page,
  stack,
}) => {
  await app.openWith(page, stack, [BANK], { plan: 'none' });
  await inActions(page, 2, async () => {
    await button(page, 'Add Password').click();
    await button(dialog(page), 'Upgrade to Premium for free').click();
  });
  await expect(field(dialog(page), 'Site Name')).toBeVisible();
});

test('a link to a leaked password’s row keeps its fix in view @long', async ({ page, stack }) => {
  const items = Array.from({ length: 60 }, (_, n) => ({
    siteName: `Site ${n}`,
    password: n === 30 ? 'password1' : undefined,
  }));
  await app.openWith(page, stack, items, { path: (ids) => `/vault?highlight=${ids[30]}` });
  for (const { viewport } of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    await expect(row(page, 'Site 30')).toBeInViewport();
    await expect(link(page, 'Change Password')).toBeInViewport({ ratio: 1 });
  }
});
