import fs from 'node:fs';
import path from 'node:path';
import { defineRoute, teamServiceRoutes } from '@holdfast/contracts';
import { clearAlert, defineService, raiseAlert, runTeamService, startTeamService } from '@holdfast/service-kit';
import { freePort, newTeamDataDir, removeFolder, sqlOn } from '@holdfast/service-kit/testing';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import * as z from 'zod';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { newAccount, storedAccount } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';

useCheapStretching();

const server = useServer();
const SOON = { timeout: 30_000 };
const ALERT = { severity: 'high', title: 'Overdue', description: 'It was due yesterday.', path: '/todo' };
const folders = [];
afterAll(() => folders.forEach(removeFolder));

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
  const { token } = await server.operator(teamServiceRoutes.admitService, {
    params: { service: name },
    body: { addresses: [`http://127.0.0.1:${port}`] },
  });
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
  const codeAt = async (url) => (await (await profile.fetch(url)).json()).code;
  expect(await codeAt('/api/stale/export')).toBeUndefined();

  await team.stop();
  // The capital gets this table refused, so the gateway stays with the first.
  team.service = withRoutes(
    { path: '/api/stale/:id' },
    { path: '/api/stale/export', proof: true },
    { path: '/api/stale/A' },
  );
  await team.start();
  expect([await codeAt('/api/stale/1'), await codeAt('/api/stale/export')]).toEqual([undefined, 'unavailable']);
}, 180_000);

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
