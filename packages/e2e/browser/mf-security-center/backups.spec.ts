import fs from 'node:fs';
import path from 'node:path';
import { hashOf, sampleFiles, seededPhoto, texts } from '@holdfast/backup-core/testing';
import { backupRoutes, orderRoutes } from '@holdfast/contracts';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { flipByte } from '../../support/backups.ts';
import { signedInCommand } from '../../support/command.ts';
import { scramble, writeFiles } from '../../support/folders.ts';
import * as app from '../actions.ts';
import { button, dialog, link, toast } from '../actions.ts';
import { expect, test } from '../fixtures.ts';
import { expectAccessible } from '../accessibility.ts';

const AT_TAB = { path: () => '/security-center?tab=ransomware' };
const panel = (page, name) => page.getByRole('region', { name, exact: true });
const rows = (page, name) => panel(page, name).locator('.hf-rows > li');
const hashes = (files) => Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, hashOf(bytes)]));

let base, root;
test.beforeEach(() => {
  base = tempFolder();
  root = path.join(base, 'Documents');
});
test.afterEach(() => removeFolder(base));

async function pick(page, answer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Back Up a Folder').click()]);
  await chooser.setFiles(root);
  if (answer) await button(dialog(page), answer).click();
}

async function drop(page, folder) {
  // A backup's toast comes before its list is fetched again, and a drop is refused until then.
  await expect(button(page, 'Back Up a Folder')).toBeEnabled();
  const zone = page.getByText('Drop a folder here');
  await zone.scrollIntoViewIfNeeded();
  const [{ x, y }, browser] = [await zone.boundingBox(), await page.context().newCDPSession(page)];
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
}

async function saved(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
}

const entriesIn = (bytes) => new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes))).getEntries();

async function unzip({ bytes }) {
  const entries = (await entriesIn(bytes)).filter(({ directory }) => !directory);
  return Object.fromEntries(
    await Promise.all(entries.map(async (entry) => [entry.filename, await entry.getData(new Uint8ArrayWriter())])),
  );
}

test('a folder survives ransomware, wholly in the browser @both-ways @long', async ({ page, stack }) => {
  const files = { ...sampleFiles(), '<img src=x> é.txt': Buffer.from('odd') };
  writeFiles(root, files);
  const { device } = await app.openWith(page, stack, [], { hasPassword: true, ...AT_TAB });
  await expect(page.getByText('malware on the computer that runs Holdfast can reach that folder')).toBeVisible();
  await pick(page);
  await expect(rows(page, 'Folder backups')).toHaveText([/Documents.*Files only.*19 files.*Locked until/]);

  scramble(root, Object.keys(files));
  await pick(page, 'Same Folder');
  await expect(page.getByRole('alert').filter({ hasText: 'Documents looks like it was attacked' })).toContainText(
    '17 of 19 files',
  );
  await expect(link(page, 'Notifications: 1 active')).toBeVisible();
  await expect(panel(page, 'Recommendations')).toContainText('A backup looks like a ransomware attack');
  await app.link(panel(page, 'Recommendations'), 'Open').first().click();
  await expect(page.locator('[data-subject]:focus')).toContainText('looks like it was attacked by ransomware');
  await expect(rows(page, 'Folder backups')).toHaveText([/Looks attacked/, /Last good, held/]);
  await expect(page.getByRole('button', { name: /^Delete/ })).toHaveCount(0);
  await expectAccessible(page);

  await button(page, 'Restore the Good Backup').click();
  await expect(dialog(page).getByText('<img src=x> é.txt')).toBeVisible();
  await expectAccessible(page);
  await button(dialog(page), 'letters').click();
  const one = await saved(page, button(dialog(page), 'Restore letter 3.txt'));
  expect([one.name, hashOf(one.bytes)]).toEqual(['letter 3.txt', hashOf(files['letters/letter 3.txt'])]);
  await button(page, 'Restore the Good Backup').click();
  await app.field(page, 'Search this backup').fill('2026');
  expect(Object.keys(await unzip(await saved(page, button(dialog(page), 'Restore photos/2026'))))).toEqual(
    [0, 1, 2, 3].map((n) => `2026/${n}.jpg`),
  );
  await button(page, 'Restore the Good Backup').click();
  expect(hashes(await unzip(await saved(page, button(dialog(page), 'Restore All'))))).toEqual(hashes(files));

  // What the browser sealed, the command opens.
  const [, good] = await device.profile.api(backupRoutes.listBackups, {});
  const command = await signedInCommand(stack.url, device.user.username);
  expect((await command.run('restore', good.id, '--check')).output).toContain('Verified 19 files');
  const copy = await saved(
    page,
    rows(page, 'Folder backups')
      .last()
      .getByRole('link', { name: /^Download/ }),
  );
  expect([copy.name.endsWith('.hfbackup'), copy.bytes.length > 9e6, copy.bytes.includes('letter')]).toEqual([
    true,
    true,
    false,
  ]);

  await button(page, 'These Changes Were Mine').click();
  await app.prove(page, 'Release');
  await expect(rows(page, 'Folder backups')).toHaveText([/Files only/, /Files only.*Locked until/]);
  await expect(button(page, 'Restore the Good Backup')).toHaveCount(0);
});

