import { randomUUID } from 'node:crypto';
import { BYTES_TYPE } from '@holdfast/contracts';
import { sampleValue } from './sample-value.ts';

/** Every route, as the running server describes it. */
export async function listOperations(url) {
  const { paths } = await (await fetch(`${url}/api/openapi.json`)).json();
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      name: `${method.toUpperCase()} ${path}`,
      method: method.toUpperCase(),
      path,
      isPublic: operation.security?.length === 0,
      isOperator: Boolean(operation.security?.[0]?.operator),
      isForServices: Boolean(operation.security?.[0]?.service),
      needsToken: Boolean(operation.security?.[0]?.operator ?? operation.security?.[0]?.service),
      body: operation.requestBody?.content['application/json']?.schema,
      takesBytes: Boolean(operation.requestBody?.content[BYTES_TYPE]),
      allowsCredential: Boolean(operation.security?.some((scheme) => scheme.credential)),
    })),
  );
}

/** Calls an operation with a valid request, in which every id is `id`. It names a vault only by `extra`. */
export async function call(profile, operation, { id = randomUUID(), extra, headers, body } = {}) {
  const query = new URLSearchParams(extra);
  for (const { name, in: place, schema } of operation.parameters)
    if (place === 'query' && name !== 'vaultId') query.set(name, sampleValue(schema, id));
  const response = await profile.fetch(`${operation.path.replace(/{\w+}/g, id)}?${query}`, {
    method: operation.method,
    headers: {
      ...(operation.body && { 'content-type': 'application/json' }),
      ...(operation.takesBytes && { 'content-type': BYTES_TYPE }),
      ...headers,
    },
    body: body ?? (operation.body && JSON.stringify({ ...extra, ...sampleValue(operation.body, id) })),
    duplex: 'half',
  });
  const isStream = response.headers.get('content-type').startsWith('text/event-stream');
  const text = isStream ? await response.body.cancel().then(() => '{}') : await response.text();
  const { code, message } = response.headers.get('content-type') === BYTES_TYPE ? {} : JSON.parse(text);
  return { status: response.status, text, code, message };
}

/** Saves the Argon2id of a real proof. */
export const markProved = (server, { id }) =>
  server.sql(`update gateway.transient_sessions set proved_until = now() + interval '1 hour' where user_id = $1`, [id]);

/** Leaves a user with rows wherever a made-up request can put them. Resolves to the id of their item. */
export async function useEverything(server, device) {
  const itemId = await device.add('Site', { password: 'abc' });
  await device.edit(itemId, { notes: 'edited' });
  await device.sync();
  await device.health.report();
  await markProved(server, device.user);
  // These would end the session or the plan, or replace real keys with made-up ones.
  const SKIPPED =
    /\/(logout|logout\/device|lock|register|(un)?subscribe|user\/(password|securing)|vault-freeze|recovery-kit\/next)$/;
  for (const operation of await listOperations(server.url)) {
    const { method, path, needsToken } = operation;
    if (['POST', 'PUT'].includes(method) && !path.includes('{') && !needsToken && !SKIPPED.test(path))
      await call(device.profile, operation, { id: itemId });
  }
  return itemId;
}
