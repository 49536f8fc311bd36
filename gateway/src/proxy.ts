import type { IncomingHttpHeaders } from 'node:http';
import httpProxy from '@fastify/http-proxy';
import { ApiError, LIMITS, type ServiceName } from '@holdfast/contracts';
import {
  type Identity,
  IDENTITY_HEADER,
  REQUEST_ID_HEADER,
  routesOwnedBy,
  sendError,
  SIGNED_IN_HEADER,
} from '@holdfast/service-kit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { clientAddress } from './client-address.ts';
import { startSession } from './sessions/cookies.ts';

export type SignIdentity = (audience: ServiceName, identity: Identity) => string;

const ANSWER_TIMEOUT_MS = 30_000;

// Headers pass by name in both directions, so no cookie or forged identity can.
function only(headers: IncomingHttpHeaders, ...names: string[]): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => names.includes(name)));
}

function identityOf({ ip, session: { access } }: FastifyRequest): Identity {
  const address = clientAddress(ip);
  if (!access?.resumeKey) return { address };
  return { address, caller: { userId: access.userId, deviceId: access.deviceId, plan: access.plan } };
}

async function startSessionIfTold(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const [userId, deviceId] = String(reply.getHeader(SIGNED_IN_HEADER) ?? '').split(' ');
  reply.removeHeader(SIGNED_IN_HEADER);
  if (userId && deviceId) await startSession(request, userId, deviceId);
}

export async function proxyTo(parent: FastifyInstance, service: ServiceName, upstream: string, sign: SignIdentity) {
  const routes = routesOwnedBy(service);
  const answerHeaders = [
    'content-type',
    'content-length',
    'retry-after',
    ...(service === 'account' ? [SIGNED_IN_HEADER] : []),
  ];

  await parent.register(async (app) => {
    // Fastify does not limit a body that it streams through, so bodies are read here, unparsed.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_, body, done) => {
      // Some clients name a type even when they send nothing.
      done(null, body.length > 0 ? body : undefined);
    });
    app.addHook('onRoute', (options) => {
      const limits = routes
        .filter(({ path }) => path === options.url)
        .map(({ bodyLimit }) => bodyLimit ?? LIMITS.jsonBodyBytes);
      options.bodyLimit = Math.max(...limits);
    });

    await app.register(httpProxy, {
      upstream,
      routes: [...new Set(routes.map(({ path }) => path))],
      httpMethods: [...new Set(routes.map(({ method }) => method))],
      proxyPayloads: false,
      disableRequestLogging: true,
      retryMethods: [],
      destroyAgent: true,
      undici: { headersTimeout: ANSWER_TIMEOUT_MS, connect: { rejectUnauthorized: true, timeout: 3000 } },
      handler: (request, reply, destination, options) =>
        reply.from(destination, {
          ...options,
          ...(Buffer.isBuffer(request.body) && { body: request.body, contentType: 'application/json' }),
          rewriteRequestHeaders: (_, headers) => ({
            ...(Buffer.isBuffer(request.body) && only(headers, 'content-type', 'content-length')),
            [IDENTITY_HEADER]: sign(service, identityOf(request)),
            [REQUEST_ID_HEADER]: request.id,
          }),
          rewriteHeaders: (headers) => only(headers, ...answerHeaders),
          onResponse(_, __, { stream }) {
            startSessionIfTold(request, reply).then(
              () => void reply.send(stream),
              (error: unknown) => {
                stream.resume();
                reply.removeHeader('content-length');
                sendError(error, request, reply);
              },
            );
          },
          onError: () => void reply.send(new ApiError('unavailable', undefined, { service })),
        }),
    });
  });
}
