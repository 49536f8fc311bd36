// What a request costs in round trips to the database, which no load on the machine changes.
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { sessionRoutes, vaultRoutes } from '@holdfast/contracts';
import { recordStatements } from '@holdfast/service-kit/testing';
import { expect, it } from 'vitest';
import { storedAccount } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';

const server = useServer({}, { noChores: true });
const [head, envelope] = [randomBytes(400), randomBytes(620)].map((bytes) => bytes.toString('base64url'));
const headHash = createHash('sha256').update(head, 'base64url').digest('base64url');
const isRelay = (text) => /^(update|delete from) \S*outbox/.test(text);

/** The least of several tries, since the events of a new account are still being handled at first. */
async function leastStatements(request) {
  const counts = [];
  while (counts.length < 20) {
    const { statements, stop } = await recordStatements(server.database);
    await request().finally(stop);
    counts.push(statements.filter(({ text }) => !isRelay(text)).length);
  }
  return Math.min(...counts);
}

it('takes seven statements for a write, and two for a read, the session’s among them', async () => {
  const { api } = (await storedAccount(server.url)).profile;
  let revision = 0;
  async function write() {
    const base = { baseRevision: revision, baseHead: revision === 0 ? null : headHash };
    const body = { ...base, writeId: randomUUID(), head, records: [{ id: randomUUID(), envelope }] };
    ({ revision } = await api(vaultRoutes.writeVault, { body }));
  }
  // The session; begin; the lock; what is there; the write; its event; commit.
  expect(await leastStatements(write)).toBe(7);
  expect(await leastStatements(() => api(vaultRoutes.pullVault, { query: { since: revision - 1 } }))).toBe(2);
});

it('tells apart the sessions that one statement looks up', async () => {
  const devices = [];
  while (devices.length < 6) devices.push(await storedAccount(server.url));
  const [ended, locked, ...others] = devices;
  const { cookie } = ended.profile;
  await ended.profile.api(sessionRoutes.logout, {});
  ended.profile.cookie = cookie;
  await locked.profile.api(sessionRoutes.lock, {});
  const askAll = (some, route) => Promise.all(some.map(({ profile }) => profile.api(route, {})));
  const keys = [];
  for (const { profile } of others) keys.push(await profile.api(sessionRoutes.getResumeKey, {}));

  const count = await leastStatements(async () => {
    expect(await askAll(devices, sessionRoutes.getSession)).toMatchObject([
      { state: 'signed-out' },
      { state: 'locked', userId: locked.user.id },
      ...others.map(({ user }) => ({ state: 'unlocked', userId: user.id })),
    ]);
  });
  expect(count).toBeLessThan(devices.length);
  expect(await askAll(others, sessionRoutes.getResumeKey)).toEqual(keys);
});
