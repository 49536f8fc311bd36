import * as z from 'zod';
import type { AlertKindName } from '../alerts/kinds.ts';
import { idSchema, listSchema, revisionSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';

export const HEALTH_KINDS = [
  'compromised_password',
  'weak_password',
  'reused_password',
  'old_password',
  'breached_site',
] as const satisfies AlertKindName[];
export type HealthKind = (typeof HEALTH_KINDS)[number];

/** Keeps the event that a report becomes well under what NATS carries. */
export const FINDINGS_PER_REPORT = 2000;

/** A number that changes when a login's password does, and tells nothing of it. It is 0 until the first change. */
export const passwordStampSchema = z.int().min(0).max(60_000);

/** The same problem with another password, or with another login, is a new finding. */
export const passwordOccurrence = (itemId: string, stamp: number) => `${itemId} ${stamp}`;

const reportedSchema = z.object({
  kind: z.enum(HEALTH_KINDS),
  itemId: idSchema,
  stamp: passwordStampSchema.optional(),
});
export type HealthFinding = z.output<typeof reportedSchema>;

const health = { path: '/api/health/findings', owner: 'vault', feature: 'health' } as const;

export const healthRoutes = {
  listFindings: defineRoute({
    ...health,
    method: 'GET',
    summary: 'The findings that browsers have reported: item ids, by kind.',
    response: z.record(z.string(), z.array(z.string())),
  }),
  reportFindings: defineRoute({
    ...health,
    method: 'POST',
    grows: true,
    summary: 'Report what a browser has found and what is fixed. A report on an older revision is not accepted.',
    body: z.object({
      revision: revisionSchema,
      raised: listSchema(reportedSchema, FINDINGS_PER_REPORT),
      cleared: listSchema(reportedSchema, FINDINGS_PER_REPORT),
    }),
    response: z.object({ accepted: z.boolean(), total: z.int() }),
  }),
};