test('a dropped folder keeps its empty folders, and is not taken for its namesake @long', async ({ page, stack }) => {
  writeFiles(root, texts(12));
  await app.openWith(page, stack, [], AT_TAB);
  await pick(page);
  await expect(toast(page).filter({ hasText: 'Files Backed Up' })).toContainText('no empty folders');

  // More than the hundred entries that a browser lists at a time.
  const files = Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`taxes/${n}: due.lnk`, Buffer.from(`${n}`)]));
  const other = path.join(base, 'work', 'Documents');
  writeFiles(other, files);
  fs.mkdirSync(path.join(other, 'later', 'nothing yet'), { recursive: true });
  await drop(page, other);
  await expect(dialog(page).getByRole('listitem')).toHaveText([/notes.*12 files/]);
  await expectAccessible(page);
  await button(dialog(page), 'A Different Folder').click();
  await expect(rows(page, 'Folder backups')).toHaveText([/Completed.*120 files/, /Files only.*12 files/]);

  const restore = page.getByRole('button', { name: /^Restore Documents/ }).first();
  await restore.click();
  expect(hashes(await unzip(await saved(page, button(dialog(page), 'Restore All'))))).toEqual(hashes(files));
  await restore.click();
  const { bytes } = await saved(page, button(dialog(page), 'Restore later'));
  expect((await entriesIn(bytes)).map(({ filename }) => filename)).toEqual(['later/', 'later/nothing yet/']);
});

test('a cancelled backup goes on, and a restore names what is damaged @long', async ({ page, stack }) => {
  writeFiles(root, { 'a.jpg': seededPhoto('a', 60_000), 'b.jpg': seededPhoto('b', 60_000) });
  const { device } = await app.openWith(page, stack, [], AT_TAB);
  await page.context().route('**/backups/*/commit', () => undefined);
  await page.context().route('**/backups/*/chunks', (route) => void route.fetch());
  await pick(page);
  await expect(page.getByRole('meter', { name: 'Backing up Documents' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(rows(page, 'Folder backups')).toHaveText([/Failed.*It was cancelled/]);
  await pick(page, 'Same Folder');
  await expect(rows(page, 'Folder backups')).toHaveText([/In progress/]);
  await page.reload();
  await expect(rows(page, 'Folder backups')).toHaveText([/Failed.*It was interrupted/], { timeout: 30_000 });
  await page.context().unrouteAll({ behavior: 'ignoreErrors' });
  await pick(page, 'Same Folder');
  await expect(rows(page, 'Folder backups')).toHaveText([/Files only.*2 files/]);

  const packs = path.join(stack.dataDir, 'backups', hashOf(device.user.id), 'packs');
  for (const name of fs.readdirSync(packs)) flipByte(path.join(packs, name), 10_000);
  await page.getByRole('button', { name: /^Restore Documents/ }).click();
  expect(Object.keys(await unzip(await saved(page, button(dialog(page), 'Restore All'))))).toEqual(['b.jpg']);
  await expect(page.getByRole('list', { name: 'Files left out' })).toHaveText(/a\.jpg: Part of it is damaged/);
  await expect(rows(page, 'Folder backups')).toHaveText([/Damage found/]);
});

test('a vault restore shows its changes, works after the plan lapses, and can be undone', async ({ page, stack }) => {
  const items = ['Bank', 'Mail'].map((siteName) => ({
    siteName,
    username: 'ada',
    password: 'x9$Lq!72mZp#vR4t' + siteName,
  }));
  const { device, ids } = await app.openWith(page, stack, items, AT_TAB);
  await button(page, 'Back Up Vault').click();
  await expect(rows(page, 'Vault backups').first()).toHaveText(/Taken by you.*Completed/);
  // Away while the plan ends, or a read that is on its way would rightly be refused.
  await page.goto('about:blank');
  await device.edit(ids[0], { password: 'vandalised' });
  await device.purge(ids[1]);
  await device.add('Shop');
  await device.sync();
  await device.profile.api(orderRoutes.unsubscribe, { body: { planType: 'complete' } });
  await page.goto(AT_TAB.path());
  await expect(panel(page, 'Vault backups')).toBeVisible();
  await expect(button(page, 'Back Up Vault')).toHaveCount(0);
  const vault = async () =>
    device.sync().then(async () =>
      Object.values(await device.contents())
        .map((item) => item.password ?? item.siteName)
        .sort(),
    );

  await page.getByRole('button', { name: /^Restore Taken by you/ }).click();
  await expect(dialog(page).getByRole('region')).toHaveText([
    /Bring back 1 item.*Mail/,
    /Change back 1 item.*Bank ada · password/,
    /Move to the trash 1 item.*Shop/,
  ]);
  await expectAccessible(page);
  await button(dialog(page), 'Restore 2 Items').click();
  await expect.poll(vault).toEqual(['Shop', ...items.map(({ password }) => password)]);
  await button(toast(page), 'Undo').click();
  await expect.poll(vault).toEqual(['Shop', 'vandalised']);
});

test('only a confirmed Object Lock is said to hold against the operator @long', async ({ page, stack }) => {
  let lock = 'object-lock';
  await page.context().route('**/api/ransomware/storage', (route) =>
    route.fulfill({
      json: { kind: 's3', name: 'S3 storage at s3.example.test', lock, usedBytes: 0, waitingBytes: 0, quotaBytes: 1e9 },
    }),
  );
  await app.openWith(page, stack, [], AT_TAB);
  const promise = page.getByText('not whoever runs this server');
  await expect(promise).toBeVisible();
  for (const [state, words] of Object.entries({ unknown: 'could not confirm', none: 'cannot lock backups' })) {
    lock = state;
    await page.reload();
    await expect(page.getByText(words)).toBeVisible();
    await expect(promise).toHaveCount(0);
  }
});
