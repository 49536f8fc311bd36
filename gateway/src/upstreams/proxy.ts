import { Readable } from 'node:stream';
import { ApiError, LIMITS, type ServiceName } from '@holdfast/contracts';
import {
  acceptBytes,
  discardRest,
  IDENTITY_HEADER,
  PROVED_HEADER,
  REQUEST_ID_HEADER,
  routesOwnedBy,
  SIGNED_IN_HEADER,
} from '@holdfast/service-kit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Dispatcher } from 'undici';
import type { Admission } from '../admission/index.ts';
import { onResponseClosed } from '../admission/on-response-closed.ts';
import { startSession } from '../sessions/cookies.ts';
import type { SessionTable } from '../sessions/session-table.ts';
import { sessionIdOf, startTokenSession, usesToken } from '../sessions/tokens.ts';
import { forward } from './forward.ts';
import type { ReplicaSet } from './replica-set.ts';

/** The token that tells a service who sent this request. */
export type SignIdentity = (audience: ServiceName, request: FastifyRequest) => string;
type Headers = Dispatcher.ResponseData['headers'];

export interface ProxyParts {
  signIdentity: SignIdentity;
  table: SessionTable;
  admission: Admission;
}

const BUFFERED_RESPONSE_BYTES = 64 * 1024;

// Headers pass by name in both directions, so no cookie or forged identity can.
function pickHeaders(headers: Headers, ...names: string[]): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => (typeof headers[name] === 'string' ? [[name, headers[name]]] : [])),
  );
}

/** Starts, ends or marks sessions as the headers of `account`'s response ask. */
async function applySessionHeaders(reply: FastifyReply, headers: Headers, table: SessionTable): Promise<void> {
  const { request } = reply;
  const [userId, deviceId, endsOthers] = String(headers[SIGNED_IN_HEADER] ?? '').split(' ');
  if (PROVED_HEADER in headers) await table.prove(sessionIdOf(request));
  if (userId && endsOthers) await table.endAll(userId);
  if (!userId || !deviceId) return;
  await (usesToken(request)
    ? startTokenSession(reply, table, userId, deviceId)
    : startSession(request, userId, deviceId));
}

export async function proxyTo(
  parent: FastifyInstance,
  service: ServiceName,
  replicas: ReplicaSet,
  { signIdentity, table, admission }: ProxyParts,
) {
  const unavailable = () => new ApiError('unavailable', undefined, { service });

  function forwardRequest(request: FastifyRequest) {
    const body = request.body as Buffer | Readable | undefined;
    const headers = {
      ...(body instanceof Readable && pickHeaders(request.headers, 'content-type', 'content-length')),
      ...(body instanceof Buffer && { 'content-type': 'application/json' }),
      [IDENTITY_HEADER]: signIdentity(service, request),
      [REQUEST_ID_HEADER]: request.id,
    };
    return forward(replicas, { method: request.method, path: request.url, headers, body }, (replica, error) => {
      request.log.warn({ err: error, upstream: service, replica }, 'A replica did not answer');
    });
  }

  async function handler(request: FastifyRequest, reply: FastifyReply) {
    const response = await admission.runQueued(request, () => forwardRequest(request));
    if (!response) throw unavailable();
    discardRest(reply);
    const { statusCode, headers, body } = response;
    const length = headers['content-length'] === undefined ? undefined : Number(headers['content-length']);
    // A stream costs more than a small answer does.
    const isSmall = length !== undefined && length <= BUFFERED_RESPONSE_BYTES;
    const payload = isSmall ? await body.bytes().catch(() => Promise.reject(unavailable())) : body;
    try {
      if (!isSmall) admission.admitResponse(reply, length);
      if (service === 'account') await applySessionHeaders(reply, headers, table);
    } catch (error) {
      void body.dump();
      throw error;
    }
    // Fastify does not destroy the body of a pipelined response that was never sent.
    if (!isSmall) onResponseClosed(reply, () => body.on('error', () => undefined).destroy());
    return reply
      .code(statusCode)
      .headers(pickHeaders(headers, 'content-type', 'content-length', 'content-disposition', 'retry-after'))
      .send(payload);
  }

  await parent.register(async (app) => {
    // Fastify does not limit a body that it streams through, so bodies are read here, unparsed.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_, body, done) => {
      // Some clients name a type even when they send nothing.
      done(null, body.length > 0 ? body : undefined);
    });
    acceptBytes(app);
    for (const { method, path, bodyLimit = LIMITS.jsonBodyBytes } of routesOwnedBy(service))
      app.route({ method, url: path, bodyLimit, exposeHeadRoute: false, handler });
  });
}
