// Nothing here lists routes or tables: both are discovered, so what is added later is covered too.
import { randomUUID } from 'node:crypto';
import { beforeAll, expect, it } from 'vitest';
import { allRows, settled } from '../support/all-rows.ts';
import { newAccount, newProfile } from '../support/client.ts';
import { useServer } from '../support/in-process.ts';
import { sampleValue } from '../support/sample-value.ts';

const server = useServer();
const UUIDS = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
let operations, guarded;

beforeAll(async () => {
  const { paths } = await (await fetch(`${server.url}/api/openapi.json`)).json();
  operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      name: `${method.toUpperCase()} ${path}`,
      method: method.toUpperCase(),
      path,
      isPublic: operation.security?.length === 0,
      body: operation.requestBody?.content['application/json'].schema,
    })),
  );
  guarded = operations.filter(({ isPublic }) => !isPublic);
});

/** Calls an operation with a valid request, in which every id is `id`. */
async function call(profile, operation, { id = randomUUID(), extra, headers, body } = {}) {
  const query = new URLSearchParams(extra);
  for (const { name, in: place, schema } of operation.parameters)
    if (place === 'query') query.set(name, sampleValue(schema, id));
  const response = await profile.fetch(`${operation.path.replace(/{\w+}/g, id)}?${query}`, {
    method: operation.method,
    headers: { ...(operation.body && { 'content-type': 'application/json' }), ...headers },
    body: body ?? (operation.body && JSON.stringify({ ...extra, ...sampleValue(operation.body, id) })),
    duplex: 'half',
  });
  const isStream = response.headers.get('content-type').startsWith('text/event-stream');
  const text = isStream ? await response.body.cancel().then(() => '{}') : await response.text();
  const { code, message } = JSON.parse(text);
  return { status: response.status, text, code, message };
}

const lasting = (rows) => rows.filter(({ table }) => !/\.(outbox|transient_rate_limits)$/.test(table));

it('answers 401 on every route that is not declared public, signed out or locked', async () => {
  const { profile: locked, user } = await newAccount(server.url);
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

it('lets no user read or change another’s data, whatever ids the request names', async () => {
  const victim = await newAccount(server.url, { email: 'victim@example.test', name: 'Victim Name' });
  const itemId = await victim.add('Site');
  await victim.edit(itemId, { notes: 'edited' });
  await victim.sync();
  for (const operation of guarded.filter(({ method, path }) => method === 'POST' && !path.includes('{')))
    await call(victim.profile, operation, { id: itemId });

  await settled(server.sql);
  const victimRows = async () => lasting(await allRows(server.sql)).filter(({ row }) => row.includes(victim.user.id));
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

  const intruderIds = [];
  for (const operation of operations) {
    // A new intruder each time, so that an answer cannot echo an id that the intruder itself stored.
    const { profile, user } = await newAccount(server.url);
    intruderIds.push(user.id);
    for (const id of ids) {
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
  }
  const intruders = ({ row }) => !intruderIds.some((id) => row.includes(id));
  expect((await victimRows()).filter(intruders)).toEqual(before);
  expect(await victim.sync('check')).toMatchObject({ error: null, problems: [], notices: [] });
});

it('refuses a malformed or oversized body with a code and a sentence, and changes nothing', async () => {
  const { profile } = await newAccount(server.url);
  await settled(server.sql);
  const before = lasting(await allRows(server.sql));
  const tooLarge = JSON.stringify({ padding: 'x'.repeat(9 * 1024 * 1024) });
  for (const operation of operations.filter(({ body }) => body)) {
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
      [{ body: tooLarge }, 413],
      // With no length declared, the bytes must be counted.
      [{ body: new Blob([tooLarge]).stream() }, 413],
    ];
    for (const [request, status] of cases) {
      expect(
        await call(profile, operation, request),
        `${operation.name} ${JSON.stringify(request).slice(0, 200)}`,
      ).toMatchObject({
        status,
        code: expect.stringMatching(/^[a-z-]+$/),
        message: expect.stringMatching(/^[A-Z].*\.$/),
      });
    }
  }
  expect(lasting(await allRows(server.sql))).toEqual(before);
});
