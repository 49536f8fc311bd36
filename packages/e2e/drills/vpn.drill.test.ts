// One story in order: each test starts where the last ended.
import fs from 'node:fs';
import { orderRoutes, vpnRoutes } from '@holdfast/contracts';
import { createDatabase, query } from '@holdfast/service-kit/testing';
import { chromium, expect as baseExpect } from '@playwright/test';
import { afterAll, beforeAll, expect, it } from 'vitest';
import * as app from '../browser/actions.ts';
import { startStack } from '../support/stack.ts';
import { download, FAR_IPV6, seenAs, startVpnWorld } from '../support/vpn-world.ts';
import { connectInBrowser } from '../support/vpn-page.ts';

const [MB, GB] = [1e6, 1e9];
const TAKE_PORT = `dgram.createSocket('udp4').bind(51820, () => console.log('bound'))`;
const expectPage = baseExpect.configure({ timeout: 20_000 });
const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 100 });
let stack, world, browser, token, node, ada, bob;

const sql = (text) => query(stack.env.DATABASE_URL, text);
const status = ({ device }) => device.profile.api(vpnRoutes.getVpnStatus, {});
const used = async (user) => (await status(user)).usage.usedBytes;
const state = ({ page }) => page.getByRole('region', { name: 'VPN connection' }).getByRole('heading', { level: 3 });
const peers = async () => (await world.node.run('wg', 'show', 'holdfast0', 'peers')).split('\n').filter(Boolean);
const exitOf = ({ host }) => seenAs(host, world.far.address);
const forwarding = () => world.node.run('cat', '/proc/sys/net/ipv4/ip_forward');
const setUsed = ({ device }, bytes) =>
  sql(`update vpn.accounts set used_bytes = ${bytes} where user_id = '${device.user.id}'`);

async function startNode(...options) {
  node = await world.startNode(token, ...options);
  await node.waitFor(/is running at 203\.0\.113\.2:51820/);
}

async function setUp(host, plan, name) {
  const page = await browser.newPage({ baseURL: stack.url });
  const { device } = await app.signInWith(page, stack, [], { plan, path: () => '/security-center' });
  await app.button(page, 'Reject All').click();
  const file = await connectInBrowser(page, 'Frankfurt', name);
  await app.button(page, 'Done').click();
  return { host, page, device, file, tunnel: world.install(host, file.name, file.text) };
}

async function expectCarried(user, peerCount) {
  await eventually(peers).toHaveLength(peerCount);
  await user.tunnel.restart();
  await eventually(() => exitOf(user)).toBe(world.node.address);
}

async function expectNothingLeft() {
  expect(await world.node.run('nft', 'list', 'ruleset')).toBe('');
  expect(await world.node.run('ip', 'link')).not.toContain('holdfast0');
  expect(await forwarding()).toBe('0');
}

beforeAll(async () => {
  // On Postgres, so that a test can bring an account close to its allowance.
  const DATABASE_URL = await createDatabase(process.env.HOLDFAST_TEST_POSTGRES);
  stack = await startStack('embedded', { DATABASE_URL });
  world = await startVpnWorld(stack.port);
  browser = await chromium.launch({ executablePath: process.env.HOLDFAST_TEST_BROWSER });
});
afterAll(() => Promise.all([browser?.close(), world?.remove(), stack?.remove()]));

