import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { defineRoute, operationRoutes, teamServiceRoutes } from '@holdfast/contracts';
import { clearAlert, defineService, raiseAlert, runTeamService, startTeamService } from '@holdfast/service-kit';
import { freePort, newTeamDataDir, removeFolder, sqlOn } from '@holdfast/service-kit/testing';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import * as z from 'zod';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { newAccount, newProfile, storedAccount } from '../support/client.ts';
import { exitedWith, newCommand } from '../support/command.ts';
import { useServer } from '../support/in-process.ts';
import { listOperations } from '../support/operations.ts';

useCheapStretching();

const server = useServer();
const SOON = { timeout: 30_000 };
const ALERT = { severity: 'high', title: 'Overdue', description: 'It was due yesterday.', path: '/todo' };
const folders = [];
afterAll(() => folders.forEach(removeFolder));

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

function todoService(name, prefix = `/api/${name}`) {
  const route = { owner: name, summary: '', response: z.object({}) };
  const routes = {
    add: defineRoute({ ...route, method: 'POST', path: prefix, body: z.object({ title: z.string() }) }),
    addLater: defineRoute({ ...route, method: 'POST', path: `${prefix}/later` }),
    clear: defineRoute({ ...route, method: 'DELETE', path: prefix }),
  };
  const service = defineService({
    name,
    routes: [routes],
    migrations: { '0001': [`create table team_${name}.tasks (user_id uuid not null)`] },
    setUp({ route, commit, jobs }) {
      const later = jobs('later', {
        run:
          async ({ userId }) =>
          (trx) =>
            trx.insertInto('tasks').values({ user_id: userId }).execute(),
      });
      route(routes.addLater, ({ caller: { userId } }) =>
        commit(async (trx, emit) => (await later.add(trx, emit, { userId, key: userId, data: {} }), {})),
      );
      route(routes.add, ({ caller: { userId }, body: { title } }) =>
        commit(async (trx, emit) => {
          await trx.insertInto('tasks').values({ user_id: userId }).execute();
          raiseAlert(emit, userId, 'overdue', { ...ALERT, title });
          return {};
        }),
      );
      route(routes.clear, ({ caller }) => commit(async (_, emit) => (clearAlert(emit, caller.userId, 'overdue'), {})));
    },
  });
  return { service, routes };
}

