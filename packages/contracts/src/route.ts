import type * as z from 'zod';
import type { Feature } from './plans.ts';

export const SERVICE_NAMES = ['account', 'vault', 'alerts'] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** One API route. The gateway, the services, the client and the OpenAPI document all work from this. */
export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With `:name` for each parameter. */
  path: `/api/${string}`;
  owner: ServiceName | 'gateway';
  summary: string;
  /** Without this, the route needs a session that is signed in and unlocked. */
  public?: true;
  /** The gateway answers 403 on a plan without it. */
  feature?: Feature;
  /** In bytes, where it is not the limit for an ordinary JSON body. */
  bodyLimit?: number;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  response: z.ZodType;
  /** The answer is a stream of server-sent events, each with `response` as its data. */
  stream?: true;
}

export function defineRoute<const R extends Route>(route: R): R {
  return route;
}

type Part = 'params' | 'query' | 'body';

/** What a caller passes. */
export type RouteInput<R extends Route> = { [P in Part & keyof R]: z.input<R[P]> };
/** What a handler receives, after validation. */
export type RouteRequest<R extends Route> = { [P in Part & keyof R]: z.output<R[P]> };
export type RouteResponse<R extends Route> = z.output<R['response']>;
