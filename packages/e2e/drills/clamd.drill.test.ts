import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { antivirusRoutes as routes, SCAN_LIMITS } from '@holdfast/contracts';
import { packScanBatch } from '@holdfast/file-checks/report';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { chromium, expect as baseExpect } from '@playwright/test';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { button, signInWith } from '../browser/actions.ts';
import {
  ANTIVIRUS_TAB,
  pickForScan,
  rowsIn,
  sameVerdict,
  scanInMemory,
  uploadFromMemory,
} from '../support/antivirus.ts';
import * as samples from '../support/antivirus-samples.ts';
import { SIGNATURE, SIGNATURE_DATE, startClamd } from '../support/clamd.ts';
import { newAccount, online } from '../support/client.ts';
import { signedInCommand } from '../support/command.ts';
import { startStack } from '../support/stack.ts';
import { startRecordingProxy } from '../support/recording-proxy.ts';

const { EICAR, EICAR_SHA256, zip } = samples;
const expectPage = baseExpect.configure({ timeout: 30_000 });
const SHORT_WAIT = { timeout: 30_000, interval: 300 };
let clamd, stack, profile, api, folder;

beforeAll(async () => {
  clamd = await startClamd({ MaxScanSize: '120M', MaxFileSize: '120M' });
  stack = await startStack('embedded', { HOLDFAST_CLAMD: clamd.address });
  ({ profile } = await newAccount(stack.url));
  ({ api } = profile);
  folder = samples.writeFiles(tempFolder(), {
    'eicar.com': EICAR,
    'eicar.zip': await zip({ 'a/eicar.com': EICAR }),
    'notes.txt': 'Milk',
  });
});
afterAll(async () => {
  await Promise.all([stack.remove(), clamd.remove()]);
  removeFolder(folder);
});

const problem = async () => (await api(routes.getScanEngine, {})).problem;

async function openTab(baseURL) {
  const browser = await chromium.launch({ executablePath: process.env.HOLDFAST_TEST_BROWSER });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ baseURL });
  await page.addInitScript(() =>
    localStorage.setItem('cookie-consent', '{"necessary":true,"functional":false,"analytics":false,"marketing":false}'),
  );
  return { page, ...(await signInWith(page, stack, [], { path: () => ANTIVIRUS_TAB })) };
}

it('finds the test file, plain and zipped, through the browser and the command', async () => {
  const { page, device } = await openTab(stack.url);
  await page.getByRole('radio', { name: 'ClamAV, on the server' }).check();
  await expectPage(
    page.getByText(new RegExp(`Scanner: ClamAV [\\d.]+, signatures of ${SIGNATURE_DATE}`)),
  ).toBeVisible();
  await expectPage(page.getByText(/signatures are \d+ days old/)).toBeVisible();
  await pickForScan(page, 'Full Scan', folder);
  await expectPage(rowsIn(page, 'Recent scans')).toContainText([/2 threats found.*3 files scanned/]);
  await expectPage(rowsIn(page, 'Threats found')).toContainText([
    new RegExp(`${SIGNATURE}.*eicar.com.*${EICAR_SHA256}`),
    /eicar\.zip/,
  ]);

  const { code, output } = await (
    await signedInCommand(stack.url, device.user.username)
  ).run('scan', '--upload', folder);
  expect(code).toBe(1);
  for (const name of ['eicar.com', 'eicar.zip']) expect(output).toContain(`${path.join(folder, name)}: ${SIGNATURE}\n`);
  await expectPage(rowsIn(page, 'Recent scans')).toHaveCount(2);
});

