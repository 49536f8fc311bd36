// The client's rules are tested beside it, in vault-core. These show that it and the real server agree.
import { LIMITS } from '@holdfast/contracts';
import { inFull } from '@holdfast/service-kit/testing';
import { signIn } from '@holdfast/vault-core';
import { syncAll } from '@holdfast/vault-core/testing';
import { expectConvergence } from '@holdfast/vault-core/testing/convergence';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { useCheapStretching } from '../support/cheap-stretching.ts';
import { freshDevice, losingAnswers, newAccount, newProfile, PASSWORD, signInElsewhere } from '../support/client.ts';
import { vaultTampering } from '../support/vault-tampering.ts';
import { useServer } from '../support/in-process.ts';

useCheapStretching();

const server = useServer();
const CLEAN = { error: null, blocked: false, problems: [], notices: [], unsent: 0 };
let account, tampering, a, b;

const newDevice = () => freshDevice(server.url, account);
const versioned = (kind, data) => ({ kind, version: crypto.randomUUID(), savedAt: new Date().toISOString(), data });

beforeAll(async () => {
  account = await newAccount(server.url);
  tampering = vaultTampering(server.sql, account.user.id);
});
beforeEach(async () => {
  await tampering.dropVault();
  [a, b] = [await newDevice(), await newDevice()];
});

it('adds by POST, edits by PUT and deletes by DELETE, and pulls only what changed', async () => {
  for (let index = 0; index < 50; index++) await a.add(`Site ${index}`);
  await syncAll(a, b);
  const seen = [];
  a.profile.intercept = (send, { method, url }) => seen.push(`${method} ${url}`) && send();
  const id = await a.add('Site');
  await a.sync('send');
  await a.edit(id, { notes: 'edited' });
  await a.sync('send');
  await a.items.trash(id);
  await a.sync('send');
  expect(seen).toEqual(['POST /api/vault', `PUT /api/vault/${id}`, `DELETE /api/vault/${id}`]);

  const pulled = [];
  b.profile.intercept = async (send) => {
    const response = await send();
    pulled.push(...(await response.clone().json()).records);
    return response;
  };
  await b.sync();
  expect(pulled).toHaveLength(3);
});

it('sends more than fits in one batch, also through a proxy that takes less', async () => {
  const changes = Array.from({ length: 50 }, (_, index) => ({
    op: 'edit',
    id: crypto.randomUUID(),
    base: null,
    next: versioned('item', { type: 'note', siteName: `Note ${index}`, notes: 'x'.repeat(200_000) }),
  }));
  await a.engine.save(changes);
  a.profile.intercept = async (send, { body = '' }) => {
    expect(body.length).toBeLessThanOrEqual(LIMITS.batchBytes);
    return body.length > 3_000_000 ? new Response('<h1>413</h1>', { status: 413 }) : send();
  };
  for (let tries = 0; tries < 10 && a.engine.status.unsent > 0; tries++) await a.sync();
  expect(await b.sync()).toMatchObject(CLEAN);
  expect(Object.keys(await b.contents())).toHaveLength(50);
});

it('takes a write once when its answer is lost', async () => {
  await a.add('Site');
  a.profile.intercept = losingAnswers;
  expect(await a.sync()).toMatchObject({ unsent: 1, error: { code: 'unreachable' } });
  a.profile.intercept = (send) => send();
  expect(await a.sync('send')).toMatchObject({ ...CLEAN, revision: 1 });
  expect(Object.keys(await (await newDevice()).contents())).toHaveLength(1);
});

it.each([
  ['an altered record', (id) => tampering.flipByte(id, 100), ['damaged']],
  ['a dropped record', (id) => tampering.drop(id), ['mismatch', 'missing']],
  ['a dropped head', () => tampering.dropHead(), ['head-damaged']],
])('reports %s in the database, and takes the repair', async (_, attack, found) => {
  const id = await a.add('Bank', { password: 'only copy' });
  await a.sync();
  await attack(id);
  expect((await a.sync('check')).problems.map(({ kind }) => kind).sort()).toEqual(found);
  expect(await a.sync('repair')).toMatchObject({ error: null, problems: [], unsent: 0 });
  const newcomer = await newDevice();
  expect(newcomer.engine.status).toMatchObject(CLEAN);
  expect(await newcomer.items.readPassword(id)).toBe('only copy');
});

it('gives no proof to a server that names an unknown suite at sign-in, and signs in once it stops', async () => {
  await a.add('Bank');
  await a.sync();
  const [profile, urls] = [newProfile(server.url), []];
  profile.intercept = async (send, { url }) => {
    urls.push(url);
    return Response.json({ ...(await (await send()).json()), suite: 2 });
  };
  await expect(
    signIn(profile.api, profile.device, { username: account.user.username, password: PASSWORD }),
  ).rejects.toMatchObject({ code: 'unknown-suite' });
  expect(urls).toEqual(['/api/login/start']);
  expect(await (await signInElsewhere(server.url, account.user.username)).contents()).toEqual(await a.contents());
});

it(
  'brings three devices together through edits, deletions, lost answers, outages and restores',
  { timeout: 600_000 },
  () => expectConvergence({ ...tampering, newDevice }, inFull(20, 3)),
);
