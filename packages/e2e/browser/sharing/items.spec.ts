import { randomUUID } from 'node:crypto';
import { orderRoutes } from '@holdfast/contracts';
import { storedAccount } from '../../support/client.ts';
import { hasMarker, MARKER } from '../../support/marker.ts';
import { pair } from '../../support/pairing.ts';
import { expectAccessible } from '../accessibility.ts';
import * as app from '../actions.ts';
import { button, dialog, pane, row, toast } from '../actions.ts';
import { inActions } from '../counting.ts';
import { expect, FAILED_REQUEST, SERVER_AWAY, test } from '../fixtures.ts';

const [OLD, NEW] = [`old ${MARKER} x9$Lq!72`, `new ${MARKER} hT7!qv2`];
const SCREENS = { desktop: { width: 1280, height: 800 }, phone: { width: 360, height: 740 } };

const newPerson = async (stack, name) => {
  const device = await storedAccount(stack.url, { name });
  await device.sync();
  return device;
};

async function syncEverything({ account, sync }) {
  await sync();
  await account.sharedVaults.refresh();
  for (const { engine } of await account.allVaults()) await engine.sync();
}

/** The shared items that this person's own client has once it has synced. */
const sharedWith = (device) =>
  expect.poll(async () => {
    await syncEverything(device);
    const { items } = await device.account.items.list({}, 0, 50);
    return items.filter(({ vault }) => vault.isShared).map(({ siteName }) => siteName);
  });

/** Ana owns a vault, in which Ben has this role. */
async function newHome(stack, role, name = 'Home') {
  const [ana, ben] = [await newPerson(stack, 'Ana'), await newPerson(stack, 'Ben')];
  await pair(ana, ben);
  const id = await ana.account.sharedVaults.create(name, [{ userId: ben.user.id, role }]);
  await ben.account.sharedVaults.accept(id);
  const add = (siteName, more) => ana.account.items.add({ type: 'login', siteName, ...more }, undefined, id);
  return { ana, ben, id, add };
}