it('carries traffic to a third host with the file that the browser gave, and says so only then', async () => {
  const { phone, far } = world;
  const nodeFlags = [
    '--location',
    'Frankfurt',
    '--country',
    'de',
    '--address',
    world.node.address,
    '--dns',
    far.address,
  ];
  [token] = /^[\w-]{43}$/m.exec((await stack.command('nodes', 'add', ...nodeFlags)).output);
  await startNode();
  expect([await seenAs(phone, far.address), await seenAs(phone, `[${FAR_IPV6}]`, 5)]).toEqual([
    phone.address,
    '2001:db8:1::2',
  ]);

  ada = await setUp(phone, 'multi-device', 'Phone');
  await expectPage(ada.page.getByText(/\d ms to the Holdfast server/)).toBeVisible();
  await eventually(peers).toHaveLength(1);
  await expectPage(state(ada)).toHaveText('Waiting for your device');
  await ada.tunnel.on();
  await expectPage(app.toast(ada.page)).toContainText('VPN Connected');
  await expectPage(state(ada)).toHaveText('Connected');

  expect(await seenAs(phone, 'far.test', 5)).toBe(world.node.address);
  expect([...new Set(world.resolver.output.match(/(?<=far\.test from ).*/g))]).toEqual([world.node.address]);
  expect(await seenAs(phone, `[${FAR_IPV6}]`)).toBeNull();
  expect((await stack.command('nodes')).output).toMatch(/Frankfurt, DE +203\.0\.113\.2:51820 +\S+ +live +1 /);
});

it('lets a peer reach neither another peer, nor the node, nor its networks, and nobody reach a peer', async () => {
  const { phone, laptop, neighbour, office, far } = world;
  bob = await setUp(laptop, 'complete', 'Laptop');
  await bob.tunnel.on();
  await expectCarried(bob, 2);
  const [, bobInTunnel] = /Address = ([\d.]+)/.exec(bob.file.text);
  for (const target of ['10.213.0.1', world.node.address, '192.88.99.1', neighbour.address, office.address]) {
    expect(await seenAs(world.node, target, 5), target).not.toBeNull();
    expect(await seenAs(phone, target), target).toBeNull();
  }
  expect(await seenAs(laptop, bobInTunnel, 5)).toBe(bobInTunnel);
  expect([await seenAs(phone, bobInTunnel), await seenAs(neighbour, bobInTunnel)]).toEqual([null, null]);
  // Forwarding was off, so the node must not have become a router for its neighbours.
  expect(await seenAs(neighbour, far.address)).toBeNull();

  await bob.device.profile.api(orderRoutes.unsubscribe, { body: { planType: 'complete' } });
  await eventually(peers).toHaveLength(1);
  expect(await exitOf(bob)).toBeNull();
  await bob.page.close();
});

it('stops it on Disconnect, and carries it again with the same file', async () => {
  await app.button(ada.page, 'Disconnect').click();
  await expectPage(state(ada)).toHaveText('Not connected');
  await eventually(peers).toEqual([]);
  expect(await exitOf(ada)).toBeNull();

  await app.button(ada.page, 'Reconnect Phone').click();
  await expectCarried(ada, 1);
  await expectPage(state(ada)).toHaveText('Connected');
});

it('counts traffic once, though the node is killed before it can report it', async () => {
  // The measure is WireGuard's own counters, since what TCP sends again on a busy machine is traffic too.
  async function carried() {
    const [, received, sent] = (await world.node.run('wg', 'show', 'holdfast0', 'transfer')).trim().split(/\s+/);
    return Number(received) + Number(sent);
  }
  const [before, carriedBefore] = [await used(ada), await carried()];
  expect(await download(ada.host, world.far.address, 10 * MB)).toBe(10 * MB);
  await eventually(() => used(ada)).toBeGreaterThan(before + 10 * MB);
  await node.stop('KILL');
  expect(await download(ada.host, world.far.address, 10 * MB)).toBe(10 * MB);
  const total = (await carried()) - carriedBefore;
  expect(total).toBeGreaterThan(20 * MB);
  await startNode();
  await expectCarried(ada, 1);
  await eventually(async () => (await used(ada)) - before).toBeGreaterThanOrEqual(total);
  expect((await used(ada)) - before).toBeLessThan(total + 0.5 * MB);
});