it('uploads nothing unless asked to, and never our own files', { timeout: 180_000 }, async () => {
  const [recordingProxy, home] = [await startRecordingProxy(stack.port), tempFolder()];
  onTestFinished(() => recordingProxy.close().then(() => removeFolder(home)));
  const { page, device } = await openTab(recordingProxy.url);
  const command = await signedInCommand(recordingProxy.url, device.user.username);
  await command.run('credential', 'create');
  await page.goto('/recovery-kit');
  const [kit] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const saved = (name) => fs.readFileSync(path.join(command.configDir, name));
  const own = {
    'a.txt': fs.readFileSync(await kit.path()),
    'b.pdf': await page.pdf(),
    'c.bin': saved('device.json'),
    'd.bin': saved('credential.json'),
    'e.zip': await zip({ 'config/credential.json': saved('credential.json') }),
  };
  const letter = randomBytes(12).toString('hex');
  samples.writeFiles(home, { ...own, 'letter.txt': letter });
  const timesSent = () => recordingProxy.sent().toString('latin1').split(letter).length - 1;
  const latest = rowsIn(page, 'Recent scans').first();

  await page.goto(ANTIVIRUS_TAB);
  await expectPage(page.getByRole('radio', { name: 'Basic checks, on this device' })).toBeChecked();
  await pickForScan(page, 'Full Scan', home);
  await expectPage(latest).toContainText(/No threats found.*6 files scanned.*Basic checks/);
  expect((await command.run('scan', home, command.configDir)).code).toBe(0);
  expect(timesSent()).toBe(0);

  await page.getByRole('radio', { name: 'ClamAV, on the server' }).check();
  await pickForScan(page, 'Full Scan', home);
  await expectPage(latest).toContainText(/1 file scanned, 5 not scanned.*ClamAV/);
  samples.writeFiles(command.configDir, { unmarked: letter.toUpperCase() });
  const { code, output } = await command.run('scan', '--upload', home, command.configDir);
  expect([code, output]).toEqual([3, expect.stringContaining('Scan completed: 1 file scanned')]);
  expect(timesSent()).toBe(2);
  const sent = recordingProxy.sent();
  expect(Object.keys(own).filter((name) => sent.includes(own[name].subarray(-100)))).toEqual([]);
  expect(sent.includes(letter.toUpperCase())).toBe(false);
});

it('passes ordinary files, up to the largest, and keeps none', async () => {
  const files = { ...(await samples.ordinaryFiles()), largest: Buffer.alloc(SCAN_LIMITS.fileBytes, 0x81) };
  expect((await uploadFromMemory(api, files)).words).toEqual(sameVerdict(files, 'clean'));
  await expect.poll(() => fs.readdirSync(clamd.scratch)).toEqual([]);
});

it('calls what clamd cannot see into not scanned, and neither clean nor a threat', async () => {
  const { scan, words } = await uploadFromMemory(api, {
    'secret.zip': await zip({ 'eicar.com': EICAR }, { password: 'secret' }),
    'locked.pdf': samples.pdf({ trailer: '/Encrypt 9 0 R' }),
    'locked.docx': samples.compoundFile({ EncryptedPackage: randomBytes(5000) }),
    'deep.zip': await samples.nested(EICAR, 20),
    'cut.zip': (await zip({ a: randomBytes(500) })).subarray(0, 300),
  });
  expect(words).toEqual({
    'secret.zip': 'encrypted',
    'locked.pdf': 'encrypted',
    'locked.docx': 'encrypted',
    'deep.zip': 'over-limits',
    'cut.zip': 'damaged',
  });
  expect(scan).toMatchObject({ filesScanned: 0, threatsFound: 0 });
});

it('lists a file once for both engines, and lets neither call the other’s finding clean', async () => {
  await api(routes.forgetAntivirus, {});
  const job = { files: [{ path: 'a.com', size: EICAR.length, modifiedAt: 1 }] };
  for (const scan of [scanInMemory, uploadFromMemory, scanInMemory]) await scan(api, { 'a.com': EICAR }, job);
  for (const [rescan, status] of [
    [scanInMemory, 'active'],
    [uploadFromMemory, 'gone'],
  ]) {
    const scanId = (await rescan(api, { 'a.com': Buffer.from('Milk') })).scan.id;
    const [{ id, modifiedAt }, ...others] = await api(routes.listSightings, { query: { scanId } });
    expect([modifiedAt, others]).toEqual([1, []]);
    await api(routes.clearSightings, { body: { scanId, sightings: [{ id, outcome: 'clean' }] } });
    expect(await api(routes.listThreats, {})).toMatchObject([{ threatName: SIGNATURE, severity: 'low', status }]);
  }
});

