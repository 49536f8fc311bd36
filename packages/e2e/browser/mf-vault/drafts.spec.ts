import * as app from '../actions.ts';
import { button, field } from '../actions.ts';
import { expectAccessible } from '../accessibility.ts';
import { inActions } from '../counting.ts';
import { expect, SERVER_AWAY, test } from '../fixtures.ts';

const BANK = { siteName: 'Bank', username: 'ada', password: 'as saved' };
const adding = { path: () => '/vault?add' };
const editing = { path: ([id]) => `/vault/edit/${id}` };

const offer = (page, name) => page.getByRole('status').filter({ hasText: new RegExp(`did not finish .*“${name}”`) });

async function storedDrafts(page) {
  const keys = Object.entries(await app.readStorage(page)).filter(([name]) => name.endsWith(' notes'));
  return keys.flatMap(([, names]) => names.filter((name) => name.startsWith('draft/')));
}

const asksBeforeUnload = (page) => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
const expectStored = (page) => expect.poll(() => asksBeforeUnload(page)).toBe(false);

async function newTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  await expect(button(tab, 'Account menu')).toBeVisible();
  return tab;
}

/** Resolves to the password. */
async function startLogin(page, name) {
  await app.fill(page, { 'Site Name': name, Username: 'ada-the-user' });
  await button(app.dialog(page), 'Generate').click();
  await expectStored(page);
  return field(page, 'Password').inputValue();
}

async function savedItems(device) {
  await device.sync();
  return Object.values(await device.contents());
}

test('a draft comes back after each reload, is sealed, and goes once it is saved @long', async ({ page, stack }) => {
  const { device } = await app.openWith(page, stack, [], adding);
  const password = await startLogin(page, 'Secret Society');
  await page.getByText('More options').click();
  await field(page, 'Tags').pressSequentially('half-a-tag');
  await expectStored(page);

  const storage = await app.readStorage(page);
  const notes = storage.stores.notes.map((note) => Buffer.from(note, 'base64url').toString('latin1'));
  const kept = JSON.stringify([storage, notes, page.url(), await page.evaluate(() => history.state)]);
  expect(await storedDrafts(page)).toHaveLength(1);
  for (const text of [password, 'Secret Society', 'ada-the-user', 'half-a-tag']) expect(kept).not.toContain(text);

  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await expect(field(page, 'Password')).toHaveValue(password);
  }
  await app.saveForm(page, {});
  await expect.poll(() => savedItems(device)).toMatchObject([{ password, tags: ['half-a-tag'] }]);
  expect(await storedDrafts(page)).toEqual([]);
});

test('a draft comes back after a lock in mid-word, and an unlock offline @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(...SERVER_AWAY);
  await app.signInWith(page, stack, [BANK], editing);
  await button(app.dialog(page), 'Generate').click();
  const password = await field(page, 'Password').inputValue();
  await page.route('**/api/**', (route) => route.abort());
  await field(page, 'Notes').focus();
  // As on a slow phone, whose worker is still loading the word lists that rate a password.
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      setTimeout(() => {
        for (const end = Date.now() + 3000; Date.now() < end;);
      });
    });
  }
  await page.evaluate(async () => {
    document.execCommand('insertText', false, 'last words');
    await Promise.resolve();
    document.querySelector('[aria-label="Lock vault"]').click();
  });
  await expect(app.heading(page, 'Your vault is locked')).toBeVisible();
  expect(await page.content()).not.toContain('last words');

  await app.unlock(page);
  await expect(field(page, 'Password')).toHaveValue(password);
  await expect(field(page, 'Notes')).toHaveValue('last words');
});

