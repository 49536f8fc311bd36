import type { Duplex } from 'node:stream';
import { ApiError } from '@holdfast/contracts';
import { formatBytes } from '@holdfast/humanize';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { diskFull, isDiskFull } from '../disk-space/measure.ts';
import { codeOf } from '../startup-error.ts';

const CONNECTION_LOST = /^(ECONNREFUSED|ECONNRESET|EPIPE|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|53300|57P0\d|08\d{3})$/;
// The database driver gives these no code.
const DRIVER_GAVE_UP =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection)/;

// Fastify's own messages may quote the request, so none is passed on.
function toApiError(error: unknown, request: FastifyRequest): ApiError {
  if (error instanceof ApiError) return error;
  const code = codeOf(error) ?? '';
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status === 413) {
    return new ApiError(
      'too-large',
      `The request is larger than the limit of ${formatBytes(request.routeOptions.bodyLimit, { binary: true })}.`,
    );
  }
  if (status === 415) return new ApiError('unsupported-media-type');
  if (status === 403 || status === 404) return new ApiError('not-found');
  if (/^FST_ERR_CTP_(INVALID|EMPTY)_JSON_BODY$/.test(code))
    return new ApiError('invalid-request', 'The body is not valid JSON.');
  if (status >= 400 && status < 500) return new ApiError('invalid-request');
  request.log.error({ err: error }, 'A request failed');
  if (isDiskFull(error)) return diskFull();
  const isOutage = CONNECTION_LOST.test(code) || (error instanceof Error && DRIVER_GAVE_UP.test(error.message));
  return new ApiError(isOutage ? 'unavailable' : 'internal');
}

/**
 * For an answer that comes before the whole request has. Were the connection closed, a sender that still writes might
 * see only that, so the rest is read and dropped.
 */
export function discardRest(reply: FastifyReply): void {
  const { raw } = reply.request;
  if (raw.complete) return;
  reply.header('connection', 'keep-alive');
  raw.unpipe().resume();
}

export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, message, details } = toApiError(error, request);
  if (typeof details.retryAfterSeconds === 'number') reply.header('retry-after', details.retryAfterSeconds);
  // The rest of these may never end.
  if (code === 'too-large' || code === 'too-slow') reply.header('connection', 'close');
  else discardRest(reply);
  void reply
    .code(status)
    .type('application/json')
    .send({ code, message, ...details });
}

/** For what is not even HTTP, or has headers too large to read. */
export function handleClientError(error: Error, socket: Duplex): void {
  if (!socket.writable) return void socket.destroy();
  const { status, code, message } =
    codeOf(error) === 'HPE_HEADER_OVERFLOW'
      ? new ApiError('too-large', "The request's address or headers are too large.")
      : new ApiError('invalid-request');
  const body = JSON.stringify({ code, message });
  const headers = `content-type: application/json\r\ncontent-length: ${body.length}\r\nconnection: close`;
  socket.end(`HTTP/1.1 ${status} Refused\r\n${headers}\r\n\r\n${body}`);
}
