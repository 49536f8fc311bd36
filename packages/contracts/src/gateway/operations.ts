import * as z from 'zod';
import { idSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';

export const backlogSchema = z.object({
  /** Jobs that are due and have no worker yet. */
  waitingJobs: z.int(),
  failedJobs: z.int(),
  waitingEvents: z.int(),
  /** How long the oldest event has been in the outbox. */
  outboxLagSeconds: z.number(),
});

const checkSchema = z.object({
  name: z.string(),
  /** `off` is not set up, which may be what the operator wants. */
  state: z.enum(['ok', 'off', 'problem', 'unchecked']),
  detail: z.string(),
  next: z.string().nullable(),
});
export type SetUpCheck = z.output<typeof checkSchema>;

const checks = {
  method: 'GET',
  summary: 'What is set up here, what is not, and the next step for each.',
  response: z.array(checkSchema),
} as const;

/** Without its data, which may name an address. */
const failedJobSchema = z.object({
  id: idSchema,
  kind: z.string(),
  /** Null for a job that belongs to no account, such as forwarding a visitor's message. */
  userId: idSchema.nullable(),
  state: z.string(),
  attempts: z.int(),
  error: z.string().nullable(),
  failedAt: z.iso.datetime().nullable(),
  /** What to look for in the logs. */
  requestId: z.string().nullable(),
});

/** Every service answers these about its own work. */
export function workRoutesOf(service: string) {
  const [operator, root] = [{ owner: service, operator: true }, `/api/operator/work/${service}`] as const;
  return {
    getChecks: defineRoute({ ...operator, ...checks, path: `${root}/checks` }),
    getBacklog: defineRoute({
      ...operator,
      method: 'GET',
      path: root,
      summary: 'How many jobs and events are waiting.',
      response: backlogSchema,
    }),
    listTroubledJobs: defineRoute({
      ...operator,
      method: 'GET',
      path: `${root}/jobs`,
      summary: 'The 500 jobs that failed last, whether they were given up or will be tried again.',
      response: z.object({ jobs: z.array(failedJobSchema) }),
    }),
    retryJobs: defineRoute({
      ...operator,
      method: 'POST',
      path: `${root}/retries`,
      summary: 'Runs one job that has failed again now, or all of them.',
      body: z.object({ id: idSchema.optional() }),
      response: z.object({ retried: z.int() }),
    }),
  };
}

export const operationRoutes = {
  getGatewayChecks: defineRoute({ ...checks, path: '/api/operator/checks', owner: 'gateway', operator: true }),
  takeDump: defineRoute({
    method: 'POST',
    path: '/api/operator/dumps',
    owner: 'gateway',
    operator: true,
    slow: true,
    summary: 'Have the embedded database dump itself into its data folder. The dump is never sent.',
    response: z.object({ name: z.string().regex(/^\w[\w.-]*$/) }),
  }),
  getReplicas: defineRoute({
    method: 'GET',
    path: '/api/operator/replicas',
    owner: 'gateway',
    operator: true,
    summary: 'The replicas of each service that this gateway finds, and whether each is ready now.',
    response: z.object({
      services: z.array(
        z.object({
          name: z.string(),
          replicas: z.array(
            z.object({
              address: z.string(),
              ready: z.boolean(),
              /** How many its route table has. */
              routes: z.int(),
              /** Why its table was refused. */
              refusal: z.string().nullable(),
            }),
          ),
        }),
      ),
    }),
  }),
};
