import { ApiError, LIMITS } from '@holdfast/contracts';
import Fastify, { type FastifyInstance, type FastifyServerOptions, LogController } from 'fastify';
import type { Log } from '../log.ts';
import { refuseConnection, sendError } from './errors.ts';

export const REQUEST_ID_HEADER = 'x-request-id';

/** What the gateway and every service have in common: coded errors, logs without secrets, and health checks. */
export function createApp(
  log: Log,
  isReady: () => Promise<boolean>,
  options: FastifyServerOptions = {},
): FastifyInstance {
  const app = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => crypto.randomUUID(),
    bodyLimit: LIMITS.jsonBodyBytes,
    requestTimeout: 120_000,
    frameworkErrors: sendError,
    clientErrorHandler: refuseConnection,
    // Fastify's refusal while closing is not in our error format, and requests that got this far can finish.
    return503OnClosing: false,
    ...options,
  });
  app.removeContentTypeParser('text/plain');
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => Promise.reject(new ApiError('not-found')));
  app.addHook('onResponse', async (request, reply) => {
    const { method, routeOptions } = request;
    request.log.debug({ method, route: routeOptions.url, status: reply.statusCode, ms: Math.round(reply.elapsedTime) });
  });
  app.get('/healthz', () => ({ status: 'ok' }));
  app.get('/readyz', async () => {
    if (!(await isReady().catch(() => false))) throw new ApiError('unavailable');
    return { status: 'ready' };
  });
  return app;
}
