import { Readable } from 'node:stream';
import type { Dispatcher } from 'undici';
import { type ForwardedRequest, wasNotSent } from './replica.ts';
import type { ReplicaSet } from './replica-set.ts';

/** A client that is given a stream ends it when the connection fails. This one is untouched until it is read. */
function lazyCopy(body: Readable): Readable {
  return Readable.from(body.iterator({ destroyOnReturn: false }), { objectMode: false });
}

/**
 * Skips dead replicas. Only a read goes to a second one after the first may have had it: whether a write was
 * carried out is unknown then, and its sender knows best what to do. Resolves to nothing if none answered.
 */
export async function forward(
  replicas: Pick<ReplicaSet, 'candidates'>,
  request: ForwardedRequest,
  onFailure: (address: string, error: unknown) => void,
): Promise<Dispatcher.ResponseData | undefined> {
  const { body } = request;
  for (const replica of replicas.candidates()) {
    try {
      return await replica.send(body instanceof Readable ? { ...request, body: lazyCopy(body) } : request);
    } catch (error) {
      if (body instanceof Readable && body.errored) throw body.errored;
      onFailure(replica.address, error);
      if (request.method !== 'GET' && !wasNotSent(error)) break;
    }
  }
  return undefined;
}
