import { once } from 'node:events';
import http from 'node:http';
import { operationRoutes, teamServiceRoutes } from '@holdfast/contracts';
import { freePort } from '@holdfast/service-kit/testing';
import { expect, it, onTestFinished } from 'vitest';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { newAccount, newProfile, storedAccount } from '../support/client.ts';
import { exitedWith, newCommand } from '../support/command.ts';
import { useServer } from '../support/in-process.ts';
import { listOperations } from '../support/operations.ts';

useCheapStretching();

const server = useServer();
const SOON = { timeout: 30_000 };
const ALERT = { severity: 'high', title: 'Overdue', description: 'It was due yesterday.', path: '/todo' };

const admit = (service, ports, prefix) =>
  server.operator(teamServiceRoutes.admitService, {
    params: { service },
    body: { addresses: ports.map((port) => `http://127.0.0.1:${port}`), prefix },
  });
const replicasOf = async (service) =>
  (await server.operator(operationRoutes.getReplicas, {})).services.find(({ name }) => name === service)?.replicas;
const codeOf = async (profile, url, init) => (await (await profile.fetch(url, init)).json()).code;

/** A service that is no more than the table and the answer that a test gives it. */
async function startFake(service, ...routes) {
  const fake = { asked: [], answer: (response) => response.end('{}') };
  fake.publish = (...routes) => {
    const all = routes.map((route) => ({ id: 'one', method: 'GET', summary: '', response: {}, ...route }));
    fake.table = JSON.stringify({ service, routes: all });
  };
  fake.publish(...routes);
  const listener = http.createServer(({ url, method, headers }, response) => {
    response.setHeader('content-type', 'application/json');
    if (!url.startsWith('/api/')) return void response.end(fake.table);
    fake.asked.push({ name: `${method} ${url}`, headers });
    fake.answer(response);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const stop = () => void listener.close().closeAllConnections();
  onTestFinished(stop);
  return Object.assign(fake, { port: listener.address().port, stop });
}

it.each([
  ['vault', undefined, 'Holdfast has a part named vault'],
  ['gateway', '/api/free', 'Holdfast has a part named gateway'],
  ['login', undefined, '/api/login belongs to account'],
  ['thief', '/api/operator', '/api/operator belongs to gateway'],
  ['thief', '/api/taken', '/api/taken belongs to first'],
  ['thief', '/api/vault/notes', 'It must be /api and one lower-case word'],
  ['thief', '/api', 'It must be /api and one lower-case word'],
])('does not admit %s at %s', async (service, prefix, message) => {
  await admit('first', [await freePort()], '/api/taken');
  await expect(admit(service, [await freePort()], prefix)).rejects.toThrow(message);
  expect((await server.operator(teamServiceRoutes.listTeamServices, {})).map(({ name }) => name)).toEqual(['first']);
});

it('guards a route as its table says, and gives the service a token that no other takes', async () => {
  const fake = await startFake(
    'guarded',
    { path: '/api/guarded' },
    { path: '/api/guarded/open', public: true },
    { path: '/api/guarded/secret', proof: true },
    { path: '/api/guarded', method: 'POST', bodyLimit: 100 },
  );
  await admit('guarded', [fake.port]);
  const [{ profile }, stranger] = [await storedAccount(server.url), newProfile(server.url)];
  const post = (body) => ({ method: 'POST', headers: { 'content-type': 'application/json' }, body, duplex: 'half' });
  const long = JSON.stringify('x'.repeat(100));
  expect([
    await codeOf(stranger, '/api/guarded'),
    await codeOf(profile, '/api/guarded/secret'),
    await codeOf(profile, '/api/guarded/unlisted'),
    await codeOf(profile, '/api/guarded', post(long)),
    await codeOf(profile, '/api/guarded', post(new Blob([long]).stream())),
  ]).toEqual(['signed-out', 'proof-required', 'not-found', 'too-large', 'too-large']);
  expect(fake.asked).toEqual([]);

  expect([await codeOf(stranger, '/api/guarded/open'), await codeOf(profile, '/api/guarded')]).toEqual([
    undefined,
    undefined,
  ]);
  const [{ address }] = await replicasOf('vault');
  const headers = { 'x-holdfast-identity': fake.asked[1].headers['x-holdfast-identity'] };
  expect(await (await fetch(`${address}/api/vaults`, { headers })).json()).toMatchObject({ code: 'untrusted-caller' });
});

it('lets no answer of a team’s service start a session', async () => {
  const { user, profile } = await storedAccount(server.url);
  const [{ device_id }] = await server.sql('select device_id from gateway.transient_sessions where user_id = $1', [
    user.id,
  ]);
  const fake = await startFake('forger', { path: '/api/forger', public: true });
  fake.answer = (response) => response.setHeader('x-holdfast-signed-in', `${user.id} ${device_id} alone`).end('{}');
  await admit('forger', [fake.port]);
  expect((await fetch(`${server.url}/api/forger`)).headers.get('set-cookie')).toBeNull();
  expect((await profile.fetch('/api/user')).status).toBe(200);
});

it('sends each request to the replicas that have its route, while their tables differ', async () => {
  const shared = { path: '/api/rolling/:id', method: 'PUT' };
  const old = await startFake('rolling', shared, { path: '/api/rolling/dropped/soon' });
  const next = await startFake('rolling', shared, { path: '/api/rolling/search', method: 'PUT' });
  await admit('rolling', [old.port, next.port]);
  const { profile } = await storedAccount(server.url);
  for (const name of ['PUT /api/rolling/1', 'GET /api/rolling/dropped/soon', 'PUT /api/rolling/search']) {
    const [method, url] = name.split(' ');
    for (let turn = 0; turn < 2; turn++) expect((await profile.fetch(url, { method })).status).toBe(200);
  }
  expect([old, next].map(({ asked }) => asked.map(({ name }) => name.split('/').at(-1)))).toEqual([
    ['1', 'soon', 'soon'],
    ['1', 'search', 'search'],
  ]);
});

it('never sends a request to a replica that asks more of its route than was checked', async () => {
  const lax = await startFake('stricter', { path: '/api/stricter' });
  const strict = await startFake('stricter', { path: '/api/stricter', proof: true });
  await admit('stricter', [lax.port, strict.port]);
  const { profile } = await storedAccount(server.url);
  for (let turn = 0; turn < 2; turn++) expect(await codeOf(profile, '/api/stricter')).toBeUndefined();
  lax.stop();
  await expect.poll(() => codeOf(profile, '/api/stricter'), SOON).toBe('proof-required');
  expect(strict.asked).toEqual([]);
});

it('refuses a bad table whole, goes on with the last good one, and tells the operator', async () => {
  const fake = await startFake('greedy', { path: '/api/greedy' });
  await admit('greedy', [fake.port]);
  const { profile } = await storedAccount(server.url);
  const before = await listOperations(server.url);
  fake.publish({ path: '/api/greedy/new' }, { path: '/api/vaults' });
  expect(await replicasOf('greedy')).toMatchObject([{ refusal: 'GET /api/vaults is under a prefix of vault.' }]);
  expect(await listOperations(server.url)).toEqual(before);
  expect(await codeOf(profile, '/api/greedy/new')).toBe('not-found');
  for (const url of ['/api/greedy', '/api/vaults']) expect((await profile.fetch(url)).status).toBe(200);
  expect(fake.asked.map(({ name }) => name)).toEqual(['GET /api/greedy']);

  fake.publish({ path: '/api/greedy/new' });
  expect((await profile.fetch('/api/greedy/new')).status).toBe(200);
  expect(await replicasOf('greedy')).toMatchObject([{ refusal: null, routes: 1 }]);
  await server.operator(teamServiceRoutes.removeService, { params: { service: 'greedy' } });
  expect(await codeOf(profile, '/api/greedy/new')).toBe('not-found');
});

it('keeps the vault working while a team’s service hangs, babbles or is gone', async () => {
  const fake = await startFake('broken', { path: '/api/broken' });
  await admit('broken', [fake.port]);
  const device = await newAccount(server.url);
  const ask = () => codeOf(device.profile, '/api/broken');
  fake.answer = (response) => response.writeHead(999).end('{}');
  expect(await ask()).toBe('unavailable');
  fake.answer = (response) => response.writeHead(200, { 'content-length': 50 }).write('{', () => response.destroy());
  expect(await ask()).toBe('unavailable');
  fake.answer = () => undefined;
  const hanging = Array.from({ length: 20 }, ask);
  await device.add('Bank');
  expect(await device.sync()).toMatchObject({ error: null, unsent: 0 });
  fake.stop();
  expect(new Set(await Promise.all(hanging))).toEqual(new Set(['unavailable']));
});

it('keeps a user’s share of the gateway free of what a team’s service holds up', async () => {
  const fake = await startFake('tarpit', { path: '/api/tarpit' });
  await admit('tarpit', [fake.port]);
  const { profile } = await storedAccount(server.url);
  fake.answer = () => undefined;
  const hanging = Array.from({ length: 257 }, () => codeOf(profile, '/api/tarpit'));
  expect(await Promise.race(hanging)).toBe('rate-limited');
  expect((await profile.fetch('/api/vaults')).status).toBe(200);
  fake.stop();
  await Promise.all(hanging);
});

it('lets a service publish only its own alerts, with its own token', async () => {
  const device = await newAccount(server.url);
  const [{ token }, other] = [await admit('loud', [await freePort()]), await admit('quiet', [await freePort()])];
  const publish = async (bearer, type, data) => {
    const headers = { authorization: `Bearer ${bearer}`, 'content-type': 'application/json' };
    const body = JSON.stringify({ event: { type, data: { userId: device.user.id, ...data } } });
    return codeOf(device.profile, '/api/services/loud/events', { method: 'POST', headers, body });
  };
  const report = (alert) => ({ sequence: 1, alerts: [{ key: 'a', active: true, particulars: ALERT, ...alert }] });
  for (const wrong of [other.token, server.operatorToken, ''])
    expect(await publish(wrong, 'alert.reported', report())).toBe('service-token');
  expect(await publish(token, 'account.erased')).toBe('invalid-request');
  for (const path of ['//example.test', 'https://example.test', '/\\example.test'])
    expect(await publish(token, 'alert.reported', report({ particulars: { ...ALERT, path } }))).toBe('invalid-request');

  const disguised = { kind: 'new_device', particulars: { ...ALERT, cause: 'shared' }, itemId: crypto.randomUUID() };
  expect(await publish(token, 'alert.reported', report(disguised))).toBeUndefined();
  expect(await publish(token, 'alert.reported', { ...report(), userId: crypto.randomUUID() })).toBeUndefined();
  await expect.poll(device.alerts, SOON).toMatchObject([{ ...ALERT, type: 'team:loud', vaultId: null }]);
  expect(await server.sql(`select particulars from alerts.alerts where kind = 'team:loud'`)).toEqual([
    { particulars: ALERT },
  ]);

  for (let key = 0; key < 30; key++) await publish(token, 'alert.reported', report({ key: String(key) }));
  await expect.poll(device.alerts, SOON).toMatchObject([{ title: '31 alerts from loud', path: '/todo' }]);

  await server.operator(teamServiceRoutes.replaceServiceToken, { params: { service: 'loud' } });
  expect(await publish(token, 'alert.reported', report())).toBe('service-token');
});

it('lists the other services’ jobs when a team’s has no route for its own', async () => {
  await admit('jobless', [(await startFake('jobless')).port]);
  expect(await newCommand(server.env).run('jobs', '--json')).toEqual(exitedWith(1, '[]'));
});