const menuOf = async (page, name) => {
  await button(page, `Actions for ${name}`).click();
  await expect(page.getByRole('menuitem').first()).toBeVisible();
  const entries = await page.getByRole('menuitem').allTextContents();
  await page.keyboard.press('Escape');
  return entries;
};

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test(`a password is shared in four actions, and edited by both (${screen}) @long`, async ({ stack, newProfile }) => {
    const [ana, ben, cleo] = await Promise.all(['Ana', 'Ben', 'Cleo'].map((name) => newPerson(stack, name)));
    for (const other of [ben, cleo]) await pair(ana, other);
    const bank = await ana.add('Bank', { username: 'ana', password: OLD });
    await ana.edit(bank, { password: NEW });
    await ana.add('Shop', { username: 'ana', password: 'Zr8#kk2-Pq7!mm4x' });
    await ana.sync();
    const [hers, his] = [await newProfile({ viewport }), await newProfile({ viewport })];
    await app.resumeAs(hers, stack, ana);

    async function share(name) {
      await inActions(hers, 4, async () => {
        await button(hers, `Open ${name}`).click();
        await button(pane(hers), 'Share').click();
        await dialog(hers).getByText('Ben', { exact: true }).click();
        await expectAccessible(hers);
        await button(dialog(hers), 'Share').click();
      });
      await expect(toast(hers).filter({ hasText: name })).toContainText('Shared with Ben');
      await expect(pane(hers)).toContainText('Ana & Ben');
    }
    await share('Bank');
    await app.visit(hers, '/vault');
    await share('Shop');
    const offers = await ben.account.sharedVaults.offers();
    expect(offers).toMatchObject([{ name: 'Ana & Ben' }]);
    await ben.account.sharedVaults.accept(offers[0].id);
    await sharedWith(ben).toEqual(['Bank', 'Shop']);
    const everything = await (await ben.account.vault(offers[0].id)).engine.readAll();
    expect(JSON.stringify([...everything.records])).not.toContain(OLD);

    await app.resumeAs(his, stack, ben);
    await expect(row(his, 'Bank')).toContainText('Ana & Ben');
    await app.chooseAction(his, 'Bank', 'Edit');
    await app.saveForm(his, { Notes: 'Branch in Leeds' });

    await app.visit(hers, '/vault');
    await button(hers, 'Open Bank').click();
    await expect(pane(hers)).toContainText('Branch in Leeds');
    await button(hers, 'History').click();
    const changes = dialog(hers).getByRole('list', { name: 'Who changed what' }).getByRole('listitem');
    await expect(changes).toHaveText([/^Ben changed Notes/, /^You added it/]);
    await expectAccessible(hers);

    await app.visit(hers, `/vault/trash?view=${bank}`);
    await expect(pane(hers)).toContainText('This original has its earlier passwords');
    await button(hers, 'History').click();
    await button(hers, 'Reveal Earlier Password').click();
    await expect(dialog(hers)).toContainText(OLD);
  });

  test(`a viewer finds shared items everywhere, and nothing that edits (${screen}) @long`, async ({
    stack,
    newProfile,
  }) => {
    const name = '<img src=x onerror=alert(1)> Home';
    const { ana, ben, id, add } = await newHome(stack, 'viewer', name);
    const urls = [{ id: '1', url: 'javascript:alert(1)' }];
    await add('Router', { username: '<b>admin</b>', password: 'summer2019', urls, favorite: true });
    await ana.account.items.trash(await add('Binned'));
    const next = {
      kind: 'item',
      version: randomUUID(),
      savedAt: new Date().toISOString(),
      data: { nested: JSON.parse('['.repeat(99) + ']'.repeat(99)) },
    };
    await (await ana.account.vault(id)).engine.save([{ op: 'edit', id: randomUUID(), base: null, next }]);
    await syncEverything(ana);
    await ben.add('Forum', { username: 'ben', password: 'summer2019' });
    await ben.sync();

    const page = await newProfile({ viewport });
    await app.resumeAs(page, stack, ben, `/vault?vault=${id}`);
    await expect(row(page, 'Router')).toContainText(name);
    await expect(row(page, 'Unreadable record')).toBeVisible();
    await expect(page.getByText('cannot be shown')).toHaveCount(0);
    await expect(row(page, 'Forum').or(button(page, 'Add Password'))).toHaveCount(0);
    expect(await menuOf(page, 'Router')).toEqual(['Copy Username', 'Copy Password', 'Copy to…', 'Select']);

    await button(page, 'Open Router').click();
    await expect(pane(page)).toContainText('<b>admin</b>');
    await expect(pane(page)).toContainText('Ask someone who can edit');
    await expect(pane(page).getByRole('link')).toHaveCount(0);
    await expect(pane(page).getByRole('button', { name: /^(Edit|Share$|Delete|Move|Add |Remove|Attach)/ })).toHaveCount(
      0,
    );
    await expectAccessible(page);
    await app.visit(page, `/vault?edit=${new URL(page.url()).searchParams.get('view')}`);
    await expect(dialog(page)).toContainText('You cannot change');

    await app.visit(page, '/health?filter=reused');
    const [router, forum] = ['Router', 'Forum'].map((each) => page.getByRole('article', { name: each }));
    await expect(router).toContainText('View only');
    await expect(router.getByRole('button').or(router.getByRole('link'))).toHaveCount(0);
    await expect(button(forum, 'Resolve')).toBeVisible();

    await app.visit(page, '/vault/trash');
    await expect(row(page, 'Binned').getByRole('button')).toHaveText(['Binned']);
    await expect(button(page, 'Empty Trash')).toBeDisabled();

    await app.visit(page, '/');
    await expect(page.locator('.vault-favorites')).toContainText(name);
    await expect(button(page, 'Edit Forum')).toBeVisible();
    await expect(button(page, 'Edit Router')).toHaveCount(0);
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Find an item' }).fill('rout');
    await expect(page.getByRole('option').first()).toContainText(`In ${name}`);
  });
}

