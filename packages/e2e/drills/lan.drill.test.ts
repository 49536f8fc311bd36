import { createHash, X509Certificate } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { newDataDir, removeFolder } from '@holdfast/service-kit/testing';
import { devices, expect as baseExpect } from '@playwright/test';
import jsQR from 'jsqr';
import { expect, it, onTestFinished } from 'vitest';
import * as app from '../browser/actions.ts';
import { button, heading } from '../browser/actions.ts';
import { expectAccessible } from '../browser/accessibility.ts';
import { PASSWORD } from '../support/client.ts';
import { HOLDFAST, SERVER_ADDRESS, startHomeNetwork } from '../support/home-network.ts';
import { makeCertificate } from '../support/openssl.ts';

const expectPage = baseExpect.configure({ timeout: 60_000 });
const SLOW = { timeout: 300_000 };
const PHONE = { userAgent: devices['Pixel 7'].userAgent, viewport: { width: 360, height: 740 } };

async function setUp() {
  const [network, dataDir] = [await startHomeNetwork(), newDataDir()];
  let running;
  onTestFinished(async () => {
    await running?.stop();
    removeFolder(dataDir);
  });
  async function start(args = [], settings = {}) {
    await running?.stop();
    const env = { HOLDFAST_DATA_DIR: dataDir, HOLDFAST_OFFLINE: '1', ...settings };
    running = await network.server.start([...HOLDFAST, 'start', ...args], env);
    return running.waitFor(args.length > 0 ? /fingerprint:\n(.+\n){4}/ : /is running at/);
  }
  await network.startResolver();
  const authorityFile = path.join(dataDir, 'secrets/lan-authority');
  function saveRoot() {
    const file = path.join(network.folder, 'root.pem');
    fs.writeFileSync(file, new X509Certificate(fs.readFileSync(authorityFile)).toString());
    return file;
  }
  return { ...network, start, dataDir, authorityFile, saveRoot };
}

const printedBy = ({ output }) => ({
  url: /is running at (\S+)/.exec(output)[1],
  trustUrl: /^http:\S+\/trust$/m.exec(output)[0],
  fingerprint: /fingerprint:\n((.+\n){4})/.exec(output)[1].replace(/\s/g, ''),
});

const declineCookies = (page) => button(page, 'Reject All').click();

