import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { antivirusRoutes, SCAN_LIMITS } from '@holdfast/contracts';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { ANTIVIRUS_TAB, pickForScan, rowsIn } from '../../support/antivirus.ts';
import {
  EICAR,
  EICAR_SHA256,
  compoundFile,
  macro,
  ordinaryFiles,
  pdf,
  writeFiles,
  zip,
} from '../../support/antivirus-samples.ts';
import { newAccount } from '../../support/client.ts';
import { newCommand, signedInCommand } from '../../support/command.ts';
import { startStack } from '../../support/stack.ts';
import { startRecordingProxy } from '../../support/recording-proxy.ts';
import * as app from '../actions.ts';
import { expect, FAILED_REQUEST, test } from '../fixtures.ts';
import { expectAccessible } from '../accessibility.ts';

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
  await expect(page.getByText('Your files stay on this device.')).toBeVisible();
  await expect(page.getByText('Scanner: Basic checks')).toBeVisible();

  await pickForScan(page, 'Full Scan', folderOf('Documents', await ordinaryFiles()));
  await expect(scans.first()).toContainText(
    /Full Scan.*No threats foundBasic checks only.*Documents · 14 files scanned/,
  );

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
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);

  await pickForScan(page, 'Custom Scan', [path.join(downloads, 'secret.zip')]);
  await expect(scans.first()).toContainText(/Custom Scan1 not scanned/);
  await expect(app.toast(page).filter({ hasText: 'Scan Incomplete' })).toBeVisible();

  const alerts = async () => (await device.alerts()).filter(({ type }) => type === 'malware_found');
  await expect.poll(alerts).toMatchObject([{ findingSeverity: 'low' }, { findingSeverity: 'low' }]);
  fs.rmSync(path.join(downloads, odd));
  await pickForScan(page, 'Full Scan', downloads);
  await expect(app.toast(page).filter({ hasText: 'No longer found: 1 earlier threat.' })).toBeVisible();
  await expect(threats).toHaveCount(1);
  await app.button(threats.first(), 'Mark as Dealt With').click();
  await expect(threats).toHaveCount(0);
  await expect.poll(alerts).toEqual([]);
});

test('one file is one threat, which only a scan of its own folder clears @long', async ({ page, stack }) => {
  const { device } = await open(page, stack);
  const command = await signedInCommand(stack.url, device.user.username);
  const downloads = folderOf('me/Downloads', { 'eicar.com': EICAR, 'notes.txt': 'Milk' });
  const [file, backup] = [path.join(downloads, 'eicar.com'), path.join(scratch, 'usb/Downloads')];
  fs.cpSync(downloads, backup, { recursive: true, preserveTimestamps: true, filter: (each) => each !== file });
  const [threats, question] = [rowsIn(page, 'Threats found'), page.getByText('Did this scan look in the same folder?')];
  async function scan(name, picked) {
    const asked = page.waitForResponse('**/api/antivirus/sightings?*');
    await pickForScan(page, name, picked);
    await asked;
  }

  await scan('Full Scan', downloads);
  await scan('Custom Scan', [file]);
  await scan('Quick Scan', path.dirname(downloads));
  await scan('Full Scan', backup);
  expect((await command.run('scan', downloads)).code).toBe(1);
  expect((await command.run('scan', backup)).code).toBe(0);
  await expect(threats).toContainText([file]);
  await expect(threats).toHaveCount(1);
  await expect(question).toHaveCount(0);

  // A new page holds none of the files that were picked, so it has to ask.
  await page.reload();
  await scan('Full Scan', backup);
  await expect(question).toBeVisible();
  await expectAccessible(page);
  await app.button(page, 'No, Keep Them').click();
  await expect(threats).toHaveCount(1);
  fs.writeFileSync(file, 'Mended');
  await scan('Full Scan', downloads);
  await app.button(page, 'Yes, Clear It').click();
  await expect(page.getByText('None to deal with')).toBeVisible();
  await page.getByText('Earlier threats (1)').click();
  await app.button(threats.filter({ hasText: 'No longer found' }), 'Undo').click();
  await expect(page.getByText('1 to deal with')).toBeVisible();

  // Under a credential the command is another device, on the same computer.
  await command.run('credential', 'create');
  for (const name of fs.readdirSync(downloads)) fs.rmSync(path.join(downloads, name));
  expect((await command.run('scan', downloads)).output).toContain('No longer found: 1 earlier threat.');
  await expect(page.getByText('None to deal with')).toBeVisible();
});

test('a scan shows its progress, outlasts a change of page, and can be cancelled @long', async ({ page, stack }) => {
  const { device } = await open(page, stack);
  for (let count = 0; count < 5; count++)
    await device.profile.api(antivirusRoutes.startVirusScan, { body: { scanType: 'quick', engine: 'basic' } });
  // One batch is answered, and the other never is.
  let batches = 0;
  await page.route(
    '**/api/antivirus/scans/*/results',
    (route) => route.request().postDataBuffer().includes('"first":0') && ++batches && route.continue(),
  );
  await pickForScan(
    page,
    'Full Scan',
    folderOf('Many', Object.fromEntries(Array.from({ length: 128 }, (_, at) => [`${at}.txt`, 'Text']))),
  );
  await expect(page.getByRole('progressbar', { name: 'Scan progress' })).toHaveAttribute('aria-valuenow', '50');
  // The check waits for every animation to end, and the spinner's never does.
  await page.locator('.hf-spinner').evaluateAll((all) => all.forEach((each) => (each.style.animation = 'none')));
  await expectAccessible(page);

  await app.link(page, 'Security Alerts').first().click();
  await page.goBack();
  await expect(page.getByText('64 of 128 files')).toBeVisible();
  await app.button(page, 'Cancel Scan').click();
  const scans = rowsIn(page, 'Recent scans');
  await expect(scans.first()).toContainText(/Full ScanCancelledMany · 64 files scanned, 64 not reached/);
  await expect(scans).toHaveCount(5);
  expect(batches).toBe(1);
});

