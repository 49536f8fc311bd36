import { CompiledQuery } from 'kysely';
import {
  closeResources,
  IDENTITY_HEADER,
  createIdentitySigner,
  openResources,
  readCommonSettings,
} from '../src/index.ts';
import { startNats } from './nats.ts';
import { createDatabase } from './postgres.ts';
import { removeFolder, tempFolder } from './processes.ts';
import { newDataDir } from './template.ts';

/** Settings for a new install: on Postgres and NATS in the system tests, and embedded otherwise. */
export async function newBacking({ isEmpty, isEmbedded } = {}) {
  const server = !isEmbedded && process.env.HOLDFAST_TEST_POSTGRES;
  const nats = server && (await startNats());
  const env = {
    HOLDFAST_OFFLINE: '1',
    HOLDFAST_LOG_LEVEL: 'error',
    HOLDFAST_DATA_DIR: server ? tempFolder() : newDataDir({ isEmpty }),
    ...(server && { DATABASE_URL: await createDatabase(server, { isEmpty }), NATS_URL: nats.url }),
  };
  return {
    env,
    async remove() {
      if (nats) await nats.stop();
      removeFolder(env.HOLDFAST_DATA_DIR);
    },
  };
}

export const sqlOn =
  (database) =>
  async (text, values = []) =>
    (await database.schema('public').executeQuery(CompiledQuery.raw(text, values))).rows;

export async function openTestResources(settings = {}, { isEmpty } = {}) {
  const backing = await newBacking({ isEmpty });
  const env = { ...backing.env, ...settings };
  const resources = await openResources(readCommonSettings(env), env, () => undefined);
  return {
    ...resources,
    sql: sqlOn(resources.database),
    async close() {
      await closeResources(resources);
      await backing.remove();
    },
  };
}

/** The real service on a real database, called as the gateway would call it. */
export async function openTestService(service, settings, options) {
  const resources = await openTestResources(settings, options);
  const sign = createIdentitySigner(resources.secrets);
  const app = await service.build(resources);
  await app.ready();

  function headersFor({ userId, credentialId, plan = 'none', operator, address = '192.0.2.1', isProved, isPrivate }) {
    const caller = userId && { userId, deviceId: credentialId ?? userId, plan, isCredential: credentialId && true };
    return { [IDENTITY_HEADER]: sign(service.name, { address, caller, operator, isProved, isPrivate }) };
  }

  return {
    resources,
    app,
    sql: resources.sql,
    async call(method, url, { body, ...who } = {}) {
      const response = await app.inject({ method, url, payload: body, headers: headersFor(who) });
      return { status: response.statusCode, body: response.json(), headers: response.headers };
    },
    /** A `fetch` on which a real client can run. */
    fetchAs:
      (who) =>
      async (url, { method, headers, body }) => {
        const payload = body instanceof Uint8Array ? Buffer.from(body) : body;
        const response = await app.inject({ method, url, payload, headers: { ...headers, ...headersFor(who) } });
        return new Response(response.rawPayload, { status: response.statusCode, headers: response.headers });
      },
    async close() {
      await app.close();
      await resources.close();
    },
  };
}
