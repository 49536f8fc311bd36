import { createHash, randomUUID } from 'node:crypto';
import { type DescribedRoute, RAW_BYTES, type Route, ROUTE_TABLE_PATH, type RouteTable } from '@holdfast/contracts';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';

/** Routes by their operation ids. */
export type Routes = Readonly<Record<string, Route>>;

/** On the answer with a route table. It tells one process from another, under whatever address each was found. */
export const REPLICA_HEADER = 'x-holdfast-replica';
export const REPLICA_ID = randomUUID();

/** On a request from the gateway: the guards that it applied, by a table that may no longer be this replica's. */
export const GUARDS_HEADER = 'x-holdfast-guards';

/** Gateways and services of different versions compare this text, so a new guard goes last. */
export const guardsOf = (route: Route) =>
  JSON.stringify(route, ['public', 'operator', 'proof', 'whileClosed', 'credential', 'feature']);

/** A set of routes may mix owners. */
export const routesOwnedBy = (owner: string, sets: readonly Routes[]): Routes =>
  Object.fromEntries(sets.flatMap((set) => Object.entries(set)).filter(([, route]) => route.owner === owner));

export function describeRoute(
  id: string,
  route: Route,
): DescribedRoute & Pick<Route, 'releaseToken' | 'serviceToken' | 'stream'> {
  const { params, query, body, response } = route;
  const input = (schema: z.ZodType) => z.toJSONSchema(schema, { io: 'input' });
  const described = {
    ...route,
    id,
    owner: undefined,
    params: params && input(params),
    query: query && input(query),
    body: body && input(body),
    response: response === RAW_BYTES ? undefined : z.toJSONSchema(response, { io: 'output' }),
  };
  return described as DescribedRoute;
}

/** The gateway asks every few seconds, which also shows that the process lives, so an unchanged table is not sent again. */
export function publishRouteTable(app: FastifyInstance, service: string, routes: Routes): void {
  const table: RouteTable = { service, routes: Object.entries(routes).map((entry) => describeRoute(...entry)) };
  const text = JSON.stringify(table);
  const etag = `"${createHash('sha256').update(text).digest('base64url')}"`;
  app.get(ROUTE_TABLE_PATH, ({ headers }, reply) => {
    reply.headers({ etag, [REPLICA_HEADER]: REPLICA_ID });
    return headers['if-none-match'] === etag ? reply.code(304).send() : reply.type('application/json').send(text);
  });
}
