import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { antivirusRoutes as routes, SCAN_LIMITS } from '@holdfast/contracts';
import { removeFolder, tempFolder } from '@holdfast/service-kit/testing';
import { chromium, expect as baseExpect } from '@playwright/test';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { signInWith } from '../browser/actions.ts';
import { allAre, ANTIVIRUS_TAB, pickForScan, rowsIn, scanInMemory } from '../support/antivirus.ts';
import * as samples from '../support/antivirus-samples.ts';
import { SIGNATURE, SIGNATURE_DATE, startClamd } from '../support/clamd.ts';
import { newAccount } from '../support/client.ts';
import { signedInCommand } from '../support/command.ts';
import { startStack } from '../support/stack.ts';

const { EICAR, EICAR_SHA256, zip } = samples;
const expectPage = baseExpect.configure({ timeout: 30_000 });
const SOON = { timeout: 30_000, interval: 300 };
let clamd, stack, api, folder;

beforeAll(async () => {
  clamd = await startClamd({ MaxScanSize: '120M', MaxFileSize: '120M' });
  stack = await startStack('embedded', { HOLDFAST_CLAMD: clamd.address });
  ({ api } = (await newAccount(stack.url)).profile);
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

it('finds the test file, plain and zipped, through the browser and the command', async () => {
  const browser = await chromium.launch({ executablePath: process.env.HOLDFAST_TEST_BROWSER });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ baseURL: stack.url });
  await page.addInitScript(() =>
    localStorage.setItem('cookie-consent', '{"necessary":true,"functional":false,"analytics":false,"marketing":false}'),
  );
  const { device } = await signInWith(page, stack, [], { path: () => ANTIVIRUS_TAB });
  await expectPage(page.getByText(new RegExp(`Engine: ClamAV [\\d.]+, signatures of ${SIGNATURE_DATE}`))).toBeVisible();
  await expectPage(page.getByText(/signatures are \d+ days old/)).toBeVisible();
  await pickForScan(page, 'Full Scan', folder);
  await expectPage(rowsIn(page, 'Recent scans')).toContainText([/2 threats found.*3 files scanned/]);
  await expectPage(rowsIn(page, 'Threats found')).toContainText([
    new RegExp(`${SIGNATURE}.*eicar.com.*${EICAR_SHA256}`),
    /eicar\.zip/,
  ]);

  const { code, output } = await (await signedInCommand(stack.url, device.user.username)).run('scan', folder);
  expect(code).toBe(1);
  for (const name of ['eicar.com', 'eicar.zip']) expect(output).toContain(`${path.join(folder, name)}: ${SIGNATURE}\n`);
  await expectPage(rowsIn(page, 'Recent scans')).toHaveCount(2);
});

it('passes ordinary files, up to the largest, and keeps none', async () => {
  const files = { ...(await samples.ordinaryFiles()), largest: Buffer.alloc(SCAN_LIMITS.fileBytes, 0x81) };
  expect((await scanInMemory(api, files)).words).toEqual(allAre(files, 'clean'));
  await expect.poll(() => fs.readdirSync(clamd.scratch)).toEqual([]);
});

it('calls what clamd cannot see into not scanned, and neither clean nor a threat', async () => {
  const { scan, words } = await scanInMemory(api, {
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

it('scans nothing while clamd is down, or is set up to pass what it cannot see into', async () => {
  await clamd.stop();
  await expect(scanInMemory(api, { a: EICAR })).rejects.toThrow('ClamAV is not answering');

  await clamd.restart({ AlertEncrypted: 'no', AlertExceedsMax: 'no' });
  await expect(scanInMemory(api, { a: EICAR })).rejects.toThrow('turn on AlertEncrypted and turn on AlertExceedsMax');
  await clamd.restart({ MaxFileSize: '25M' });
  await expect.poll(problem, SOON).toContain('make MaxFileSize equal to MaxScanSize');

  await clamd.restart({ MaxScanSize: '20M', MaxFileSize: '20M', StreamMaxLength: '2M' });
  await expect.poll(problem, SOON).toBeNull();
  const { results } = await scanInMemory(api, { large: randomBytes(3_000_000), small: EICAR });
  expect([results.large.verdict, results.small.verdict]).toEqual(['not-scanned', 'threat']);
});

it('goes on after clamd restarts in mid-scan', async () => {
  let restarted;
  async function read() {
    await clamd.stop();
    restarted = clamd.restart();
    return EICAR;
  }
  const { scan } = await scanInMemory(api, { a: EICAR }, { read });
  await restarted;
  expect(scan).toMatchObject({ status: 'completed', threatsFound: 1 });
});