test('items are added and moved with the network cut, and nothing shows in the clear @long', async ({
  stack,
  newProfile,
  recordingProxy,
  complaints,
}) => {
  const { ana, ben, id } = await newHome(stack, 'editor', `Home ${MARKER}`);
  for (const name of ['Gas', 'Water']) await ana.add(name, { username: MARKER, password: OLD });
  await ana.sync();
  const page = await newProfile({ baseURL: recordingProxy.url, viewport: SCREENS.phone, serviceWorkers: 'allow' });
  await app.resumeAs(page, recordingProxy, ana);
  await expect(app.field(page, 'Show')).toContainText(`Vault: Home ${MARKER}`);
  await app.expectSynced(page);
  await app.expectLoaded(page);
  // The warning at sign-out is fetched when first shown, from the service worker's copy.
  await app.serviceWorkerUpdated(page);
  await page.reload();
  await app.expectSynced(page);
  await app.expectLoaded(page);

  complaints.allow(...SERVER_AWAY);
  recordingProxy.disconnect();
  await button(page, 'Add Password').click();
  await app.field(dialog(page), 'Vault').selectOption(id);
  await app.saveForm(page, { 'Site Name': 'Alarm', Username: MARKER, Password: NEW });
  await button(page, 'Back to list').click();
  await app.chooseAction(page, 'Gas', 'Select');
  await page.getByRole('checkbox', { name: 'Select Water' }).check();
  await button(page, 'Move…').click();
  await expectAccessible(page);
  await button(dialog(page), 'Move').click();
  await expect(toast(page).last()).toContainText('The original stays where it is');
  await expect(row(page, 'Gas')).toHaveCount(2);
  await expect(button(page, 'Sync status: 2 unsent')).toBeVisible();
  await app.signOut(page);
  await expect(dialog(page)).toContainText('2 changes have not reached the server');
  await button(dialog(page), 'Cancel').click();
  const storage = JSON.stringify(await app.readStorage(page));

  recordingProxy.reconnect();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await sharedWith(ben).toEqual(['Alarm', 'Gas', 'Water']);
  for (const name of ['Gas', 'Water']) await expect(row(page, name)).toHaveText([/Home/]);
  await app.expectSynced(page);
  expect(recordingProxy.sent().length).toBeGreaterThan(0);
  expect([storage, recordingProxy.sent(), recordingProxy.received(), page.url()].filter(hasMarker)).toEqual([]);
});

test('what a member was typing when he is removed goes to his own vault @long', async ({ stack, page, complaints }) => {
  const { ana, ben, id, add } = await newHome(stack, 'editor');
  await add('Router', { username: 'admin', password: NEW });
  await syncEverything(ana);
  await app.resumeAs(page, stack, ben);
  await app.chooseAction(page, 'Router', 'Edit');
  await app.fill(dialog(page), { Notes: 'Behind the sofa' });
  await expect(dialog(page)).toContainText('Everyone in Home will see your changes');

  // The server refuses his syncs of that vault until he has heard why.
  complaints.allow(FAILED_REQUEST);
  await ana.account.sharedVaults.removeMember(id, ben.user.id);
  await expect(dialog(page)).toContainText('Saving puts your version in your own vault');
  await app.saveForm(page, {});
  await expect(pane(page)).toContainText('Behind the sofa');
  await app.expectSynced(page);
  await ben.sync();
  expect(Object.values(await ben.contents())).toMatchObject([{ password: NEW, notes: 'Behind the sofa' }]);
});

test('a member with no plan edits and adds in a shared vault, and not in their own @long', async ({ page, stack }) => {
  const { ana, ben, id, add } = await newHome(stack, 'editor');
  await add('Router', { password: OLD });
  await ben.add('Bank', { password: OLD });
  for (const person of [ana, ben]) await syncEverything(person);
  await ben.profile.api(orderRoutes.unsubscribe, { body: { planType: 'complete' } });
  await app.resumeAs(page, stack, ben);

  await app.chooseAction(page, 'Bank', 'Edit');
  await button(dialog(page), 'Not now').click();
  expect(await menuOf(page, 'Bank')).not.toContain('Add to Favorites');
  expect(await menuOf(page, 'Router')).toContain('Add to Favorites');
  await app.chooseAction(page, 'Router', 'Edit');
  await app.saveForm(page, { Notes: 'In the hall' });
  await expect(pane(page)).toContainText('In the hall');
  await button(page, 'History').click();
  await expect(
    dialog(page)
      .getByRole('button', { name: /^Restore/ })
      .first(),
  ).toBeVisible();
  await button(dialog(page), 'Back').click();

  await app.visit(page, '/vault?add');
  await button(dialog(page), 'Not now').click();
  await app.visit(page, `/vault?vault=${id}&add`);
  await expect(app.field(dialog(page), 'Vault').getByRole('option')).toHaveText(['Home (shared)']);
  await app.saveForm(page, { 'Site Name': 'Printer', Username: 'admin', Password: NEW });
  await sharedWith(ana).toEqual(['Printer', 'Router']);

  await app.chooseAction(page, 'Router', 'Edit');
  await app.field(dialog(page), 'Notes').fill('In the attic');
  page.on('dialog', (asked) => void asked.accept());
  await page.goto('/');
  await app.link(page, 'Continue editing').click();
  await expect(app.field(dialog(page), 'Notes')).toHaveValue('In the attic');
});
