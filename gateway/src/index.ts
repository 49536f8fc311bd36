import rateLimit from '@fastify/rate-limit';
import { CREDENTIAL_PREFIX, EXPECTED_USER_HEADER, registryRoutes } from '@holdfast/contracts';
import {
  acceptBytes,
  addRoute,
  consumeErasures,
  contractOf,
  createApp,
  createIdentitySigner,
  deleteRowsOf,
  migrateSchema,
  OPERATOR_TOKEN,
  prune,
  randomSecret,
  repeat,
  type Resources,
  subscriberOf,
  tooManyAttempts,
} from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import { useAdmission } from './admission/index.ts';
import { clientAddress } from './client-address.ts';
import { addExtensionRoutes } from './extension/routes.ts';
import { requireAccess, requireOperator, requireSameOrigin } from './guard.ts';
import { identityOf } from './identity.ts';
import { serveLiveEvents } from './live-events.ts';
import { serveOpenApi } from './openapi.ts';
import { addOperatorRoutes } from './operator.ts';
import { releasedFiles } from './releases/files.ts';
import { addReleaseRoutes } from './releases/routes.ts';
import type { ReleaseTables } from './releases/tables.ts';
import { hasReleaseToken, requireReleaseToken } from './releases/tokens.ts';
import { gatewayPlan } from './schema.ts';
import { useSessionCookies } from './sessions/cookies.ts';
import { SESSION_RETENTION } from './sessions/retention.ts';
import { addSessionRoutes } from './sessions/routes.ts';
import { openSessionTable } from './sessions/session-table.ts';
import { findTokenSession, usesToken } from './sessions/tokens.ts';
import type { GatewaySettings, Upstreams } from './settings.ts';
import { addAdmissionRoutes, listAdmitted } from './team-services/admission.ts';
import { ignoreTeamsForwarding } from './team-services/forwarded-for.ts';
import { addLinkRoutes, queueErasure } from './team-services/link.ts';
import type { TeamTables } from './team-services/tables.ts';
import { identifyService, requireServiceToken, serviceRateKey } from './team-services/tokens.ts';
import { type OwnHttps, serveHttps } from './tls/index.ts';
import { openDirectory } from './upstreams/directory.ts';
import { matchRoute } from './upstreams/match.ts';
import { proxyServices, type SignIdentity } from './upstreams/proxy.ts';
import { watchReplicas } from './upstreams/watch.ts';
import { serveWeb } from './web/assets.ts';
import { serveServiceWorker } from './web/service-worker.ts';
import type { WebFolders } from './web/bundled.ts';
import { useSecurityHeaders } from './web/headers.ts';

export { DUMP_REPORTS, reportDumps } from './daily-dumps.ts';
export * from './settings.ts';
export * from './tls/index.ts';
export { resetAllPreviewers } from './releases/previewers.ts';
export { revokeReleaseTokens } from './releases/tokens.ts';
export { revokeServiceTokens } from './team-services/tokens.ts';
export { gatewayPlan };
export type { WebFolders };

export interface GatewayOptions {
  settings: GatewaySettings;
  upstreams: Upstreams;
  web: WebFolders;
  https?: OwnHttps | undefined;
}