test('no byte of a file crosses the wire, from the browser or the command @long', async ({ newProfile }) => {
  const rules = folderOf('rules', {
    'ours.yar': '\ufeffrule Marked {\r\n strings: $ = "a marker"\r\n condition: all of them }',
    'notes.txt': 'Not rules.',
  });
  const stack = await startStack('embedded', { HOLDFAST_YARA_RULES: rules });
  const recordingProxy = await startRecordingProxy(stack.port);
  try {
    const page = await newProfile({ baseURL: recordingProxy.url, serviceWorkers: 'allow' });
    const { device } = await open(page, stack);
    const command = await signedInCommand(recordingProxy.url, device.user.username);
    await command.run('credential', 'create');
    delete command.env.HOLDFAST_PASSWORD;
    const secret = randomBytes(12).toString('hex');
    const folder = folderOf('Home', {
      [`${secret}.txt`]: secret,
      'noise.bin': randomBytes(5_000_000),
      'marked.txt': `${secret} has a marker`,
      'eicar.gz': gzipSync(EICAR),
      'old.doc': compoundFile({ 'Macros/VBA/ThisDocument': macro('AutoOpen'), Text: secret }),
      'packed.pdf': pdf({ packed: '<< /S/Launch /F (calc.exe) >>', catalog: `/Text (${secret})` }),
      'copy.json': fs.readFileSync(path.join(command.configDir, 'credential.json')),
    });
    const names = ['Marked', 'EICAR-Test-File', 'Auto-Running-Macro', 'PDF-Launch-Action'];

    // The copy for offline use is whole once it has the page.
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match('/', { ignoreVary: true }))), {
        timeout: 60_000,
      })
      .toBe(true);
    const hasFetchedScanner = () => /GET \/remotes\/\S+\.wasm/.test(recordingProxy.sent().toString('latin1'));
    expect(hasFetchedScanner()).toBe(false);
    const before = recordingProxy.sent().length;
    await pickForScan(page, 'Full Scan', folder);
    await expect(rowsIn(page, 'Recent scans').first()).toContainText(/4 threats found.*6 files scanned, 1 not scanned/);
    for (const name of names) await expect(rowsIn(page, 'Threats found').filter({ hasText: name })).toHaveCount(1);
    const { code, output } = await command.run('scan', folder);
    expect([code, ...names.filter((name) => output.includes(name))]).toEqual([1, ...names]);
    expect(output).toContain('copy.json: It looks like one of Holdfast’s own files');
    expect(await command.run('scan', '--upload', folder)).toMatchObject({
      code: 4,
      output: expect.stringContaining('This server has no ClamAV'),
    });

    const sent = recordingProxy.sent().toString('latin1');
    expect(hasFetchedScanner()).toBe(true);
    expect(['marked.txt', secret, 'a marker', '"backup"'].filter((text) => sent.includes(text))).toEqual([
      'marked.txt',
    ]);
    // In whatever encoding, the noise would not fit.
    expect(sent.length - before).toBeLessThan(200_000);
    expect(recordingProxy.received().includes(rules)).toBe(false);
    await page.context().close();
  } finally {
    await Promise.all([recordingProxy.close(), stack.remove()]);
  }
});

test('checks that cannot be fetched fail the scan, and results that are lost are sent again @long', async ({
  page,
  stack,
  complaints,
}) => {
  complaints.allow(FAILED_REQUEST);
  await open(page, stack);
  const [folder, scans] = [folderOf('Inbox', { 'eicar.com': EICAR }), rowsIn(page, 'Recent scans')];
  await page.context().route('**/*.wasm', (route) => route.abort(), { times: 1 });
  await pickForScan(page, 'Full Scan', folder);
  await expect(app.toast(page).filter({ hasText: 'The checks could not start on this device.' })).toBeVisible();
  await expect(scans.first()).toContainText(/Failed.*0 files scanned, 1 not reached/);
  await page.route('**/results', (route) => route.abort(), { times: 1 });
  await pickForScan(page, 'Full Scan', folder);
  await expect(scans.first()).toContainText(/Full Scan1 threat found/);
});

test('a plan without the anti-virus is offered it @long', async ({ page, stack }) => {
  await open(page, stack, { plan: 'premium' });
  await expect(
    app.button(page.getByRole('region', { name: 'Scan your files' }), 'Upgrade to Multi-Device for free'),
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

  await pickForScan(page, 'Custom Scan', [path.join(folder, 'eicar.zip')]);
  await expect(page.getByText('1 to deal with')).toBeVisible();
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

  // A threat follows a file that is put back somewhere else.
  const [, id] = /, as (\w+)/.exec((await command.run('scan', folder, '--quarantine')).output);
  await command.run('quarantine', 'restore', id, '--to', path.join(scratch, 'moved.com'));
  expect((await command.run('scan', folder)).code).toBe(0);
  await expect(rowsIn(page, 'Threats found')).toContainText(['moved.com']);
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

  command.cwd = folder;
  // As an npm script would have it, if it was started from another folder.
  command.env.INIT_CWD = path.join(folder, 'a');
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
