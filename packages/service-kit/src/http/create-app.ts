import { ApiError, LIMITS, ROUTE_TABLE_PATH } from '@holdfast/contracts';
import Fastify, { type FastifyInstance, type FastifyServerOptions, LogController } from 'fastify';
import type { Log } from '../log.ts';
import { durationMetric } from '../metrics/registry.ts';
import { bodySizeOf } from './bytes.ts';
import { findContract } from './contract.ts';
import { DRAINING_HEADER, isDraining } from './drain.ts';
import { handleClientError, sendError } from './errors.ts';

export const REQUEST_ID_HEADER = 'x-request-id';

const HEALTH_CHECKS = ['/healthz', '/readyz', ROUTE_TABLE_PATH];

const timeRequest = durationMetric('holdfast_request_seconds', 'How long a request took to answer', [
  'service',
  'method',
  'route',
  'status',
]);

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
    requestTimeout: LIMITS.transferMinutes * 60_000,
    frameworkErrors: sendError,
    clientErrorHandler: handleClientError,
    // Fastify's refusal while closing is not in our error format, and requests that got this far can finish.
    return503OnClosing: false,
    ...options,
  });
  app.decorateRequest('matchedContract');
  app.removeContentTypeParser('text/plain');
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => Promise.reject(new ApiError('not-found')));
  // Fastify would first read and parse whatever was sent there.
  app.addHook('preParsing', (request, _, body, done) => {
    done(request.is404 && bodySizeOf(request) > 0 ? new ApiError('not-found') : null, body);
  });
  app.addHook('onSend', (request, reply, _, done) => {
    if (reply.statusCode >= 500) reply.header(REQUEST_ID_HEADER, request.id);
    if (isDraining(app)) reply.header(DRAINING_HEADER, '1').header('connection', 'close');
    done();
  });
  const service = String(log.bindings().service);
  app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    // The route's pattern, and never the address, which has ids in it.
    const [{ method }, route = 'none'] = [request, findContract(request)?.path ?? request.routeOptions.url];
    if (!HEALTH_CHECKS.includes(route)) {
      timeRequest({ service, method, route, status }, elapsedTime);
      request.log[status >= 500 ? 'warn' : 'debug']({ method, route, status, ms: Math.round(elapsedTime) }, 'Answered');
    }
    done();
  });
  app.get('/healthz', () => ({ status: 'ok' }));
  app.get('/readyz', async () => {
    if (isDraining(app) || !(await isReady().catch(() => false))) throw new ApiError('unavailable');
    return { status: 'ready' };
  });
  return app;
}
