import { ApiError } from '@holdfast/contracts';
import { findContract, setContract } from '@holdfast/service-kit';
import type { FastifyRequest } from 'fastify';
import type { Directory, Upstream } from './directory.ts';
import type { LearntRoute } from './route-table.ts';

export interface Match extends LearntRoute {
  upstream: Upstream;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Read it with `matchOf`. */
    match?: Match;
  }
}

export const unavailable = (service: string) => new ApiError('unavailable', undefined, { service });

/** Sorts a fixed word before a parameter, as a router does. */
const rankOf = ({ contract }: LearntRoute, state: string) =>
  `${contract.path.replace(/:\w+/g, '~')} ${state === 'up' ? 0 : 1}`;

/** During an upgrade the tables differ. The closest match in any of them wins, and then that of a replica which is up. */
function findIn({ replicas }: Upstream, { method, url }: FastifyRequest): LearntRoute | undefined {
  let best: { route: LearntRoute; state: string } | undefined;
  for (const { table, state } of replicas.all()) {
    const route = table?.find(method, url);
    if (route && (!best || rankOf(route, state) < rankOf(best.route, best.state))) best = { route, state };
  }
  return best?.route;
}

/** Finds the contract of a request that is not for one of the gateway's own routes, or refuses it. */
export async function matchRoute(request: FastifyRequest, directory: Directory): Promise<void> {
  if (findContract(request)) return;
  const [path = ''] = request.url.split('?', 1);
  const upstream = directory.get(directory.ownerOf(path) ?? '');
  if (!upstream) throw new ApiError('not-found');
  let route = findIn(upstream, request);
  if (!route) {
    // So that a route works from the moment that a replica has it.
    await upstream.replicas.refreshTables();
    route = findIn(upstream, request);
  }
  if (!route) {
    const isKnown = upstream.replicas.all().some(({ table }) => table);
    throw isKnown ? new ApiError('not-found') : unavailable(upstream.name);
  }
  setContract(request, route.contract);
  request.match = { upstream, ...route };
}

export function matchOf({ match }: FastifyRequest): Match {
  if (!match) throw new ApiError('not-found');
  return match;
}
