// Routes and tables are discovered, so what is added later is covered too. Only the public routes are listed.
import { once } from 'node:events';
import http from 'node:http';
import { ownersOf, SERVICE_NAMES, teamServiceRoutes } from '@holdfast/contracts';
import { schemaOf } from '@holdfast/service-kit';
import { inFull } from '@holdfast/service-kit/testing';
import { beforeAll, expect, it } from 'vitest';
import { allRows, settled } from '../support/all-rows.ts';
import { newProfile, storedAccount } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { call, listOperations, markProved, useEverything } from '../support/operations.ts';
import { sampleValue } from '../support/sample-value.ts';

const server = useServer({}, { noChores: true, withTeamService: true });
const UUIDS = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
/** Anyone may call these. A route that says `public` fails here until someone has judged it and added it. */
const PUBLIC = [
  'GET /api/extension',
  'GET /api/extension/{build}',
  'GET /api/mail/status',
  'GET /api/openapi.json',
  'GET /api/registry',
  'GET /api/registry/files',
  'GET /api/server',
  'GET /api/session',
  'POST /api/account-recovery',
  'POST /api/account-recovery/start',
  'POST /api/contact',
  'POST /api/dark-web/confirmations/confirm',
  'POST /api/device-standing',
  'POST /api/link/check',
  'POST /api/link/confirm',
  'POST /api/link/reveal',
  'POST /api/login',
  'POST /api/login/biometric',
  'POST /api/login/continue',
  'POST /api/login/start',
  'POST /api/logout',
  'POST /api/logout/biometric',
  'POST /api/logout/command',
  'POST /api/logout/device',
  'POST /api/mail/address/verify',
  'POST /api/register',
  'POST /api/register/invitation',
  'POST /api/register/start',
  'POST /api/session/lock',
  'POST /api/vpn/node/report',
];
let operations, guarded;

beforeAll(async () => {
  operations = await listOperations(server.url);
  guarded = operations.filter(({ name, needsToken }) => !PUBLIC.includes(name) && !needsToken);
});

const durableRows = (rows) => rows.filter(({ table }) => !/\.(outbox|transient_rate_limits)$/.test(table));

it('finds routes of every service, be it built in or admitted', async () => {
  const admitted = (await server.operator(teamServiceRoutes.listTeamServices, {})).map(({ name }) => name);
  expect(admitted).not.toEqual([]);
  expect(new Set(guarded.map(({ tags: [owner] }) => owner))).toEqual(
    new Set(['gateway', ...SERVICE_NAMES, ...admitted]),
  );
});

it('has no route of the gateway’s under a prefix that a service has, or could be given', () => {
  const own = operations.filter(({ tags: [owner] }) => owner === 'gateway');
  expect(own.filter(({ path }) => ownersOf([])(path) !== 'gateway').map(({ name }) => name)).toEqual([]);
});

