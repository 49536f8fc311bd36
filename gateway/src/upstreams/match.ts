import { ApiError } from '@holdfast/contracts';
import { findContract, setContract } from '@holdfast/service-kit';
import type { FastifyRequest } from 'fastify';
import type { Directory, Upstream } from './directory.ts';
import type { LearntRoute } from './route-table.ts';

export interface Match extends LearntRoute {
  upstream: Upstream;
}

const matches = new WeakMap<FastifyRequest, Match>();

export const unavailable = (service: string) => new ApiError('unavailable', undefined, { service });

/** Sorts a fixed word before a parameter, as a router does. */
const shapeOf = ({ contract }: LearntRoute) => contract.path.replace(/:\w+/g, '~');

/** During an upgrade the tables differ. The closest match in any of them wins, and then that of a replica which is up. */
function findIn({ replicas }: Upstream, { method, url }: FastifyRequest): LearntRoute | undefined {
  let best: { route: LearntRoute; rank: string } | undefined;
  for (const { table, state } of replicas.all()) {
    const route = table?.find(method, url);
    if (!route) continue;
    const rank = `${shapeOf(route)} ${state === 'up' ? 0 : 1}`;
    if (!best || rank < best.rank) best = { route, rank };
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
  matches.set(request, { ...route, upstream });
}

export function matchOf(request: FastifyRequest): Match {
  const match = matches.get(request);
  if (!match) throw new ApiError('not-found');
  return match;
}
