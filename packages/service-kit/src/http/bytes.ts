import { Readable, Transform } from 'node:stream';
import { ApiError, BYTES_TYPE } from '@holdfast/contracts';
import { formatBytes } from '@holdfast/humanize';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { countStreamedBytes } from '../collect-garbage.ts';
import { bodyLimitOf, contractOf } from './contract.ts';

const tooLarge = (limit: number) =>
  new ApiError('too-large', `The request is larger than the limit of ${formatBytes(limit, { binary: true })}.`);

const isDeclaredTooLarge = (request: FastifyRequest) =>
  Number(request.headers['content-length']) > bodyLimitOf(request);

const refusalFor = (error: Error) =>
  error instanceof ApiError ? error : new ApiError('invalid-request', 'The body was cut off.');

/** Fails, and never just ends, if the sender stops short or sends too much. */
function limitSize(source: Readable, limit: number): Readable {
  let total = 0;
  const body = new Transform({
    transform(chunk: Buffer, _, done) {
      total += chunk.length;
      countStreamedBytes(chunk.length);
      done(total > limit ? tooLarge(limit) : null, chunk);
    },
  });
  source.on('error', (error) => body.destroy(refusalFor(error)));
  // Whoever reads it gets the error, but there may be no reader yet.
  return source.pipe(body.on('error', () => undefined));
}

/** Some clients name a type even when they send nothing, which gives undefined. */
function readWhole(source: Readable, limit: number): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const pieces: Buffer[] = [];
    let total = 0;
    function fail(error: ApiError): void {
      source.off('data', keep).pause();
      pieces.length = 0;
      reject(error);
    }
    function keep(piece: Buffer): void {
      pieces.push(piece);
      if ((total += piece.length) > limit) fail(tooLarge(limit));
    }
    source.on('data', keep);
    source.on('error', (error) => {
      fail(refusalFor(error));
    });
    source.on('end', () => {
      resolve(total > 0 ? Buffer.concat(pieces.splice(0)) : undefined);
    });
  });
}

/** Makes the body of a route that takes bytes a stream. Fastify does not limit one, so this does. */
export function acceptBytes(app: FastifyInstance): void {
  app.addContentTypeParser(BYTES_TYPE, (request, source, done) => {
    if (!contractOf(request).takesBytes) done(new ApiError('unsupported-media-type'));
    else if (isDeclaredTooLarge(request)) done(tooLarge(bodyLimitOf(request)));
    else done(null, limitSize(source, bodyLimitOf(request)));
  });
}

/** Makes a JSON body a buffer, under its contract's limit, which Fastify does not know for a route learnt at run time. */
export function acceptUnparsedJson(app: FastifyInstance): void {
  app.addContentTypeParser('application/json', (request: FastifyRequest, source: Readable) => {
    const limit = bodyLimitOf(request);
    return isDeclaredTooLarge(request) ? Promise.reject(tooLarge(limit)) : readWhole(source, limit);
  });
}

export function bytesOf({ body }: FastifyRequest): Readable {
  if (body instanceof Readable) return body;
  throw new ApiError('unsupported-media-type', `Send the body as ${BYTES_TYPE}.`);
}

/** What a body will come to. One that does not say counts as the most that its route takes. */
export function bodySizeOf(request: FastifyRequest): number {
  const { headers } = request;
  return headers['transfer-encoding'] ? bodyLimitOf(request) : Number(headers['content-length'] ?? 0);
}