test('two tabs keep their own drafts, and a closed tab’s is offered anywhere @long', async ({ page, stack }) => {
  const { device } = await app.openWith(page, stack, [], adding);
  const first = await startLogin(page, 'First');
  // A tab that is opened from another starts with a copy of its session storage.
  const [twin] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open(location.href))]);
  await expect(field(twin, 'Site Name')).toHaveValue('');
  const second = await startLogin(twin, 'Second');
  await page.reload();
  await expect(field(page, 'Password')).toHaveValue(first);

  const home = await newTab(page, '/');
  await twin.close();
  await expect(offer(home, 'Second')).toBeVisible();
  await expect(offer(home, 'First')).toHaveCount(0);
  await expectAccessible(home);
  await app.saveForm(page, {});
  await inActions(home, 2, async () => {
    await app.link(home, 'Continue editing').click();
    await app.saveForm(home, {});
  });
  await expect.poll(() => savedItems(device)).toMatchObject([{ password: first }, { password: second }]);
  expect(await storedDrafts(home)).toEqual([]);
});

test('an edit that a crash cut short is merged with what changed meanwhile @long', async ({ page, stack }) => {
  const { device, ids } = await app.openWith(page, stack, [BANK], editing);
  await field(page, 'Password').fill('typed here');
  await expectStored(page);
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void session.send('Page.crash').catch(() => undefined)]);
  await device.edit(ids[0], { notes: 'typed elsewhere' });
  await device.sync();

  const next = await newTab(page, '/vault');
  await app.link(offer(next, 'Bank'), 'Continue editing').click();
  await app.saveForm(next, {});
  await expect.poll(() => savedItems(device)).toMatchObject([{ password: 'typed here', notes: 'typed elsewhere' }]);
});

test('the draft of an item that was deleted for good still opens, and brings it back @long', async ({
  page,
  stack,
}) => {
  const { device, ids } = await app.openWith(page, stack, [BANK], editing);
  await field(page, 'Password').fill('typed here');
  await expectStored(page);
  await device.purge(ids[0]);
  await device.sync();
  await expect(app.dialog(page)).toContainText('This item has been deleted');
  await page.reload();
  await expect(field(page, 'Password')).toHaveValue('typed here');
  await app.saveForm(page, {});
  await expect.poll(() => savedItems(device)).toMatchObject([{ siteName: 'Bank', password: 'typed here' }]);
});

test('another account sees no draft, and its owner is warned before signing out deletes it @long', async ({
  page,
  stack,
}) => {
  const { device } = await app.openWith(page, stack, [], adding);
  await startLogin(page, 'Mine');
  await page.goto('about:blank');
  await app.openWith(page, stack, [], adding);
  await expect(field(page, 'Site Name')).toHaveValue('');
  await button(page, 'Cancel').click();
  await app.signOut(page);
  await expect(page).toHaveURL(/auth/);
  // Until the server has heard, the next load would end whichever session the cookie names.
  await expect.poll(() => page.evaluate(() => localStorage.getItem('holdfast.pending') ?? '')).not.toContain('signOut');

  await app.resumeAs(page, stack, device);
  await button(offer(page, 'Mine'), 'Discard').click();
  await button(app.dialog(page), 'Cancel').click();
  await app.signOut(page);
  await expect(app.dialog(page)).toContainText('You did not finish editing 1 item');
  expect(await storedDrafts(page)).toHaveLength(1);
  await button(page, 'Sign out anyway').click();
  await expect.poll(() => storedDrafts(page)).toEqual([]);
});

test('a draft that is offered can be discarded @long', async ({ page, stack }) => {
  await app.openWith(page, stack, [], adding);
  await startLogin(page, 'Mine');
  await page.goto('/settings');
  await button(offer(page, 'Mine'), 'Discard').click();
  await button(app.dialog(page), 'Discard').click();
  await expect(offer(page, 'Mine')).toHaveCount(0);
  expect(await storedDrafts(page)).toEqual([]);
});

test('a draft that cannot be stored is said, and only then does leaving the site ask @long', async ({
  page,
  stack,
}) => {
  await app.openWith(page, stack, [], adding);
  await startLogin(page, 'Mine');
  const worker = page.workers()[0];
  await worker.evaluate(() => {
    self.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await field(page, 'Notes').fill('one');
  await expect(app.dialog(page)).toContainText('could not keep a draft');
  expect(await asksBeforeUnload(page)).toBe(true);

  await worker.evaluate(() => void (IDBObjectStore.prototype.put = self.realPut));
  await field(page, 'Notes').fill('two');
  await expect(app.dialog(page)).not.toContainText('could not keep a draft');
  await expectStored(page);
});
