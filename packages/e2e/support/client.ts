import { randomBytes, randomUUID } from 'node:crypto';
import { alertRoutes, createApi } from '@holdfast/contracts';
import {
  createMemoryStore,
  HealthMonitor,
  openExposure,
  register,
  signIn,
  SyncEngine,
  vaultItems,
} from '@holdfast/vault-core';

export const PASSWORD = 'correct horse battery staple';

/** What a browser profile is to the server: a cookie and a device token. `intercept` stands between the two. */
export function newProfile(baseUrl) {
  const profile = {
    cookie: '',
    device: { token: randomBytes(32).toString('base64url'), name: 'Test', type: 'desktop' },
    intercept: (send) => send(),
    async fetch(url, init = {}) {
      const send = () =>
        fetch(new URL(url, baseUrl), { ...init, headers: { cookie: profile.cookie, ...init.headers } });
      const response = await profile.intercept(send, { url, ...init });
      profile.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? profile.cookie;
      return response;
    },
  };
  profile.api = createApi({ fetch: profile.fetch });
  return profile;
}

/** The real client. It syncs only when told, so that a test decides the order of things. */
export async function openDevice(profile, unlocked, store = createMemoryStore()) {
  const engine = await SyncEngine.open({ api: profile.api, keys: unlocked.keys, store, automatic: false });
  const items = vaultItems(engine);
  const health = new HealthMonitor({ engine, api: profile.api, source: null });
  return {
    ...unlocked,
    ...openExposure(profile.api, engine, health),
    profile,
    store,
    engine,
    items,
    sync: (mode) => engine.sync(mode),
    add: (siteName, more) => items.add({ type: 'login', siteName, ...more }),
    edit: async (id, change) => items.edit(await items.open(id), change),
    health,
    alerts: () => profile.api(alertRoutes.listAlerts, {}),
    purge: (id) => items.trash(id).then(() => items.purge(id)),
    restart: () => openDevice(profile, unlocked, store),
    /** Every item that opens, by id. */
    async contents(filter = {}) {
      const listed = (await items.list(filter, 0, Infinity)).items.filter(({ isReadable }) => isReadable);
      return Object.fromEntries(await Promise.all(listed.map(async ({ id }) => [id, (await items.open(id)).item])));
    },
  };
}

export async function newAccount(
  baseUrl,
  { plan = 'complete', username = `user-${randomUUID()}`, password = PASSWORD, ...contact } = {},
) {
  const profile = newProfile(baseUrl);
  return openDevice(
    profile,
    await register(profile.api, profile.device, { username, password, subscriptionPlan: plan, ...contact }),
  );
}

export async function signInElsewhere(baseUrl, username, password = PASSWORD) {
  const profile = newProfile(baseUrl);
  const device = await openDevice(profile, await signIn(profile.api, profile.device, { username, password }));
  await device.sync();
  return device;
}

/** Another device with an empty cache. It borrows the session, to save an Argon2id. */
export async function freshDevice(baseUrl, { profile, user, keys }) {
  const device = await openDevice(Object.assign(newProfile(baseUrl), { cookie: profile.cookie }), { user, keys });
  await device.sync();
  return device;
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

/** Stores many items in one save, exactly as given. Resolves to their ids. */
export async function seed(device, items) {
  const changes = items.map((item) => ({
    op: 'edit',
    id: randomUUID(),
    base: null,
    next: { kind: 'item', version: randomUUID(), savedAt: new Date().toISOString(), data: { type: 'login', ...item } },
  }));
  await device.engine.save(changes);
  await device.sync();
  return changes.map(({ id }) => id);
}

export const daysAgo = (days) => new Date(Date.now() - days * 24 * 3_600_000).toISOString();

/** Logins as people have them: most are sound, and some are weak, reused or old. */
export const sampleLogins = (count) =>
  Array.from({ length: count }, (_, index) => ({
    siteName: `Site ${index}`,
    urls: [{ id: 'a1b2c3d4', url: `https://site-${index}.example/login` }],
    username: `user${index}@example.test`,
    password: index % 10 === 0 ? `shared-${index % 500}-x9$Lq` : randomBytes(12).toString('base64'),
    strength: index % 7 === 0 ? 'weak' : 'strong',
    createdAt: daysAgo(500),
    passwordChangedAt: daysAgo(index % 400),
  }));