it('halves a batch that is too slow', async () => {
  const tooSlow = () => Response.json({ message: 'No.', code: 'unavailable', isTooSlow: true }, { status: 503 });
  let batches = 0;
  profile.intercept = (go, { url }) => (url.endsWith('/files') && batches++ === 0 ? tooSlow() : go());
  onTestFinished(() => (profile.intercept = online));
  const { scan, words } = await uploadFromMemory(api, { a: Buffer.from('Milk'), b: EICAR });
  expect([words, scan.status, batches]).toEqual([{ a: 'clean', b: SIGNATURE }, 'completed', 3]);
});

it('refuses a malformed batch, says why, and counts only a good one', async () => {
  const params = { id: (await api(routes.startVirusScan, { body: { scanType: 'full', filesTotal: 2 } })).id };
  const good = Buffer.from(packScanBatch(0, [{ path: 'a', contents: EICAR }]));
  const framed = (text) => Buffer.concat([Buffer.from([0, 0, 0, text.length]), Buffer.from(text)]);
  for (const [bytes, why] of [
    [good.subarray(0, -1), 'shorter than it declares'],
    [Buffer.concat([good, randomBytes(3_000_000)]), 'longer than it declares'],
    [Buffer.alloc(8, 255), 'larger than 1 MiB'],
    [framed('{"cut'), 'not JSON'],
    [framed('{"first":0,"files":[]}'), 'no files'],
    [framed('{"first":0,"files":[{"path":"a","size":104857601}]}'), 'files.0'],
    [framed('{"first":0,"files":[{"path":"a","reason":"clean"}]}'), 'files.0'],
    [packScanBatch(2, [{ path: 'a', contents: EICAR }]), 'past the number of files'],
  ])
    await expect(api(routes.scanFiles, { params, bytes })).rejects.toThrow(why);
  const body = { first: 0, results: [{ verdict: 'clean' }] };
  await expect(api(routes.reportScanResults, { params, body })).rejects.toThrow('takes only files');
  expect((await api(routes.listVirusScans, {}))[0]).toMatchObject({
    status: 'running',
    filesScanned: 0,
    threatsFound: 0,
  });
  expect(await api(routes.scanFiles, { params, bytes: good })).toMatchObject([{ threatName: SIGNATURE }]);
});

it('scans nothing while clamd is down, or is set up to pass what it cannot see into', async () => {
  await clamd.stop();
  await expect(uploadFromMemory(api, { a: EICAR })).rejects.toThrow('ClamAV is not answering');
  expect((await scanInMemory(api, { a: EICAR })).scan).toMatchObject({ threatsFound: 1, engine: { kind: 'basic' } });

  await clamd.restart({ AlertEncrypted: 'no', AlertExceedsMax: 'no' });
  await expect(uploadFromMemory(api, { a: EICAR })).rejects.toThrow(
    'turn on AlertEncrypted and turn on AlertExceedsMax',
  );
  await clamd.restart({ MaxFileSize: '25M' });
  await expect.poll(problem, SHORT_WAIT).toContain('make MaxFileSize equal to MaxScanSize');

  await clamd.restart({ MaxScanSize: '20M', MaxFileSize: '20M', StreamMaxLength: '2M' });
  await expect.poll(problem, SHORT_WAIT).toBeNull();
  const { results } = await uploadFromMemory(api, { large: randomBytes(3_000_000), small: EICAR });
  expect([results.large.verdict, results.small.verdict]).toEqual(['not-scanned', 'threat']);
});

it('goes on after clamd restarts in mid-scan', async () => {
  let restarted;
  async function read() {
    await clamd.stop();
    restarted = clamd.restart();
    return EICAR;
  }
  const { scan } = await uploadFromMemory(api, { a: EICAR }, { read });
  await restarted;
  expect(scan).toMatchObject({ status: 'completed', threatsFound: 1 });
});
