/** Passes requests on through @fastify/http-proxy, with its defaults that would leak or repeat something turned off. */
import { Readable } from 'node:stream';
import httpProxy from '@fastify/http-proxy';
import { BYTES_TYPE, METHODS } from '@holdfast/contracts';
import {
  acceptBytes,
  acceptUnparsedJson,
  discardRest,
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
  return Object.fromEntries(
    names.flatMap((name) => (typeof headers[name] === 'string' ? [[name, headers[name]]] : [])),
  );
}

/** An answer is JSON or bytes, so that no service can put a page or a script on the vault's origin. */
function responseHeaders(headers: Headers): Record<string, string> {
  const picked = pickHeaders(headers, 'content-type', 'content-length', 'content-disposition', 'retry-after');
  const isJson = picked['content-type']?.startsWith(JSON_TYPE);
  return { ...picked, 'content-type': isJson ? `${JSON_TYPE}; charset=utf-8` : BYTES_TYPE };
}

export async function proxyServices(parent: FastifyInstance, { signIdentity, ...parts }: ProxyParts): Promise<void> {
  const dispatcher = openDispatcher(parts);

  function requestHeaders(request: FastifyRequest): Record<string, string> {
    const { body, headers, id } = request;
    return {
      ...(body instanceof Readable && pickHeaders(headers, 'content-type', 'content-length')),
      ...(body instanceof Buffer && { 'content-type': JSON_TYPE }),
      [IDENTITY_HEADER]: signIdentity(matchOf(request).upstream.name, request),
      [REQUEST_ID_HEADER]: id,
    };
  }

  async function handler(request: FastifyRequest, reply: FastifyReply, path: string, options: ReplyOptions) {
    await parts.admission.runQueued(request, () =>
      dispatcher.exchange(reply, (payload) =>
        reply.from(path, {
          ...options,
          // As it came, or the proxy would encode it as JSON again.
          ...(request.body instanceof Buffer && { body: request.body, contentType: JSON_TYPE }),
          onResponse() {
            discardRest(reply);
            void reply.send(payload());
          },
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
      upstream: '',
      routes: ['/api/*'],
      httpMethods: [...METHODS],
      proxyPayloads: false,
      disableCache: true,
      disableRequestLogging: true,
      undici: dispatcher as unknown as Pick<Dispatcher, 'request'>,
      handler,
      replyOptions: {
        // The dispatcher chooses the replica.
        getUpstream: () => 'http://replica.invalid',
        rewriteRequestHeaders: (request) => requestHeaders(request as FastifyRequest),
        rewriteHeaders: responseHeaders,
        // Or it would ask a service that answers 503 ten times more.
        retryDelay: () => null,
        onError: (reply, { error }) => void reply.send(error.cause ?? error),
      },
    });
  });
}
