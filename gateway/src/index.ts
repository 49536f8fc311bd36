import { randomBytes } from 'node:crypto';
import rateLimit from '@fastify/rate-limit';
import { ALL_ROUTES, describeApi, EXPECTED_USER_HEADER, registryRoutes, SERVICE_NAMES } from '@holdfast/contracts';
import {
  addRoute,
  contractOf,
  createApp,
  createIdentitySigner,
  migrate,
  repeat,
  type Resources,
  tooManyAttempts,
} from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import { clientAddress } from './client-address.ts';
import { requireAccess, requireSameOrigin } from './guard.ts';
import { serveLiveEvents } from './live-events.ts';
import sessions from './migrations/0001-sessions.ts';
import { proxyTo } from './proxy.ts';
import { useSessionCookies } from './sessions/cookies.ts';
import { serveSessions } from './sessions/routes.ts';
import { openSessionTable } from './sessions/session-table.ts';
import type { GatewaySettings, Upstreams } from './settings.ts';
import { serveWeb, type WebFolders } from './web/assets.ts';
import { useSecurityHeaders } from './web/headers.ts';
import { readRegistry } from './web/registry.ts';

export * from './settings.ts';
export type { WebFolders };

export interface GatewayOptions {
  settings: GatewaySettings;
  upstreams: Upstreams;
  web: WebFolders;
}

export async function buildGateway(resources: Resources, options: GatewayOptions): Promise<FastifyInstance> {
  const { database, secrets, bus } = resources;
  const { settings, upstreams, web } = options;
  const { pwnedPasswordsUrl } = settings;
  await migrate(database, 'gateway', { '0001-sessions': sessions });
  const log = resources.log.child({ service: 'gateway' });
  const secret = secrets.readOrCreate('session-secret', () => randomBytes(32).toString('base64url'));
  const signIdentity = createIdentitySigner(secrets);
  const table = openSessionTable(database, secret);
  const openApi = describeApi(ALL_ROUTES);

  const app = createApp(log, () => table.isReady(), { trustProxy: settings.trustedProxies });
  useSecurityHeaders(app, settings.isHttps);
  await serveWeb(app, web, pwnedPasswordsUrl ? [pwnedPasswordsUrl] : []);

  await app.register(async (api) => {
    await useSessionCookies(api, table, secret, settings.isHttps);
    // A ceiling against floods, counted by each process. Services count guesses, across replicas.
    await api.register(rateLimit, {
      global: false,
      max: settings.requestsPerMinute,
      timeWindow: '1 minute',
      keyGenerator: ({ session, ip }) => session.access?.deviceId ?? clientAddress(ip),
      errorResponseBuilder: (_, { ttl }) => tooManyAttempts(ttl / 1000),
    });
    api.addHook('onRequest', api.rateLimit());
    api.addHook('onRequest', async (request) => {
      const route = contractOf(request);
      requireSameOrigin(request, settings.publicUrl);
      requireAccess(route, request.session.access, request.headers[EXPECTED_USER_HEADER]);
    });

    serveSessions(api, table);
    await serveLiveEvents(api, table, bus, log);
    addRoute(api, registryRoutes.getRegistry, async () => ({ remotes: await readRegistry(web.remotes, log) }));
    addRoute(api, registryRoutes.getConfig, () => ({ time: new Date().toISOString(), pwnedPasswordsUrl }));
    addRoute(api, registryRoutes.getOpenApi, () => openApi);
    for (const service of SERVICE_NAMES) await proxyTo(api, service, upstreams[service], signIdentity);
  });

  const sweeper = repeat('Sweeping sessions', 60_000, log, () => table.sweep());
  app.addHook('onClose', () => sweeper.stop());
  return app;
}