it('declares exactly these routes public', () => {
  expect(
    operations
      .filter(({ isPublic }) => isPublic)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(PUBLIC);
});

it('answers 401 on every other route, signed out or locked', async () => {
  const { profile: locked, user } = await storedAccount(server.url);
  await locked.fetch('/api/session/lock', { method: 'POST' });
  const headers = {
    'x-holdfast-identity': 'forged',
    'x-holdfast-signed-in': `${user.id} ${user.id}`,
    'x-holdfast-user': user.id,
  };
  expect(guarded.length).toBeGreaterThan(5);
  for (const operation of guarded) {
    expect(await call(newProfile(server.url), operation, { headers }), operation.name).toMatchObject({
      status: 401,
      code: 'signed-out',
    });
    expect(await call(locked, operation), operation.name).toMatchObject({ status: 401, code: 'locked' });
  }
  for (const operation of operations.filter(({ isPublic }) => isPublic)) {
    expect(['signed-out', 'locked', 'internal'], operation.name).not.toContain(
      (await call(newProfile(server.url), operation)).code,
    );
  }
});

it('answers operator routes only to the operator’s token, and nothing else to it', async () => {
  const { profile } = await storedAccount(server.url);
  const bearer = (token) => ({ headers: { authorization: `Bearer ${token}` } });
  const operators = operations.filter(({ isOperator }) => isOperator);
  expect(operators.length).toBeGreaterThan(2);
  for (const operation of operators) {
    for (const request of [{}, bearer(''), bearer(server.operatorToken.slice(1))])
      expect(await call(profile, operation, request), operation.name).toMatchObject({
        status: 401,
        code: 'operator-only',
      });
    expect(
      (await call(newProfile(server.url), operation, bearer(server.operatorToken))).status,
      operation.name,
    ).not.toBe(401);
  }
  for (const operation of guarded)
    expect((await call(newProfile(server.url), operation, bearer(server.operatorToken))).code, operation.name).toBe(
      'signed-out',
    );
});

it('answers services’ routes only to that service’s token, and nothing else to it', async () => {
  const { profile } = await storedAccount(server.url);
  const bearer = (token) => ({ headers: { authorization: `Bearer ${token}` } });
  const forServices = operations.filter(({ isForServices }) => isForServices);
  expect(forServices.length).toBeGreaterThan(2);
  // The address names another service than the token's.
  for (const operation of forServices)
    for (const request of [{}, bearer(server.operatorToken), bearer(server.serviceToken)])
      expect((await call(profile, operation, request)).code, operation.name).toBe('service-token');
  for (const operation of operations.filter(({ isPublic, isForServices }) => !isPublic && !isForServices))
    expect((await call(newProfile(server.url), operation, bearer(server.serviceToken))).status, operation.name).toBe(
      401,
    );
});

it('lets no user read or change another’s data, whatever ids the request names', { timeout: 600_000 }, async () => {
  const victim = await storedAccount(server.url, { email: 'victim@example.test', name: 'Victim Name' });
  const itemId = await useEverything(server, victim);

  await settled(server.databases);
  const victimRows = async () =>
    durableRows(await allRows(server.databases)).filter(({ row }) => row.includes(victim.user.id));
  const before = await victimRows();
  const text = before.map(({ row }) => row).join();
  const ids = [...new Set(text.match(UUIDS))];
  const blobs = [...text.matchAll(/\\\\x([0-9a-f]{48})/g)].map(([, hex]) =>
    Buffer.from(hex, 'hex').toString('base64url'),
  );
  const secrets = [...ids, ...blobs, victim.user.username, victim.user.email, victim.user.name];
  expect(Math.min(ids.length, blobs.length)).toBeGreaterThan(4);

  // The same search must find the victim's data in the victim's own answers, or it proves nothing.
  const own = await Promise.all(
    guarded.filter(({ method }) => method === 'GET').map((operation) => call(victim.profile, operation)),
  );
  expect(blobs.filter((blob) => own.some((answer) => answer.text.includes(blob))).length).toBeGreaterThan(2);

  function idsFor({ path, parameters, body, tags: [owner] }) {
    const values = [body ?? {}, ...parameters.map(({ schema }) => schema)].map((each) => sampleValue(each, 'an id'));
    // Otherwise the request would be the same for each of them.
    if (!path.includes('{') && !JSON.stringify(values).includes('an id')) return [victim.user.id];
    // The short form names what the route's own service holds, and an item.
    const held = before.filter(({ table }) =>
      table.replaceAll('"', '').startsWith(`${owner === 'gateway' ? owner : schemaOf(owner)}.`),
    );
    return inFull(ids, [
      ...new Set([
        victim.user.id,
        itemId,
        ...(held
          .map(({ row }) => row)
          .join()
          .match(UUIDS) ?? []),
      ]),
    ]);
  }

  const victimVaults = await server.sql('select vault_id from vault.memberships where user_id = $1', [victim.user.id]);
  expect(victimVaults).toHaveLength(2);
  const [intruderIds, reader] = [[], await storedAccount(server.url)];
  for (const operation of operations.filter(({ needsToken }) => !needsToken)) {
    // A new intruder for all that could write, so that an answer cannot echo an id that the intruder itself stored.
    const { profile, user } = operation.method === 'GET' ? reader : await storedAccount(server.url);
    intruderIds.push(user.id);
    for (const id of idsFor(operation)) {
      if (operation['x-fresh-proof']) await markProved(server, user);
      const answer = await call(profile, operation, { id, extra: { userId: victim.user.id } });
      const where = `${operation.name} with ${id}`;
      if (!operation.isPublic)
        expect(answer.status, `${where} was not a valid request: give its schema an example`).not.toBe(400);
      expect(answer.status, where).toBeLessThan(500);
      if (operation.path.includes('{')) expect([403, 404], where).toContain(answer.status);
      expect(
        secrets.filter((secret) => secret !== id && answer.text.includes(secret)),
        where,
      ).toEqual([]);
    }
    if (operation.parameters.some(({ name }) => name === 'vaultId'))
      for (const { vault_id: vaultId } of victimVaults)
        expect((await call(profile, operation, { id: itemId, extra: { vaultId } })).code, operation.name).toBe(
          'not-a-member',
        );
  }
  // An intruder may give a grant of their own any id, and the row of its keys names nothing but that id.
  const grants = await server.sql('select id from vault.emergency_grants where user_id = any($1)', [intruderIds]);
  const isIntruders = ({ table, row }) =>
    intruderIds.some((id) => row.includes(id)) ||
    (table === 'vault.emergency_keys' && grants.some(({ id }) => id === JSON.parse(row).grant_id));
  expect((await victimRows()).filter((each) => !isIntruders(each))).toEqual(before);
  expect(await victim.sync('check')).toMatchObject({ error: null, problems: [], notices: [] });
});

/** Sends only the headers, so the answer shows that a declared length is judged before any byte is read. */
async function statusWithoutBody({ method, path }, headers) {
  const request = http.request(server.url + path.replace(/{\w+}/g, crypto.randomUUID()), {
    method,
    agent: false,
    headers: { 'content-type': 'application/json', ...headers },
  });
  request.flushHeaders();
  const [{ statusCode }] = await once(request, 'response');
  request.destroy();
  return statusCode;
}

it('refuses a malformed or oversized body with a code and a sentence, and changes nothing', async () => {
  const { profile, user } = await storedAccount(server.url);
  await markProved(server, user);
  await settled(server.databases);
  const before = durableRows(await allRows(server.databases));
  const tooLarge = JSON.stringify({ padding: 'x'.repeat(9 * 1024 * 1024) });
  const withBodies = operations.filter(({ body, isForServices }) => body && !isForServices);
  const getsLargeBodies = inFull(withBodies, [...new Map(withBodies.map((each) => [each.tags[0], each])).values()]);
  const authorization = `Bearer ${server.operatorToken}`;
  for (const operation of withBodies) {
    const headers = { authorization, cookie: profile.cookie, 'content-length': tooLarge.length };
    expect(await statusWithoutBody(operation, headers), operation.name).toBe(413);
    const valid = sampleValue(operation.body);
    const wrongTypes = Object.keys(operation.body.properties).map((field) => [
      { body: JSON.stringify({ ...valid, [field]: [[1]] }) },
      400,
    ]);
    const cases = [
      ...[
        '',
        '{"cut',
        'null',
        '[]',
        ...(operation.body.required ? ['{}'] : []),
        '{"__proto__":{"a":1}}',
        '['.repeat(100_000),
      ].map((body) => [{ body }, 400]),
      ...wrongTypes,
      [{ headers: { 'content-type': 'text/plain' } }, 415],
      [{ headers: { 'sec-fetch-site': 'cross-site' } }, 403],
      // With no length declared, the bytes must be counted.
      ...(getsLargeBodies.includes(operation) ? [tooLarge, new Blob([tooLarge]).stream()] : []).map((body) => [
        { body },
        413,
      ]),
    ];
    for (const [request, status] of cases) {
      expect(
        await call(profile, operation, {
          ...request,
          headers: { authorization, ...request.headers },
        }),
        `${operation.name} ${JSON.stringify(request).slice(0, 200)}`,
      ).toMatchObject({
        status,
        code: expect.stringMatching(/^[a-z-]+$/),
        message: expect.stringMatching(/^[A-Z].*\.$/),
      });
    }
  }
  expect(durableRows(await allRows(server.databases))).toEqual(before);
});
