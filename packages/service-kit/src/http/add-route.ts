import { ApiError, type Route, type RouteRequest, type RouteResponse } from '@holdfast/contracts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';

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
    input: RouteRequest<R>,
    request: FastifyRequest,
    reply: FastifyReply,
  ) => RouteResponse<R> | Promise<RouteResponse<R>>,
): void {
  app.route({
    method: route.method,
    url: route.path,
    bodyLimit: route.bodyLimit,
    exposeHeadRoute: false,
    async handler(request, reply) {
      const input = {
        params: read(route.params, request.params, 'the address'),
        query: read(route.query, request.query, 'the query'),
        body: read(route.body, request.body, 'the body'),
      };
      return route.response.parse(await handle(input as RouteRequest<R>, request, reply));
    },
  });
}
