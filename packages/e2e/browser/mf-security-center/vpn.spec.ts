// The node here is a stand-in that only reports. The system test has a real one.
import { createPrivateKey, createPublicKey, randomBytes } from 'node:crypto';
import { operatorApi } from '@holdfast/cli';
import { vpnRoutes } from '@holdfast/contracts';
import jsQR from 'jsqr';
import { connectInBrowser } from '../../support/vpn-page.ts';
import * as app from '../actions.ts';
import { expect, FAILED_REQUEST, test } from '../fixtures.ts';
import { expectAccessible } from '../accessibility.ts';

const NODE = { countryCode: 'DE', ipAddress: '203.0.113.5', port: 51820, dns: '198.51.100.53', bandwidth: 1000 };
const open = (page, stack, plan) => app.openWith(page, stack, [], { plan, path: () => '/security-center' });
const state = (page) => page.getByRole('region', { name: 'VPN connection' }).getByRole('heading', { level: 3 });

async function addNode(stack, location) {
  const api = operatorApi({ ...stack.env, PORT: String(stack.port) });
  const { id, token } = await api(vpnRoutes.addVpnNode, { body: { ...NODE, location } });
  const publicKey = randomBytes(32).toString('base64');
  const report = async (...readings) =>
    (await api(vpnRoutes.reportVpnNode, { body: { token, publicKey, isServing: true, latency: 12.4, readings } }))
      .peers;
  await report();
  return { report, revoke: () => api(vpnRoutes.revokeVpnNode, { params: { id } }) };
}

async function scanQrCode(page) {
  const picture = await page.getByRole('img', { name: /QR code/ }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    return { pixels: btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join('')), width, height };
  }, Array.from(picture));
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, 'base64')), width, height)?.data;
}

function publicKeyOf(privateKey) {
  const jwk = { kty: 'OKP', crv: 'X25519', d: Buffer.from(privateKey, 'base64').toString('base64url'), x: '' };
  const { x } = createPublicKey(createPrivateKey({ key: jwk, format: 'jwk' })).export({ format: 'jwk' });
  return Buffer.from(x, 'base64url').toString('base64');
}

test('offers the upgrade outside the plan, and says when no server is running @long', async ({ page, stack }) => {
  await open(page, stack, 'premium');
  const panel = page.getByRole('region', { name: 'VPN connection' });
  await expect(panel).toContainText('10 GB a month');
  await expect(app.button(panel, 'Upgrade to Multi-Device for free')).toBeVisible();

  await Promise.all([page.waitForResponse('**/api/logout'), app.signOut(page)]);
  await open(page, stack, 'complete');
  await expect(app.heading(page, 'No VPN server is running')).toBeVisible();
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole('tabpanel').getByText('Steps for the operator').click();
  await expect(page.getByText(/vpn-node .* --token-file/)).toBeVisible();
  await expectAccessible(page);
});

test('keeps the private key in the file, and says Connected only on the node’s word', async ({
  page,
  stack,
  complaints,
}) => {
  const [location, name] = ['<i>Frankfurt</i>', '<b>Phone</b> # PostUp'];
  const node = await addNode(stack, location);
  const sent = [];
  page.on('request', (request) => sent.push(request.url(), request.postData()));
  await open(page, stack, 'multi-device');
  await expect(page.getByText('12 ms to the Holdfast server · 1,000 Mbps')).toBeVisible();

  const file = await connectInBrowser(page, location, name);
  await expect(app.dialog(page)).toContainText('Waiting for your device');
  await expectAccessible(page);
  expect(await scanQrCode(page)).toBe(file.text);
  expect(file.text).not.toMatch(/Phone|Frankfurt/);
  const [{ connectionId, publicKey }] = await node.report();
  expect(publicKey).toBe(publicKeyOf(file.privateKey));
  await expect(app.toast(page).filter({ hasText: 'VPN Connected' })).toHaveCount(0);

  const reading = { connectionId, sent: 2e8, received: 23e8 };
  await node.report({ ...reading, handshakeSecondsAgo: 1 });
  await expect(app.toast(page)).toContainText(`VPN Connected${name} is connected through ${location}.`);
  await app.button(page, 'Done').click();
  await expect(page.getByText('2.5 GB of 10 GB used')).toBeVisible();
  await expectAccessible(page);
  const kept = JSON.stringify([sent, await app.readStorage(page), await page.content()]);
  expect(kept).toContain(publicKey);
  expect(kept).not.toContain(file.privateKey);

  complaints.allow(FAILED_REQUEST);
  await page.route('**/api/vpn/status', (route) => route.abort());
  await expect(state(page)).toHaveText('Not checked');
  await page.unrouteAll();
  await node.report({ ...reading, handshakeSecondsAgo: 200 });
  await expect(state(page)).toHaveText('Your device is not answering');

  await app.button(page, `Connect a new device to ${location}`).click();
  await app.button(app.dialog(page), 'Connect').click();
  await expect(app.dialog(page)).toContainText('Please enter a name');
  await app.field(page, 'Device name').fill('Laptop');
  await node.revoke();
  await app.button(app.dialog(page), 'Connect').click();
  await expect(app.toast(page).last()).toContainText('Connection FailedServer not found');
  await app.button(page, 'Cancel').click();

  await app.button(page, `Remove ${name}`).click();
  await app.button(app.dialog(page), 'Remove').click();
  await expect(page.getByRole('region', { name: 'Your VPN devices' })).toHaveCount(0);
});