it('stops it at the allowance, even while the node cannot reach the service', async () => {
  await setUsed(ada, 10 * GB - 5 * MB);
  await eventually(() => world.node.run('nft', 'list', 'quotas')).toMatch(/over \d{7} bytes/);
  world.cutOffNode(true);
  const arrived = await download(ada.host, world.far.address, 50 * MB);
  expect(arrived).toBeGreaterThan(3 * MB);
  // What passes between the node's reading the counters and renewing the quota can be granted a second time.
  expect(arrived).toBeLessThan(2 * 5 * MB);
  await eventually(peers).toEqual([]);

  world.cutOffNode(false);
  await expectPage(ada.page.getByText('This month’s allowance is used up')).toBeVisible();
  await expectPage(state(ada)).toHaveText('Not connected');
  await expectPage(app.button(ada.page, 'Reconnect Phone')).toBeDisabled();
  await eventually(ada.device.alerts).toMatchObject([{ type: 'vpn_allowance' }]);
  expect(await exitOf(ada)).toBeNull();

  await ada.device.profile.api(orderRoutes.subscribe, { body: { planType: 'complete' } });
  await eventually(ada.device.alerts).toEqual([]);
  await app.button(ada.page, 'Reconnect Phone').click();
  await expectCarried(ada, 1);
});

it('leaves nothing behind when it stops, and the tab stops saying Connected', async () => {
  await expectPage(state(ada)).toHaveText('Connected');
  expect(await node.stop()).toBe(0);
  await expectNothingLeft();
  await expectPage(state(ada)).toHaveText('Not checked');
  await expectPage(ada.page.getByText('No VPN server is running')).toBeVisible();
});

it('fails closed when it loses the service, or is killed, and mends a lost interface', async () => {
  await startNode('--grace', '5');
  await expectCarried(ada, 1);
  world.cutOffNode(true);
  await node.waitFor(/No traffic is carried/);
  expect([await peers(), await exitOf(ada)]).toEqual([[], null]);
  world.cutOffNode(false);
  await expectCarried(ada, 1);
  await world.node.run('ip', 'link', 'delete', 'holdfast0');
  await expectCarried(ada, 1);

  await node.stop('KILL');
  await eventually(() => exitOf(ada)).toBeNull();
  expect(await peers()).toHaveLength(1);
});

it('blocks a network that the operator names, and refuses to run twice or on a port that is taken', async () => {
  await startNode('--block', `${world.far.address}/25`);
  await ada.tunnel.restart();
  await eventually(() => world.node.run('wg', 'show', 'holdfast0', 'latest-handshakes')).toMatch(/\t[1-9]/);
  expect(await exitOf(ada)).toBeNull();
  const second = await world.startNode(token);
  expect([await second.exited, second.output]).toEqual([1, expect.stringMatching(/Another VPN node is running/)]);
  await node.stop();

  const squatter = await world.node.start([process.execPath, '-e', TAKE_PORT]);
  await squatter.waitFor(/bound/);
  fs.writeFileSync(`${world.folder}/token`, `${token}\r\n`);
  const third = await world.startNode(undefined, '--token-file', `${world.folder}/token`);
  expect([await third.exited, third.output]).toEqual([1, expect.stringMatching(/UDP port 51820 is in use/)]);
  await expectNothingLeft();
  await squatter.stop();
});

it('stops for good when it is revoked, and has logged no secret', async () => {
  await startNode();
  const [id] = /[\da-f-]{36}/.exec((await stack.command('nodes')).output);
  await stack.command('nodes', 'revoke', id);
  expect([await node.exited, node.output]).toEqual([1, expect.stringMatching(/may have been revoked/)]);
  await expectNothingLeft();
  await expectPage(ada.page.getByText('Server removed')).toBeVisible();

  const nodeKey = fs.readFileSync(`${world.folder}/vpn-node/private-key`, 'utf8');
  for (const secret of [token, nodeKey, ada.file.privateKey]) expect(stack.logs() + node.output).not.toContain(secret);
});
