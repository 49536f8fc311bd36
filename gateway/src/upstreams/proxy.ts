/** Passes requests on through @fastify/http-proxy, with its defaults that would leak or repeat something turned off. */
import { Readable } from 'node:stream';
import httpProxy from '@fastify/http-proxy';
import { BYTES_TYPE, METHODS } from '@holdfast/contracts';
import {
  acceptBytes,
  acceptUnparsedJson,
  discardRest,
  GUARDS_HEADER,
  guardsOf,
  IDENTITY_HEADER,
  REQUEST_ID_HEADER,
} from '@holdfast/service-kit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Dispatcher } from 'undici';
import { type ExchangeParts, openDispatcher } from './dispatcher.ts';
import { matchOf } from './match.ts';

/** The token that tells a service who sent this request. */
export type SignIdentity = (audience: string, request: FastifyRequest) => string;

export interface ProxyParts extends ExchangeParts {
  signIdentity: SignIdentity;
}

type Headers = Record<string, unknown>;
type ReplyOptions = Parameters<FastifyReply['from']>[1];

const JSON_TYPE = 'application/json';

// Headers pass by name in both directions, so no cookie or forged identity can.
function pickHeaders(headers: Headers, ...names: string[]): Record<string, string> {
  const picked: Record<string, string> = {};
  for (const name of names) if (typeof headers[name] === 'string') picked[name] = headers[name];
  return picked;
}

/** An answer is JSON or bytes, so that no service can put a page or a script on the vault's origin. */
function responseHeaders(headers: Headers): Record<string, string> {
  const picked = pickHeaders(headers, 'content-type', 'content-length', 'content-disposition', 'retry-after');
  const isJson = picked['content-type']?.startsWith(JSON_TYPE);
  picked['content-type'] = isJson ? `${JSON_TYPE}; charset=utf-8` : BYTES_TYPE;
  return picked;
}

export async function proxyServices(parent: FastifyInstance, { signIdentity, ...parts }: ProxyParts): Promise<void> {
  const dispatcher = openDispatcher(parts);
  parent.decorateRequest('match');

  function requestHeaders(request: FastifyRequest): Record<string, string> {
    const { body, headers, id } = request;
    const { upstream, contract } = matchOf(request);
    const sent = body instanceof Readable ? pickHeaders(headers, 'content-type', 'content-length') : {};
    if (body instanceof Buffer) sent['content-type'] = JSON_TYPE;
    sent[IDENTITY_HEADER] = signIdentity(upstream.name, request);
    sent[GUARDS_HEADER] = guardsOf(contract);
    sent[REQUEST_ID_HEADER] = id;
    return sent;
  }

  async function handler(request: FastifyRequest, reply: FastifyReply, path: string, options: ReplyOptions) {
    await parts.admission.runQueued(request, () =>
      dispatcher.exchange(reply, (payload) =>
        reply.from(path, {
          // As it came, or the proxy would encode it as JSON again.
          body: request.body instanceof Buffer ? request.body : undefined,
          contentType: JSON_TYPE,
          onResponse() {
            discardRest(reply);
            void reply.send(payload());
          },
          ...options,
        }),
      ),
    );
    return reply;
  }

  await parent.register(async (app) => {
    // Fastify does not limit a body that it streams through, so bodies are counted here.
    app.removeAllContentTypeParsers();
    acceptUnparsedJson(app);
    acceptBytes(app);
    await app.register(httpProxy, {
      // The dispatcher chooses the replica.
      upstream: 'http://replica.invalid',
      routes: ['/api/*'],
      httpMethods: [...METHODS],
      proxyPayloads: false,
      disableRequestLogging: true,
      undici: dispatcher as unknown as Pick<Dispatcher, 'request'>,
      handler,
      replyOptions: {
        rewriteRequestHeaders: (request) => requestHeaders(request as FastifyRequest),
        rewriteHeaders: responseHeaders,
        // Or it would ask a service that answers 503 ten times more.
        retryDelay: () => null,
        onError: (reply, { error }) => void reply.send(error.cause ?? error),
      },
    });
  });
}