export async function buildGateway(resources: Resources, options: GatewayOptions): Promise<FastifyInstance> {
  const { database, secrets } = resources;
  const bus = subscriberOf('gateway', resources.bus);
  const { settings, upstreams, web, https } = options;
  const { pwnedPasswordsUrl } = settings;
  await migrateSchema(database, gatewayPlan);
  const log = resources.log.child({ service: 'gateway' });
  const secret = randomSecret(secrets, 'session-secret');
  const operatorToken = randomSecret(secrets, OPERATOR_TOKEN);
  const sign = createIdentitySigner(secrets);
  const signIdentity: SignIdentity = (service, request) => sign(service, identityOf(request, settings));
  const table = openSessionTable(database, secret);
  const releases = database.schema<ReleaseTables>('gateway');
  const teams = database.schema<TeamTables>('gateway');
  const directory = openDirectory(upstreams, () => listAdmitted(teams), log);

  const app = createApp(log, () => table.isReady(), { trustProxy: settings.trustedProxies });
  useSecurityHeaders(app, settings.isHttps);
  if (https) serveHttps(app, https, settings.publicUrl, log);
  const outside = pwnedPasswordsUrl ? [pwnedPasswordsUrl] : [];
  await serveWeb(app, web, releasedFiles(releases), outside);

  await app.register(async (api) => {
    // First, so that an address which no service has costs no look-up of a session.
    api.addHook('onRequest', (request) => matchRoute(request, directory));
    if (settings.trustedProxies && !settings.areProxiesNamed) ignoreTeamsForwarding(api, directory);
    await useSessionCookies(api, table, secret, settings.isHttps);
    api.addHook('onRequest', async (request) => {
      const { headers, session } = request;
      const [, secret] = headers.authorization?.split(`Bearer ${CREDENTIAL_PREFIX}`) ?? [];
      if (usesToken(request)) session.access = await findTokenSession(request, table);
      else if (secret !== undefined) session.access = await table.findCredential(secret);
      else if (contractOf(request).serviceToken) await identifyService(teams, request);
    });
    // A ceiling against floods, counted by each process. Services count guesses, across replicas.
    await api.register(rateLimit, {
      global: false,
      max: settings.requestsPerMinute,
      timeWindow: '1 minute',
      keyGenerator: (request) =>
        serviceRateKey(request) ?? request.session.access?.deviceId ?? clientAddress(request.ip),
      errorResponseBuilder: (_, { ttl }) => tooManyAttempts(ttl / 1000),
    });
    api.addHook('onRequest', api.rateLimit());
    api.addHook('onRequest', async (request) => {
      const route = contractOf(request);
      // No cookie counts then, and another site's page cannot send the header, since no preflight is ever allowed.
      if (!usesToken(request)) requireSameOrigin(request, settings.publicUrl);
      if (route.releaseToken && hasReleaseToken(request)) await requireReleaseToken(releases, request);
      else if (route.serviceToken) requireServiceToken(request);
      else if (route.operator) requireOperator(request.headers.authorization, operatorToken);
      else requireAccess(route, request.session.access, request.headers[EXPECTED_USER_HEADER]);
    });
    const admission = useAdmission(api);

    serveOpenApi(api, directory);
    addSessionRoutes(api, table);
    await serveLiveEvents(api, table, bus, log);
    await api.register(async (own) => {
      acceptBytes(own);
      const listAppFiles = addReleaseRoutes(own, releases, web, log, database.diskGuard);
      // On the app itself, since it is no route of the API.
      serveServiceWorker(app, { shell: web.shell, listAppFiles, isHttps: settings.isHttps, outside });
    });
    addRoute(api, registryRoutes.getConfig, () => ({
      time: new Date().toISOString(),
      pwnedPasswordsUrl,
      isClone: web.isClone,
    }));
    addExtensionRoutes(api, web.extension, settings);
    addOperatorRoutes(api, resources, settings, https);
    addAdmissionRoutes(api, teams, directory);
    addLinkRoutes(api, teams, resources);
    await watchReplicas(api, directory, resources);
    await proxyServices(api, { signIdentity, table, admission });
  });

  await consumeErasures(bus, database.schema('gateway'), log, async (userId) => {
    await queueErasure(teams, userId);
    await deleteRowsOf(database.schema('gateway'), 'gateway', userId);
  });
  const sweeper = repeat('Sweeping sessions', 60_000, log, async () => {
    await table.sweep();
    await prune(database.schema('gateway'), SESSION_RETENTION);
  });
  app.addHook('onClose', () => sweeper.stop());
  return app;
}
