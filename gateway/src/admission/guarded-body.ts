import { type Readable, Transform } from 'node:stream';
import { bodyLimitOf, contractOf, jsonShapeChecker } from '@holdfast/service-kit';
import type { FastifyRequest } from 'fastify';
import { watchForSlowBody } from './slow-body.ts';

/** The request's body, which fails with a refusal as soon as it stalls, or shows itself to be too costly to parse. */
export function guardedBody(request: FastifyRequest): Readable {
  const isFile = contractOf(request).takesBytes === true;
  const checkShape = isFile ? undefined : jsonShapeChecker(bodyLimitOf(request));
  const body = new Transform({
    transform(piece: Buffer, _, done) {
      try {
        checkShape?.(piece);
      } catch (refusal) {
        done(refusal as Error);
        return;
      }
      done(null, piece);
    },
  });
  watchForSlowBody(request.raw, isFile, (refusal) => body.destroy(refusal));
  request.raw.on('error', (error) => body.destroy(error));
  // Whoever reads it gets the error, but there may be no reader.
  return request.raw.pipe(body.on('error', () => undefined));
}