async function admitReal(name) {
  const [port, dataDir] = [await freePort(), newTeamDataDir(name)];
  folders.push(dataDir);
  const { token } = await admit(name, [port]);
  const env = {
    HOLDFAST_DATA_DIR: dataDir,
    HOLDFAST_LOG_LEVEL: 'error',
    HOLDFAST_SERVER_URL: server.url,
    HOLDFAST_SERVICE_TOKEN: token,
    PORT: String(port),
  };
  const team = { ...todoService(name), env, folder: path.join(dataDir, 'services', name) };
  let running;
  team.start = async () => {
    running = await startTeamService(team.service, env);
    team.tasks = () => sqlOn(running.resources.database)(`select user_id from team_${name}.tasks`);
  };
  team.stop = async () => {
    await running?.stop();
    running = undefined;
  };
  onTestFinished(team.stop);
  return team;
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

it('runs no route under the guards of a table that its replica no longer has', async () => {
  const team = await admitReal('stale');
  const withRoutes = (...all) => {
    const common = { method: 'GET', owner: 'stale', summary: '', response: z.object({}) };
    const routes = all.map((route) => ({ ...common, ...route }));
    const setUp = ({ route }) => routes.forEach((each) => route(each, async () => ({})));
    const byId = Object.fromEntries(routes.map((route, index) => [`route${index}`, route]));
    return defineService({ name: 'stale', routes: [byId], migrations: {}, setUp });
  };
  team.service = withRoutes({ path: '/api/stale/:id' });
  await team.start();
  const { profile } = await storedAccount(server.url);
  expect(await codeOf(profile, '/api/stale/export')).toBeUndefined();

  await team.stop();
  // The capital gets this table refused, so the gateway stays with the first.
  team.service = withRoutes(
    { path: '/api/stale/:id' },
    { path: '/api/stale/export', proof: true },
    { path: '/api/stale/A' },
  );
  await team.start();
  expect([await codeOf(profile, '/api/stale/1'), await codeOf(profile, '/api/stale/export')]).toEqual([
    undefined,
    'unavailable',
  ]);
}, 180_000);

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

it('says why a service cannot start', async () => {
  const { service, env } = await admitReal('misset');
  const start = (changed, other = service) => startTeamService(other, { ...env, ...changed });
  await expect(start({ HOLDFAST_SERVICE_TOKEN: '' })).rejects.toThrow('HOLDFAST_SERVICE_TOKEN must be the token');
  await expect(start({ HOLDFAST_SERVICE_TOKEN: 'hft_old' })).rejects.toThrow('does not take HOLDFAST_SERVICE_TOKEN');
  await expect(start({}, todoService('misset', '/api/vault').service)).rejects.toThrow('outside this service’s prefix');
  await expect(start({}, todoService('vault').service)).rejects.toThrow('Holdfast has a service named "vault"');
});

it('runs a service on the kit: its alerts, an erasure that it was away for, and its dump', async () => {
  const todo = await admitReal('todo');
  await todo.start();
  const device = await newAccount(server.url);
  await device.profile.api(todo.routes.add, { body: { title: 'Pay the rent' } });
  await expect.poll(device.alerts, SOON).toMatchObject([{ title: 'Pay the rent', severity: 'high' }]);
  await device.profile.api(todo.routes.clear, {});
  await expect.poll(device.alerts, SOON).toEqual([]);
  // An alert that the gateway would refuse fails its own transaction, and does not clog the outbox.
  await expect(device.profile.api(todo.routes.add, { body: { title: '' } })).rejects.toMatchObject({
    code: 'internal',
  });
  const leaver = await storedAccount(server.url);
  await leaver.profile.api(todo.routes.add, { body: { title: 'Leave' } });
  expect(await todo.tasks()).toHaveLength(2);

  await todo.stop();
  await server.sql('delete from account.users where id = $1', [leaver.user.id]);
  await server.bus.publish({ id: crypto.randomUUID(), type: 'account.erased', data: { userId: leaver.user.id } });
  const waiting = async () =>
    (await server.operator(teamServiceRoutes.listTeamServices, {})).find(({ name }) => name === 'todo').waitingErasures;
  await expect.poll(waiting, SOON).toBe(1);
  await todo.start();
  await expect.poll(waiting, SOON).toBe(0);
  expect(await todo.tasks()).toEqual([{ user_id: device.user.id }]);

  await todo.stop();
  const dumps = path.join(todo.folder, 'dumps');
  removeFolder(dumps);
  await todo.start();
  await expect.poll(() => fs.readdirSync(dumps), SOON).toEqual([expect.stringMatching(/^daily.*\.hfdump$/)]);
  await todo.stop();
  removeFolder(path.join(todo.folder, 'database'));
  for (const [name, value] of Object.entries(todo.env)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  await runTeamService(todo.service, ['restore', path.join(dumps, fs.readdirSync(dumps)[0])]);
  await todo.start();
  expect(await todo.tasks()).toEqual([{ user_id: device.user.id }]);
}, 180_000);

it('keeps the rows of an erased account that a restore has brought back', async () => {
  const chores = await admitReal('chores');
  await chores.start();
  const { user, profile } = await storedAccount(server.url);
  await profile.api(chores.routes.add, { body: { title: 'Before' } });
  // The service hears of the erasure, while Holdfast has the account, as it does once it is restored.
  await server.sql(`insert into gateway.team_erasures (service, erased_id) values ('chores', $1)`, [user.id]);
  await expect.poll(chores.tasks, SOON).toEqual([]);

  await chores.stop();
  const { token } = await server.operator(teamServiceRoutes.replaceServiceToken, { params: { service: 'chores' } });
  chores.env.HOLDFAST_SERVICE_TOKEN = token;
  await server.sql(`delete from gateway.team_erasures where service = 'chores'`);
  await chores.start();
  await profile.api(chores.routes.add, { body: { title: 'After' } });
  await profile.api(chores.routes.addLater, {});
  await expect.poll(chores.tasks, SOON).toHaveLength(2);
}, 120_000);