async function scanCode(page) {
  const size = 200;
  const pixels = await page.locator('svg').evaluate(async (svg, side) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg.outerHTML)}` });
    await image.decode();
    const canvas = new OffscreenCanvas(side, side).getContext('2d');
    canvas.drawImage(image, 0, 0, side, side);
    return [...canvas.getImageData(0, 0, side, side).data];
  }, size);
  return jsQR(Uint8ClampedArray.from(pixels), size, size)?.data;
}

it('takes a phone from the printed page to a login that opens offline', SLOW, async () => {
  const { phone, server, start, openBrowser, folder, dataDir } = await setUp();
  const running = await (await start(['--lan'])).waitFor(/#invite=\w+\n/);
  const { url, trustUrl, fingerprint } = printedBy(running);
  const [invitation] = /^https:\S+#invite=\w+/m.exec(running.output);

  const untrusting = await openBrowser(phone, PHONE);
  await untrusting.goto(new URL('/vault', trustUrl).href);
  await expectPage(untrusting.locator('details[open] summary')).toHaveText('Android');
  expect((await untrusting.locator('pre').textContent()).replace(/\s/g, '')).toBe(fingerprint);
  await expectAccessible(untrusting);
  expect(await scanCode(untrusting)).toBe(trustUrl);
  const [download] = await Promise.all([
    untrusting.waitForEvent('download'),
    app.link(untrusting, 'Download the certificate').click(),
  ]);
  const certificate = path.join(folder, download.suggestedFilename());
  await download.saveAs(certificate);
  expect(createHash('sha256').update(fs.readFileSync(certificate)).digest('hex').toUpperCase()).toBe(fingerprint);
  expect(await (await untrusting.goto(new URL('/api/session', trustUrl).href)).text()).toContain('only over HTTPS');
  await expect(untrusting.goto(url)).rejects.toThrow('ERR_CERT_AUTHORITY_INVALID');
  await untrusting.context().browser().close();

  const page = await openBrowser(phone, { ...PHONE, trusting: certificate });
  expect(await (await page.goto(invitation)).serverAddr()).toEqual({ ipAddress: SERVER_ADDRESS, port: 3443 });
  await declineCookies(page);
  await app.fill(page, { Username: 'ada', Password: PASSWORD, 'Confirm Password': PASSWORD });
  await button(page, 'Create Account & Subscribe').click();
  await expectPage(heading(page, 'Dashboard')).toBeVisible();
  expect(await page.context().cookies()).toMatchObject([{ name: 'session', secure: true }]);
  await app.visit(page, '/vault');
  await app.addLogin(page, { 'Site Name': 'Bank', Password: 'x9$Lq!72mZp#vR4t' });
  await app.expectSynced(page);
  await app.visit(page, '/settings/security');
  await expectPage(page.getByRole('listitem').filter({ hasText: 'Offline unlock' }).getByText('Ready')).toBeVisible();
  await app.visit(page, '/vault');

  await phone.run('ip', 'link', 'set', 'eth0', 'down');
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await app.unlock(page);
  await expectPage(page.getByText('You are offline')).toBeVisible();
  await app.addLogin(page, { 'Site Name': 'Shop' });
  // On a phone, the new item covers the list.
  await app.visit(page, '/vault');
  await page.getByText('Bank', { exact: true }).click();
  await page.getByRole('button', { name: /^Reveal password/i }).click();
  await expectPage(page.getByText('x9$Lq!72mZp#vR4t').last()).toBeVisible();

  // The phone comes home to a server that has restarted.
  expect(printedBy(await start(['--lan']))).toEqual({ url, trustUrl, fingerprint });
  await phone.run('ip', 'link', 'set', 'eth0', 'up');
  const settings = [`HOLDFAST_CONFIG_DIR=${folder}/config`, `HOLDFAST_PASSWORD=${PASSWORD}`];
  const command = async (...args) => (await phone.try('env', ...settings, ...HOLDFAST, ...args)).output;
  const login = (...args) => command('login', 'ada', '--server', url, ...args);
  await expect.poll(login, { timeout: 60_000 }).toContain('does not trust the certificate');
  expect(await login('--trust', '0'.repeat(64))).toContain('no authority with that fingerprint');
  expect(await login('--trust', fingerprint)).toContain('Signed in');
  await expect.poll(() => command('list'), { timeout: 90_000 }).toMatch(/Bank[^]*Shop/);

  const doctor = await server.try('env', `HOLDFAST_DATA_DIR=${dataDir}`, ...HOLDFAST, 'doctor');
  expect(doctor.output.replace(/\s/g, '')).toContain(fingerprint);
});

it('has an authority whose key can vouch for no other name, and no address', SLOW, async () => {
  const { phone, server, start, openBrowser, folder, authorityFile, saveRoot } = await setUp();
  const { hostname } = new URL(printedBy(await start(['--lan'])).url);
  const [, issuer, key] = fs.readFileSync(authorityFile, 'utf8').split(/(?=-----BEGIN)/);
  const [root, signer] = [saveRoot(), path.join(folder, 'issuer.pem')];
  fs.writeFileSync(signer, issuer + key);
  const args = [`--host-resolver-rules=MAP bank.test ${SERVER_ADDRESS}, MAP other.local ${SERVER_ADDRESS}`];
  const page = await openBrowser(phone, { trusting: root, args });

  let port = 4000;
  async function verdictsOn(kind, host) {
    const made = makeCertificate(fs.mkdtempSync(`${folder}/leaf-`), `${kind}:${host}`, ['-CA', signer]);
    const { output } = await server.try('openssl', 'verify', '-CAfile', root, '-untrusted', signer, made.cert);
    const serving = ['-www', '-port', String(++port), '-cert', made.cert, '-key', made.key, '-cert_chain', signer];
    await (await server.start(['openssl', 's_server', ...serving])).waitFor(/ACCEPT/);
    const tab = await page.context().browser().newPage();
    const shown = await tab.goto(`https://${host}:${port}`).then(
      (response) => response.status(),
      (error) => /ERR_\w+/.exec(error.message)[0],
    );
    return [/OK$|\w+ subtree violation/.exec(output)?.[0], shown];
  }
  const refused = expect.stringMatching(/^ERR_CERT_(NAME_CONSTRAINT_VIOLATION|INVALID)$/);
  expect(await verdictsOn('DNS', hostname)).toEqual(['OK', 200]);
  expect(await verdictsOn('DNS', 'bank.test')).toEqual(['permitted subtree violation', refused]);
  expect(await verdictsOn('DNS', 'other.local')).toEqual(['permitted subtree violation', refused]);
  expect(await verdictsOn('IP', SERVER_ADDRESS)).toEqual(['excluded subtree violation', refused]);
});

