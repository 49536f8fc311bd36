import { randomBytes } from 'node:crypto';
import { alertRoutes, createApi, LOGIN_ROUTES } from '@holdfast/contracts';
import {
  createMemoryPins,
  createMemoryStore,
  HealthMonitor,
  keyGuards,
  openExposure,
  SyncEngine,
  vaultItems,
} from '../src/index.ts';

export { changeKeyring } from '../src/keys/keyring.ts';

/** What a browser profile is to the server: a cookie and a device token. `intercept` stands between the two. */
export function profileOn(reach) {
  const profile = {
    cookie: '',
    device: { token: randomBytes(32).toString('base64url'), name: 'Test', type: 'desktop' },
    pins: createMemoryPins(),
    intercept: (send) => send(),
    async fetch(url, init = {}) {
      const send = () => reach(url, { ...init, headers: { cookie: profile.cookie, ...init.headers } });
      const response = await profile.intercept(send, { url, ...init });
      profile.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? profile.cookie;
      return response;
    },
  };
  profile.api = createApi({ fetch: profile.fetch });
  return profile;
}

/** What the bundled remotes list in the registry. */
export const loginServices = async () =>
  Object.entries(LOGIN_ROUTES).map(([name, { list }]) => ({ name, path: list.path, feature: list.feature }));

/** An engine alone, for tests of this package, which cannot import the client. */
async function openEngine({ profile, access, store }, unlocked) {
  const guards = unlocked.guards ?? (unlocked.accountKey && keyGuards(access));
  const engine = await SyncEngine.open({
    api: profile.api,
    keys: unlocked.keys,
    guards,
    store,
    automatic: false,
    ...unlocked.engineOptions,
  });
  const health = new HealthMonitor({ engine, api: profile.api, source: null });
  return { engine, items: vaultItems(engine), health, ...openExposure(profile.api, engine, health, { loginServices }) };
}

/** It syncs only when told, so that a test decides the order of things. */
export async function openDevice(profile, unlocked, store = createMemoryStore(), open = openEngine) {
  const access = { api: profile.api, accountKey: unlocked.accountKey, pins: profile.pins };
  const vault = await open({ profile, access, store }, unlocked);
  const { engine, items } = vault;
  return {
    ...unlocked,
    ...vault,
    profile,
    access,
    store,
    sync: (mode) => engine.sync(mode),
    add: (siteName, more) => items.add({ type: 'login', siteName, ...more }),
    edit: async (id, change) => items.edit(await items.open(id), change),
    alerts: () => profile.api(alertRoutes.listAlerts, {}),
    purge: (id) => items.trash(id).then(() => items.purge(id)),
    restart: () => openDevice(profile, unlocked, store, open),
    /** Every item that opens, by id. */
    async contents(filter = {}) {
      const listed = (await items.list(filter, 0, Infinity)).items.filter(({ isReadable }) => isReadable);
      return Object.fromEntries(await Promise.all(listed.map(async ({ id }) => [id, (await items.open(id)).item])));
    },
  };
}

export const offline = () => Promise.reject(new TypeError('fetch failed'));
export const online = (send) => send();

/** The server does what it was asked, and its answer to a write never arrives. */
export async function losingAnswers(send, { method }) {
  const response = await send();
  if (method === 'GET') return response;
  await response.arrayBuffer();
  return offline();
}

/** Twice round, so that each has heard of all the others. */
export async function syncAll(...devices) {
  for (const device of [...devices, ...devices]) await device.sync();
}
