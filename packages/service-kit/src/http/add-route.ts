import type { Readable } from 'node:stream';
import {
  ApiError,
  BYTES_TYPE,
  RAW_BYTES,
  type Route,
  type RouteRequest,
  type RouteResponse,
} from '@holdfast/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';
import { bytesOf } from './bytes.ts';

export type RouteInput<R extends Route> = RouteRequest<R> &
  (R extends { takesBytes: true } ? { bytes: Readable } : unknown);
export type RouteOutput<R extends Route> = R['response'] extends typeof RAW_BYTES
  ? Buffer | Readable
  : RouteResponse<R>;

function read(schema: z.ZodType | undefined, value: unknown, part: string): unknown {
  const result = schema?.safeParse(value);
  const issue = result?.error?.issues[0];
  if (!issue) return result?.data;
  const field = issue.path.length > 0 ? issue.path.join('.') : part;
  throw new ApiError('invalid-request', `The value of ${field} is not valid. ${issue.message}.`, { field });
}

/** Serves a route by its contract. The answer passes through its schema too, so no undeclared field can leak. */
export function addRoute<R extends Route>(
  app: FastifyInstance,
  route: R,
  handle: (
    input: RouteInput<R>,
    request: FastifyRequest,
    reply: FastifyReply,
  ) => RouteOutput<R> | Promise<RouteOutput<R>>,
): void {
  app.route({
    method: route.method,
    url: route.path,
    bodyLimit: route.bodyLimit,
    exposeHeadRoute: false,
    config: { contract: route },
    async handler(request, reply) {
      const input = {
        params: read(route.params, request.params, 'the address'),
        query: read(route.query, request.query, 'the query'),
        body: read(route.body, request.body, 'the body'),
        ...(route.takesBytes && { bytes: bytesOf(request) }),
      };
      const answer = await handle(input as RouteInput<R>, request, reply);
      if (route.response === RAW_BYTES) reply.type(BYTES_TYPE);
      return route.response.parse(answer);
    },
  });
}