it('answers a one-off question for its name, and reports another computer that claims it', SLOW, async () => {
  const { phone, start } = await setUp();
  const running = await start(['--lan']);
  const { url } = printedBy(running);
  const { hostname } = new URL(url);

  // Android asks from a port of its own, and takes only a direct answer.
  const askOnce = `
    const socket = dgram.createSocket('udp4').on('message', (answer) => {
      console.log(answer.subarray(-4).join('.'));
      socket.close();
    });
    const labels = process.argv[1].split('.').flatMap((label) => [label.length, ...Buffer.from(label)]);
    socket.send(Buffer.from([0, 7, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, ...labels, 0, 0, 1, 0, 1]), 5353, '224.0.0.251');`;
  expect(await phone.run(process.execPath, '-e', askOnce, hostname)).toBe(SERVER_ADDRESS);

  const twin = newDataDir();
  onTestFinished(() => removeFolder(twin));
  const second = await phone.start([...HOLDFAST, 'start', '--lan'], {
    HOLDFAST_DATA_DIR: twin,
    HOLDFAST_OFFLINE: '1',
    PUBLIC_URL: url,
  });
  await running.waitFor(/Devices may not find this server/);
  expect(running.output).toContain(`The computer at ${phone.address} also answers to ${hostname}.`);
  await second.stop();
});

it('keeps an account and its security key working at localhost, and adds the key at the new name', SLOW, async () => {
  const { server, start, openBrowser, saveRoot } = await setUp();
  const { url } = printedBy(await start(['--lan']));
  const args = [`--host-resolver-rules=MAP ${new URL(url).hostname} ${SERVER_ADDRESS}`];
  const page = await openBrowser(server, { trusting: saveRoot(), args, baseURL: 'http://localhost:3000' });
  const browser = await page.context().newCDPSession(page);
  await browser.send('WebAuthn.enable');
  await browser.send('WebAuthn.addVirtualAuthenticator', { options: { protocol: 'ctap2', transport: 'usb' } });
  async function addKey(name) {
    await app.visit(page, '/settings/security');
    await button(page, 'Add security key').click();
    await app.prove(page, 'Continue');
    await app.field(app.dialog(page), 'Name').fill(name);
    await button(page, 'Add key').click();
  }
  async function signOut() {
    await Promise.all([page.waitForResponse('**/api/logout'), app.signOut(page)]);
    await expectPage(heading(page, 'Welcome back')).toBeVisible();
  }
  async function useKey(origin) {
    await app.submitLogin(page, 'ada', { path: `${origin}/vault` });
    await button(page, 'Use security key').click();
  }

  await start();
  await page.goto('/');
  await declineCookies(page);
  await app.register(page, { username: 'ada' });
  await addKey('At localhost');
  const backupCode = await app.dialog(page).getByRole('listitem').first().textContent();
  await button(page, 'Done').click();
  await signOut();

  // Even if HOST names only the network's address.
  await start(['--lan'], { HOST: SERVER_ADDRESS });
  await useKey('http://localhost:3000');
  await app.expectSynced(page);

  await page.goto(url);
  await declineCookies(page);
  await useKey(url);
  await expectPage(page.getByRole('alert')).toContainText('only at the address where it was added');
  await app.field(page, 'Code').fill(backupCode);
  await button(page, 'Verify').click();
  await app.expectSynced(page);
  await addKey('At the new name');
  await expectPage(page.getByText('At the new name').first()).toBeVisible();
  await signOut();
  await useKey(url);
  await app.expectSynced(page);
});
