import { ALL_ROUTES, ApiError, type Route } from '@holdfast/contracts';
import type { FastifyRequest } from 'fastify';

const routes = new Map(Object.values(ALL_ROUTES).map((route) => [`${route.method} ${route.path}`, route]));

/** The contract of the route that a request matched. What has no contract is not served. */
export function contractOf(request: FastifyRequest): Route {
  const route = routes.get(`${request.method} ${request.routeOptions.url}`);
  if (!route) throw new ApiError('not-found');
  return route;
}

export function routesOwnedBy(owner: Route['owner']): Route[] {
  return [...routes.values()].filter((route) => route.owner === owner);
}
