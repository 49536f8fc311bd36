import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { antivirusRoutes, SCAN_LIMITS } from '@holdfast/contracts';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { ANTIVIRUS_TAB, pickForScan, rowsIn } from '../../support/antivirus.ts';
import { EICAR, EICAR_SHA256, ordinaryFiles, writeFiles, zip } from '../../support/antivirus-samples.ts';
import { newAccount } from '../../support/client.ts';
import { newCommand, signedInCommand } from '../../support/command.ts';
import * as app from '../actions.ts';
import { expect, test } from '../fixtures.ts';
import { expectSound } from '../soundness.ts';

let scratch;
test.beforeEach(() => (scratch = fs.realpathSync(tempFolder())));
test.afterEach(() => removeFolder(scratch));

const folderOf = (name, files) => writeFiles(path.join(scratch, name), files);
const open = (page, stack, account) =>
  app.openWith(page, stack, [], { hasPassword: true, path: () => ANTIVIRUS_TAB, ...account });

function addHugeFile(folder) {
  fs.writeFileSync(path.join(folder, 'huge.iso'), '');
  fs.truncateSync(path.join(folder, 'huge.iso'), SCAN_LIMITS.fileBytes + 1);
}

test('the browser finds threats, and says what it did not scan @both-ways', async ({ page, stack }) => {
  const odd = '<img src=x onerror=alert(1)>.com';
  const downloads = folderOf('Downloads', {
    [odd]: EICAR,
    'mail/attachment.zip': await zip({ 'eicar.com': EICAR }),
    'secret.zip': await zip({ 'eicar.com': EICAR }, { password: 'secret' }),
    'notes.txt': 'Milk',
  });
  addHugeFile(downloads);
  const { device } = await open(page, stack);
  const [scans, threats] = [rowsIn(page, 'Recent scans'), rowsIn(page, 'Threats found')];
  await expect(page.getByText('They are never kept.')).toBeVisible();
  await expect(page.getByText('Engine: Basic checks (YARA-X)')).toBeVisible();

  await pickForScan(page, 'Full Scan', folderOf('Documents', await ordinaryFiles()));
  await expect(scans.first()).toContainText(/Full Scan.*No threats found.*Documents · 14 files scanned/);

  await pickForScan(page, 'Quick Scan', downloads);
  await expect(scans.first()).toContainText(
    /Quick Scan.*2 threats found.*2 files scanned, 2 not scanned, 1 of other types left out/,
  );
  await expect(threats.filter({ hasText: `Downloads/${odd}` })).toContainText(EICAR_SHA256);
  await expect(threats.filter({ hasText: 'Downloads/mail/attachment.zip › eicar.com' })).toContainText(
    'EICAR-Test-File',
  );
  await app.button(scans.first(), 'Details').click();
  await expect(scans.first()).toContainText(/huge\.isoNot scanned It is larger than the limit of 100 MB/);
  await expect(scans.first()).toContainText(/secret\.zipNot scanned It is encrypted/);
  await expectSound(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectSound(page);

  await pickForScan(page, 'Custom Scan', [path.join(downloads, 'secret.zip')]);
  await expect(scans.first()).toContainText(/Custom Scan1 not scanned/);
  await expect(app.toast(page).filter({ hasText: 'Scan Incomplete' })).toBeVisible();

  const alerts = async () => (await device.alerts()).filter(({ type }) => type === 'malware_found');
  await expect.poll(alerts).toHaveLength(1);
  for (const left of [1, 0]) {
    await app.button(threats.first(), 'Mark as Dealt With').click();
    await expect(threats).toHaveCount(left);
  }
  await expect.poll(alerts).toEqual([]);
});

test('a scan shows its progress, outlasts a change of page, and can be cancelled @long', async ({ page, stack }) => {
  const { device } = await open(page, stack);
  for (let count = 0; count < 5; count++)
    await device.profile.api(antivirusRoutes.startVirusScan, { body: { scanType: 'quick' } });
  // One batch is answered, and the other never is.
  let batches = 0;
  await page.route(
    '**/api/antivirus/scans/*/files',
    (route) => route.request().postDataBuffer().includes('"first":0') && ++batches && route.continue(),
  );
  await pickForScan(
    page,
    'Full Scan',
    folderOf('Many', Object.fromEntries(Array.from({ length: 32 }, (_, at) => [`${at}.txt`, 'Text']))),
  );
  await expect(page.getByRole('progressbar', { name: 'Scan progress' })).toHaveAttribute('aria-valuenow', '50');
  // The check waits for every animation to end, and the spinner's never does.
  await page.locator('.hf-spinner').evaluateAll((all) => all.forEach((each) => (each.style.animation = 'none')));
  await expectSound(page);

  await app.link(page, 'Security Alerts').first().click();
  await page.goBack();
  await expect(page.getByText('16 of 32 files')).toBeVisible();
  await app.button(page, 'Cancel Scan').click();
  const scans = rowsIn(page, 'Recent scans');
  await expect(scans.first()).toContainText(/Full ScanCancelledMany · 16 files scanned, 16 not reached/);
  await expect(scans).toHaveCount(5);
  expect(batches).toBe(1);
});

test('a plan without the anti-virus is offered it', async ({ page, stack }) => {
  await open(page, stack, { plan: 'premium' });
  await expect(
    app.link(page.getByRole('region', { name: 'Scan your files' }), 'Upgrade to Multi-Device'),
  ).toBeVisible();
  await expect(app.button(page, 'Quick Scan')).toHaveCount(0);
});

test('the command reports to the same history, quarantines and puts back @long', async ({ page, stack }) => {
  const { device } = await open(page, stack);
  const command = await signedInCommand(stack.url, device.user.username);
  expect((await command.run('credential', 'create')).code).toBe(0);
  delete command.env.HOLDFAST_PASSWORD;
  const folder = folderOf('Inbox', { 'eicar.zip': await zip({ 'eicar.com': EICAR }), 'notes.txt': 'Milk' });
  // Not UTF-8, and with a code that would clear a terminal.
  const odd = Buffer.concat([Buffer.from(`${folder}/\x1b[2J`), Buffer.from([0xff]), Buffer.from('.com')]);
  fs.writeFileSync(odd, EICAR);

  const found = await command.run('scan', folder, '--quarantine');
  expect(found).toMatchObject({ code: 1, output: expect.stringContaining(`SHA-256 ${EICAR_SHA256}`) });
  expect(found.output).toContain('eicar.zip: EICAR-Test-File, in eicar.com');
  expect(fs.readdirSync(folder)).toEqual(['notes.txt']);
  await expect(rowsIn(page, 'Recent scans').first()).toContainText(/2 threats found.*From the holdfast command/);
  await expect(page.getByText('None to deal with')).toBeVisible();
  expect(await command.run('scan', folder, command.configDir)).toMatchObject({ code: 0 });

  const listed = await command.run('quarantine', 'list');
  expect(found.output + listed.output).not.toContain('\x1b');
  const idOf = (ending) =>
    listed.output
      .split('\n')
      .find((line) => line.endsWith(ending))
      .split(' ')[0];
  expect((await command.run('quarantine', 'restore', idOf('.com'))).code).toBe(0);
  expect(fs.readFileSync(odd)).toEqual(EICAR);
  await expect(page.getByText('1 to deal with')).toBeVisible();
  expect((await command.run('quarantine', 'delete', idOf('.zip'))).code).toBe(0);
  expect((await command.run('quarantine')).output).toContain('Nothing is in quarantine.');
  expect(stack.logs()).not.toContain('Inbox');
});

test('the command lists what it cannot scan, and its exit code says so', async ({ stack }) => {
  const { user, profile } = await newAccount(stack.url);
  const command = await signedInCommand(stack.url, user.username);
  const folder = folderOf('Odd', { empty: '', 'a/--help': 'Text', 'a/line\nbreak.txt': 'Text' });
  addHugeFile(folder);
  execFileSync('mkfifo', [path.join(folder, 'pipe')]);
  const links = { 'a/up': '..', self: 'self', outside: folderOf('Outside', { 'eicar.com': EICAR }) };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, path.join(folder, name));

  // As npm sets it.
  command.env.INIT_CWD = folder;
  const { code, output } = await command.run('scan', '.', 'a');
  expect([code, output]).toEqual([3, expect.stringContaining('3 files scanned, 4 not scanned')]);
  const [{ id }] = await profile.api(antivirusRoutes.listVirusScans, {});
  const { notScanned } = await profile.api(antivirusRoutes.getScanReport, { params: { id } });
  expect(notScanned.map(({ filePath, reason }) => `${path.basename(filePath)} ${reason}`)).toEqual([
    'huge.iso too-large',
    'outside link',
    'pipe special',
    'self link',
  ]);

  expect(await command.run('scan', path.join(folder, 'missing'))).toMatchObject({
    code: 2,
    output: expect.stringContaining('There is no file or folder'),
  });
  expect(await newCommand().run('scan', folder)).toMatchObject({
    code: 4,
    output: expect.stringContaining('not signed in'),
  });
});
