/** Services that other teams write and the operator admits. */
import * as z from 'zod';
import { idSchema, okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';
import { FINDING_SEVERITIES } from '../shared/severity.ts';

export const SERVICE_TOKEN_PREFIX = 'hft_';
/** Starts the kind of every alert that a team's service raises. Its name follows. */
export const TEAM_ALERT_PREFIX = 'team:';

export const serviceNameSchema = z
  .string()
  .max(40)
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'It must be lower-case words with hyphens between, such as notes');
const params = z.object({ service: serviceNameSchema });

const addressSchema = z
  .url({ protocol: /^https?$/, error: 'It must be an address such as http://notes:3200', abort: true })
  .refine((text) => new URL(text).href === `${new URL(text).origin}/`, 'It must have no path and no password')
  .meta({ examples: ['http://127.0.0.1:9'] });

/** Postgres cannot store a zero or half of a surrogate pair. */
const line = (max: number) =>
  z
    .string()
    .min(1)
    .max(max)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'It must be one line of text');

export const teamAlertSchema = z.object({
  severity: z.enum(FINDING_SEVERITIES),
  title: line(100),
  description: line(500),
  path: z
    .string()
    .max(200)
    .regex(/^(\/[\w-]+)+(\?[\w=&-]*)?$/, 'It must be a page of the app, such as /notes'),
});
export type TeamAlert = z.output<typeof teamAlertSchema>;

/** All that a team's service can say. The gateway puts the service's name to each, so none can pass for another's. */
export const teamEventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('alert.reported'),
    data: z.object({
      userId: idSchema,
      sequence: z.int().nonnegative(),
      alerts: z
        .array(
          z.discriminatedUnion('active', [
            z.object({ key: line(200), active: z.literal(true), particulars: teamAlertSchema }),
            z.object({ key: line(200), active: z.literal(false) }),
          ]),
        )
        // So that the gateway's limit on events bounds alerts too.
        .max(1),
    }),
  }),
  z.object({ type: z.literal('scans.changed'), data: z.object({ userId: idSchema }) }),
]);

const operator = { owner: 'gateway', operator: true } as const;
const itself = { owner: 'gateway', serviceToken: true } as const;

export const teamServiceRoutes = {
  listTeamServices: defineRoute({
    ...operator,
    method: 'GET',
    path: '/api/operator/services',
    summary: 'The admitted services, with the erasures that each has yet to carry out.',
    response: z.array(
      z.object({
        name: z.string(),
        prefix: z.string(),
        addresses: z.array(z.string()),
        hasToken: z.boolean(),
        waitingErasures: z.int(),
        oldestErasureAt: z.iso.datetime().nullable(),
      }),
    ),
  }),
  admitService: defineRoute({
    ...operator,
    method: 'PUT',
    path: '/api/operator/services/:service',
    summary: 'Admit a service, or give an admitted one other addresses. Only the first time is there a token.',
    params,
    body: z.object({
      addresses: z.array(addressSchema).min(1).max(32),
      prefix: z
        .string()
        .max(60)
        .regex(/^\/api\/[a-z][a-z0-9-]*$/, 'It must be /api and one lower-case word, such as /api/notes')
        .meta({ examples: ['/api/example'] })
        .optional(),
    }),
    response: z.object({ prefix: z.string(), token: z.string().nullable() }),
  }),
  replaceServiceToken: defineRoute({
    ...operator,
    method: 'POST',
    path: '/api/operator/services/:service/token',
    summary: 'Give a service a new token. Its old one stops working.',
    params,
    response: z.object({ token: z.string() }),
  }),
  removeService: defineRoute({
    ...operator,
    method: 'DELETE',
    path: '/api/operator/services/:service',
    summary: 'Stop routing to a service, and revoke its token.',
    params,
    response: okSchema,
  }),

  getAdmission: defineRoute({
    ...itself,
    method: 'GET',
    path: '/api/services/:service',
    summary: 'A service’s prefix, the key that checks its identity tokens, and the users that it has yet to erase.',
    params,
    response: z.object({ prefix: z.string(), identityKey: z.string(), erasures: z.array(idSchema) }),
  }),
  confirmErasure: defineRoute({
    ...itself,
    method: 'DELETE',
    path: '/api/services/:service/erasures/:id',
    summary: 'Say that the service has erased this user.',
    params: params.extend({ id: idSchema }),
    response: okSchema,
  }),
  publishTeamEvent: defineRoute({
    ...itself,
    method: 'POST',
    path: '/api/services/:service/events',
    summary: 'Publish an event in the service’s name. It is safe to send again.',
    params,
    body: z.object({ event: teamEventSchema }),
    response: okSchema,
  }),
};
