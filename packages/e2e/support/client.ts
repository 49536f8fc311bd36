import { randomBytes, randomUUID } from 'node:crypto';
import { createMemoryFileStore, createMemoryLocks } from '@holdfast/client';
import { openAccount, TEST_CONFIG } from '@holdfast/client/testing';
import { accountRoutes } from '@holdfast/contracts';
import {
  createAccountKey,
  createKeyring,
  createRecoveryKey,
  deriveRecoveryProof,
  importVaultKeys,
  sealKeyring,
  startRegistration,
  SUITE,
  toBase64,
  wrapAccountKey,
} from '@holdfast/crypto';
import { createMemoryStore, register, signIn } from '@holdfast/vault-core';
import { loginServices, openDevice as openDeviceWith, profileOn } from '@holdfast/vault-core/testing';

export { losingAnswers, offline, online } from '@holdfast/vault-core/testing';

export const PASSWORD = 'correct horse battery staple';

export const newProfile = (baseUrl) => profileOn((url, init) => fetch(new URL(url, baseUrl), init));

const [locksByStore, filesByStore] = [new WeakMap(), new WeakMap()];

async function openOwnVault({ profile, store }, unlocked) {
  if (!locksByStore.has(store)) locksByStore.set(store, createMemoryLocks());
  if (!filesByStore.has(store)) filesByStore.set(store, createMemoryFileStore());
  const files = filesByStore.get(store);
  const options = {
    api: () => (route, input) => profile.api(route, input),
    openStore: (id) => (id === unlocked.keys.vaultId ? store : createMemoryStore()),
    openFileStore: (id) => (id === unlocked.keys.vaultId ? files : createMemoryFileStore()),
    locks: locksByStore.get(store),
    automatic: false,
    loginServices,
  };
  const account = openAccount(options, unlocked, profile.pins, async () => TEST_CONFIG);
  const { engine, items, attachments, health, exposure, logins } = await account.vault();
  return { account, engine, items, attachments, files, health, exposure, logins };
}

/** The real client, on keys that the test can see and has not had checked. It syncs only when told. */
export const openDevice = (profile, unlocked, store) => openDeviceWith(profile, unlocked, store, openOwnVault);

/** The secret of the last invitation link in this text, which `newAccount` takes as `invitation`. */
export const invitationIn = (text) => [...text.matchAll(/#invite=(\w+)/g)].at(-1)?.[1];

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

let sharedRecord;

/** A well-formed OPAQUE record, made once, that belongs to nobody. */
async function makeRecord(api, invitation) {
  const exchange = await startRegistration(randomUUID());
  const body = { username: randomUUID(), request: exchange.request, invitation };
  return exchange.finish(await api(accountRoutes.startRegistration, { body })).record;
}

/** An account with a session and real keys that no password opens, which saves an Argon2id where none is typed. */
export async function storedAccount(
  baseUrl,
  { plan = 'complete', username = `user-${randomUUID()}`, ...contact } = {},
) {
  const profile = newProfile(baseUrl);
  const [accountKey, recoveryKey] = [createAccountKey(), createRecoveryKey()];
  const contents = createKeyring(recoveryKey);
  const keyring = { version: contents.version, envelope: toBase64(await sealKeyring(accountKey, contents)) };
  const { user } = await profile.api(accountRoutes.register, {
    body: {
      ...contact,
      username,
      subscriptionPlan: plan,
      device: profile.device,
      keyring,
      suite: SUITE,
      record: (sharedRecord ??= await makeRecord(profile.api, contact.invitation)),
      passwordWrappedKey: toBase64(await wrapAccountKey('password', randomBytes(64), accountKey)),
      recoveryWrappedKey: toBase64(await wrapAccountKey('recovery', recoveryKey, accountKey)),
      recoveryProof: toBase64(await deriveRecoveryProof(recoveryKey)),
    },
  });
  return openDevice(profile, { user, accountKey, keyring, keys: await importVaultKeys(contents) });
}

export async function signInElsewhere(baseUrl, username, password = PASSWORD) {
  const profile = newProfile(baseUrl);
  const device = await openDevice(profile, await signIn(profile.api, profile.device, { username, password }));
  await device.sync();
  return device;
}

/** Another device with an empty cache. It borrows the session, to save an Argon2id. */
export async function freshDevice(baseUrl, { profile, user, keys, accountKey }) {
  const device = await openDevice(Object.assign(newProfile(baseUrl), { cookie: profile.cookie }), {
    user,
    keys,
    accountKey,
  });
  await device.sync();
  return device;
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

/** Logins as people have them: most are healthy, and some are weak, reused or old. */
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
