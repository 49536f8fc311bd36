/** What the proxy sends through in place of its own pool, which holds 128 connections and cannot fail over. */
import type { Readable } from 'node:stream';
import { REQUEST_ID_HEADER } from '@holdfast/service-kit';
import type { FastifyReply } from 'fastify';
import type { Dispatcher } from 'undici';
import type { Admission } from '../admission/index.ts';
import { onResponseClosed } from '../admission/on-response-closed.ts';
import { applySessionHeaders } from '../sessions/account-headers.ts';
import type { SessionTable } from '../sessions/session-table.ts';
import { forward } from './forward.ts';
import { matchOf, unavailable } from './match.ts';
import type { ForwardedRequest } from './replica.ts';

export interface ExchangeParts {
  table: SessionTable;
  admission: Admission;
}

type Payload = Uint8Array | Readable;
type Callback = (error: unknown, response?: Dispatcher.ResponseData) => void;

interface Exchange {
  reply: FastifyReply;
  payload?: Payload;
  done: () => void;
}

const BUFFERED_RESPONSE_BYTES = 64 * 1024;
const MAX_STATUS = 599;

/** Only to replicas that have the route just as the gateway has guarded it. */
async function send({ request }: FastifyReply, { method, path, headers, body }: ForwardedRequest) {
  const { upstream, policy } = matchOf(request);
  const { name, replicas } = upstream;
  // They may have been replaced while the request waited.
  if (!replicas.all().some(({ table }) => table?.policies.has(policy))) await replicas.refreshTables();
  const response = await forward(
    { candidates: () => replicas.candidates().filter(({ table }) => table?.policies.has(policy)) },
    { method, path, headers, body: body === '' ? undefined : body },
    (replica, error) => {
      request.log.warn({ err: error, upstream: name, replica }, 'A replica did not answer');
    },
  );
  if (!response) throw unavailable(name);
  return response;
}

/** Most have come whole with their headers, and need no copy. */
function readSmall(body: Dispatcher.ResponseData['body'], length: number, service: string) {
  if (length > 0 && body.readableLength === length) return body.read() as Buffer;
  return body.bytes().catch(() => Promise.reject(unavailable(service)));
}

export function openDispatcher({ table, admission }: ExchangeParts) {
  const exchanges = new Map<unknown, Exchange>();

  /** Before the proxy sees the answer: it drops one whose caller has left, and a session must end even then. */
  async function receive(
    reply: FastifyReply,
    { statusCode, headers, body }: Dispatcher.ResponseData,
  ): Promise<Payload> {
    const { name } = matchOf(reply.request).upstream;
    const length = headers['content-length'] === undefined ? undefined : Number(headers['content-length']);
    // Whoever reads it gets the error, but there may be no reader.
    body.on('error', () => undefined);
    // A stream costs more than a small answer does.
    const isSmall = length !== undefined && length <= BUFFERED_RESPONSE_BYTES;
    const payload = isSmall ? await readSmall(body, length, name) : body;
    try {
      if (statusCode > MAX_STATUS) throw unavailable(name);
      if (!isSmall) admission.admitResponse(reply, length);
      if (name === 'account') await applySessionHeaders(reply, headers, table);
    } catch (error) {
      void body.dump();
      throw error;
    }
    // Fastify does not destroy the body of a pipelined response that was never sent.
    if (!isSmall) onResponseClosed(reply, () => body.destroy());
    return payload;
  }

  async function run(exchange: Exchange, options: ForwardedRequest): Promise<Dispatcher.ResponseData> {
    const response = await send(exchange.reply, options);
    exchange.payload = await receive(exchange.reply, response);
    return response;
  }

  return {
    /** `start` calls the proxy. This resolves once a replica has answered, or none will. */
    exchange(reply: FastifyReply, start: (payload: () => Payload | undefined) => unknown): Promise<void> {
      const { id } = reply.request;
      return new Promise<void>((done) => {
        const exchange: Exchange = { reply, done };
        exchanges.set(id, exchange);
        start(() => exchange.payload);
      }).finally(() => exchanges.delete(id));
    },

    /** The one method of undici's that the proxy calls. */
    request(options: ForwardedRequest, callback: Callback): void {
      const exchange = exchanges.get(options.headers[REQUEST_ID_HEADER]);
      if (!exchange) throw new Error('The proxy was called outside an exchange');
      run(exchange, options)
        .then((response) => {
          callback(null, response);
        }, callback)
        .catch((error: unknown) => exchange.reply.send(error))
        .then(exchange.done, exchange.done);
    },
  };
}
