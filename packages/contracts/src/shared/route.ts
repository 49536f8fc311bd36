import * as z from 'zod';
import type { Feature } from './plans.ts';

/** Holdfast's own services. Those of other teams are known only at run time. */
export const SERVICE_NAMES = [
  'account',
  'vault',
  'alerts',
  'mail',
  'dark-web',
  'email-health',
  'social',
  'antivirus',
  'vpn',
  'backup',
] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];
export const isOwnService = (name: string): name is ServiceName => SERVICE_NAMES.some((own) => own === name);

export const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;

/** One API route. The gateway, the services, the client and the OpenAPI document all work from this. */
export interface Route {
  method: (typeof METHODS)[number];
  /** With `:name` for each parameter. */
  path: `/api/${string}`;
  /** The name of the service that answers it, or `gateway`. */
  owner: string;
  summary: string;
  /** Without this, the route needs a session that is signed in and unlocked. */
  public?: true;
  /** It needs the operator's token, and no session. */
  operator?: true;
  /** A release token for its `:remote` may stand in for the operator's. */
  releaseToken?: true;
  /** It needs the token of its `:service`, and no session. */
  serviceToken?: true;
  /** It needs the master password to have been proved again in the last few minutes. */
  proof?: true;
  /** An account that is waiting to be erased may still call it. */
  whileClosed?: true;
  /** A credential for scheduled runs may call it, in place of a session. It can call nothing else. */
  credential?: true;
  /** It stores something new, so it answers `storage-full` while the database's disk is nearly out of room. */
  grows?: true;
  /** The gateway answers 403 on a plan without it. */
  feature?: Feature;
  /** In bytes, where it is not the limit for an ordinary JSON body. */
  bodyLimit?: number;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body is raw bytes, up to `bodyLimit`, which stream through to the service. */
  takesBytes?: true;
  /** `RAW_BYTES` where the answer is not JSON. */
  response: z.ZodType;
  /** It may take as long as a file's transfer. */
  slow?: true;
  /** The answer is a stream of server-sent events, each with `response` as its data. */
  stream?: true;
}

export const BYTES_TYPE = 'application/octet-stream';
export const RAW_BYTES = z.custom<Uint8Array<ArrayBuffer>>();

export function defineRoute<const R extends Route>(route: R): R {
  return route;
}

type Part = 'params' | 'query' | 'body';

/** A query with no required parameter may be left out. */
type QueryInput<Query> = Partial<Query> extends Query ? { query?: Query } : { query: Query };

/** What a caller passes. */
export type RouteInput<R extends Route> = { [P in Exclude<Part, 'query'> & keyof R]: z.input<R[P]> } & (R extends {
  query: infer Query;
}
  ? QueryInput<z.input<Query>>
  : unknown) &
  (R extends { takesBytes: true } ? { bytes: Blob | Uint8Array<ArrayBuffer> } : unknown) & { signal?: AbortSignal };
/** What a handler receives, after validation. */
export type RouteRequest<R extends Route> = { [P in Part & keyof R]: z.output<R[P]> };
export type RouteResponse<R extends Route> = z.output<R['response']>;
