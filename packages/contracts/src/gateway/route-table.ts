/** What a service tells the gateway of its routes. */
import * as z from 'zod';
import { LIMITS } from '../shared/limits.ts';
import { FEATURES } from '../shared/plans.ts';
import { METHODS } from '../shared/route.ts';

/** Where a service publishes its table. The gateway never passes a request for this on. */
export const ROUTE_TABLE_PATH = '/routes';
export const ROUTE_TABLE_LIMITS = { bytes: 2 * 1024 * 1024, routes: 500, depth: 64 } as const;

const flag = z.literal(true).optional();
const jsonSchema = z.looseObject({});
const fieldsSchema = z.looseObject({
  properties: z.record(z.string(), jsonSchema).optional(),
  required: z.array(z.string()).optional(),
});

/** Strict, because a field that this gateway does not know may be a guard that it would not apply. */
const describedRouteSchema = z
  .strictObject({
    id: z.string().regex(/^[A-Za-z][\w-]{0,99}$/, 'It must be a name of letters and digits'),
    method: z.enum(METHODS),
    path: z
      .string()
      .max(200)
      .regex(/^\/api(\/([a-z0-9][a-z0-9-]*|:[A-Za-z]\w*))+$/, 'It must be /api, then lower-case words and :parameters'),
    summary: z.string().max(1000),
    public: flag,
    operator: flag,
    proof: flag,
    whileClosed: flag,
    credential: flag,
    grows: flag,
    slow: flag,
    takesBytes: flag,
    feature: z.enum(FEATURES).optional(),
    bodyLimit: z.int().positive().max(LIMITS.userUploadBytes).optional(),
    params: fieldsSchema.optional(),
    query: fieldsSchema.optional(),
    body: jsonSchema.optional(),
    /** Left out where the answer is raw bytes. */
    response: jsonSchema.optional(),
  })
  .refine(({ takesBytes, bodyLimit = 0 }) => takesBytes ?? bodyLimit <= LIMITS.batchBytes, {
    path: ['bodyLimit'],
    error: `A JSON body may have at most ${LIMITS.batchBytes} bytes`,
  })
  .refine((route) => !route.public || !(route.operator ?? route.proof ?? route.feature), {
    path: ['public'],
    error: 'A public route cannot also need the operator, a proof or a plan',
  });
/** A route as JSON: its schemas are JSON Schema. */
export type DescribedRoute = z.output<typeof describedRouteSchema>;

export const routeTableSchema = z.strictObject({
  service: z.string().max(100),
  routes: z.array(describedRouteSchema).max(ROUTE_TABLE_LIMITS.routes),
});
export type RouteTable = z.output<typeof routeTableSchema>;
