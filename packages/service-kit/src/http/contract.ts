import { ApiError, LIMITS, type Route } from '@holdfast/contracts';
import type { FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    contract?: Route;
  }
  interface FastifyRequest {
    /** Read it with `contractOf`. */
    matchedContract?: Route;
  }
}

/** For the gateway, whose one route to the services stands for all that they have published. */
export const setContract = (request: FastifyRequest, route: Route): void => void (request.matchedContract = route);

export const findContract = (request: FastifyRequest): Route | undefined =>
  (request.matchedContract ??= request.routeOptions.config.contract);

/** The contract of the route that a request matched. What has no contract is not served. */
export function contractOf(request: FastifyRequest): Route {
  const route = findContract(request);
  if (!route) throw new ApiError('not-found');
  return route;
}

export const bodyLimitOf = (request: FastifyRequest) => findContract(request)?.bodyLimit ?? LIMITS.jsonBodyBytes;
